import './stretch-cheer.css';
import type { JSX } from 'preact';
import { Confetti } from '../../page/widgets/confetti';
import { Mascot } from '../mascot/mascot';
import { STRETCH_NAMES } from './stretches';

/** Skipper's welcome to a stretch, once the one before it has been walked. */
export function StretchCheer({ stretch }: { stretch: number }): JSX.Element {
  return (
    <div class="stretch-cheer">
      <Confetti />
      <p class="card" role="status">
        <Mascot mood="cheer" />
        <strong>{STRETCH_NAMES[stretch - 1]} is done!</strong>{' '}
        <span>Next comes {STRETCH_NAMES[stretch]}</span>
      </p>
    </div>
  );
}
