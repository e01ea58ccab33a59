import './goal-icon.css';
import { Trophy } from 'lucide';
import type { JSX } from 'preact';
import type { Goal } from '../../rules/level';
import { KINDS } from '../../rules/piece';
import { Icon } from '../widgets/icon';
import { TaffyRow } from '../widgets/taffy-icon';

const PIECES: Partial<Record<Goal, string>> = {
  ...Object.fromEntries(KINDS.map(({ colour, letter }) => [colour, letter])),
  syrup: '~',
  brittle: '2',
  cherries: 'C',
};

export function GoalIcon({ goal }: { goal: Goal }): JSX.Element {
  const piece = PIECES[goal];
  return (
    <span class={`goal-icon goal-${goal}`} aria-hidden="true">
      {piece ? <TaffyRow pieces={piece} /> : <Icon shape={Trophy} />}
    </span>
  );
}
