import './goal-icon.css';
import { Trophy } from 'lucide';
import type { JSX } from 'preact';
import syrupDrop from '../../../assets/syrup-drop.svg';
import { Icon } from '../../page/widgets/icon';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import type { Goal } from '../../rules/level';
import { KINDS } from '../../rules/piece';

const PIECES: Partial<Record<Goal, string>> = {
  ...Object.fromEntries(KINDS.map(({ colour, letter }) => [colour, letter])),
  brittle: '2',
  cherries: 'C',
};

function pictureOf(goal: Goal): JSX.Element {
  // On its own, a cell of syrup would look like one more kind of taffy.
  if (goal === 'syrup') return <img src={syrupDrop} alt="" />;
  const piece = PIECES[goal];
  return piece ? <TaffyRow pieces={piece} /> : <Icon shape={Trophy} />;
}

export function GoalIcon({ goal }: { goal: Goal }): JSX.Element {
  return (
    <span class="goal-icon" aria-hidden="true">
      {pictureOf(goal)}
    </span>
  );
}
