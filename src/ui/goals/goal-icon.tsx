import './goal-icon.css';
import { Trophy } from 'lucide';
import type { JSX } from 'preact';
import { MECHANICS } from '../../game/mechanics';
import { Icon } from '../../page/widgets/icon';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { useLooks } from '../../page/widgets/use-looks';
import { goalLookOf } from './goal-words';

function pictureOf(goal: string): JSX.Element {
  const { icon } = goalLookOf(goal);
  if (!icon) return <Icon shape={Trophy} />;
  if ('url' in icon) return <img src={icon.url} alt="" />;
  const pictures = icon.pieces.map((piece) => <TaffyRow key={piece} pieces={piece} />);
  return pictures.length > 1 ? <span class="goal-heap">{pictures}</span> : pictures[0];
}

export function GoalIcon({ goal }: { goal: string }): JSX.Element {
  const ready = useLooks(MECHANICS.filter((mechanic) => mechanic.goal?.name === goal));
  return (
    <span class="goal-icon" aria-hidden="true">
      {ready && pictureOf(goal)}
    </span>
  );
}
