import './dial.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { note } from '../../audio/notes';
import { playSound, type Sound } from '../../audio/sounds';
import type { Clock } from './clock';
import { t } from './messages/clock';

/** Urgency mounts through so many last seconds. */
const LAST_SECONDS = 10;
/** A screen reader hears these. */
const SPOKEN = [30, LAST_SECONDS];

const TOCK: Sound = {
  name: 'tock',
  tones: (pitch) => [
    { pitch: note(5 + pitch), to: note(3 + pitch), length: 0.09, level: 0.2, wave: 'triangle' },
    { pitch: 2600, length: 0.03, level: 0.08, wave: 'noise' },
  ],
  buzz: 12,
};

/** 0 until the last seconds, and 1 in the very last. */
const urgencyOf = ({ phase, secondsLeft }: Clock): number =>
  phase.value === 'running' ? Math.max(0, 1 - (secondsLeft.value - 1) / LAST_SECONDS) : 0;

/** The seconds left, in a ring that drains. */
export function Dial({ clock, limit }: { clock: Clock; limit: number }): JSX.Element {
  const left = clock.secondsLeft.value;
  const isUrgent = urgencyOf(clock) > 0;
  useLayoutEffect(() => {
    if (isUrgent && left > 0) playSound(TOCK, LAST_SECONDS - left);
  }, [left]);
  return (
    <div class={`card scoreboard-moves dial ${left <= LAST_SECONDS ? 'dial-short' : ''}`}>
      <span class="label">{t.timeLeft()}</span>
      <span class="dial-face" style={{ '--share': left / limit }}>
        <span
          key={isUrgent && left}
          class={isUrgent ? 'dial-beat' : ''}
          role="timer"
          aria-label={t.timeLeft()}
        >
          {left}
        </span>
      </span>
      <span class="unseen" aria-live="assertive">
        {SPOKEN.includes(left) && t.warning({ count: left })}
      </span>
    </div>
  );
}

/** A glow round the tray that beats harder with each of the last seconds. */
export function Urgency({ clock }: { clock: Clock }): JSX.Element | null {
  const urgency = urgencyOf(clock);
  return urgency > 0 ? (
    <div key={urgency} class="urgency" style={{ '--urgency': urgency }} />
  ) : null;
}
