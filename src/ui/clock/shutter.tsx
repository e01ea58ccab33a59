import './shutter.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { chime } from '../../audio/notes';
import { playSound, type Sound } from '../../audio/sounds';
import type { Clock } from './clock';
import { t } from './messages/clock';

const READY: Sound = { name: 'ready', tones: () => chime(5, 0, 0.2, 0.25) };
const GO: Sound = {
  name: 'go',
  tones: () => [10, 12, 13].flatMap((step) => chime(step, 0, 0.13, 0.6)),
  buzz: 25,
};

interface ShutterProps {
  readonly clock: Clock;
  readonly limit: number;
  readonly isDown: boolean;
}

/** Hides the board while the clock stands still, and counts the player in. */
export function Shutter({ clock, limit, isDown }: ShutterProps): JSX.Element {
  const phase = clock.phase.value;
  const beat = clock.beat.value;
  useLayoutEffect(() => {
    if (phase === 'counting in') playSound(READY);
    if (phase === 'running') playSound(GO);
  }, [phase, beat]);
  const left = clock.secondsLeft.value;
  const sign = phase === 'paused' ? t.paused() : isDown ? beat : t.go();
  return (
    <div class={`shutter ${isDown ? 'shutter-down' : ''}`}>
      <div aria-hidden={!isDown}>
        <strong key={sign} class={phase === 'paused' ? 'shutter-word' : ''}>
          {sign}
        </strong>
        <p class="card">{left === limit ? t.task({ count: limit }) : t.left({ count: left })}</p>
      </div>
      <span class="unseen" aria-live="assertive">
        {phase !== 'resting' && sign}
      </span>
    </div>
  );
}
