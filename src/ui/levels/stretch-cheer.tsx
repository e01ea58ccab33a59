import './stretch-cheer.css';
import type { JSX } from 'preact';
import { Confetti } from '../../page/widgets/confetti';
import { Mascot } from '../mascot/mascot';
import { t } from './messages/map';
import { STRETCH_NAMES } from './stretches';

/** Skipper's welcome to a stretch, once the one before it has been walked. */
export function StretchCheer({ stretch }: { stretch: number }): JSX.Element {
  return (
    <div class="stretch-cheer">
      <Confetti />
      <p class="card" role="status">
        <Mascot mood="cheer" />
        <strong>{t.stretchDone({ name: STRETCH_NAMES[stretch - 1]() })}</strong>{' '}
        <span>{t.nextStretch({ name: STRETCH_NAMES[stretch]() })}</span>
      </p>
    </div>
  );
}
