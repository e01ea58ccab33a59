import { makeAction } from '../../game/actions';
import { describeEnding, describeMove } from '../../page/move-words';
import { statusWord } from '../../page/status-words';
import { endingAt } from '../../replay/record';
import type { Replay } from '../../replay/replay';
import type { Coach } from '../coach/coach';
import { describeVerdict } from '../coach/grades';
import type { ReplayController } from './replay-controller';

export const STANDS_HERE = 'The game stands here';

/** Which move "Show me" is playing. */
export function describeComparison({ record, comparison }: ReplayController): string {
  const take = comparison.value?.scene.value.take;
  if (!take) return '';
  return `${take.isBetter ? 'Better' : 'Played'}: ${makeAction(record.setup.rules, take.move)}`;
}

/** For a game that was left after an undo. */
export function describeUndoing({ standing, current, position }: Replay): string {
  if (!standing || position < standing.ply) return '';
  return current === standing ? STANDS_HERE : 'This move was undone';
}

/** For a screen reader. */
export function describePosition({ record, replay }: ReplayController, coach: Coach): string {
  const { current: node, length, isPoised } = replay;
  const { rules, level } = record.setup;
  const ending = isPoised ? null : endingAt(record, node);
  const finding = coach.findings.value.get(node);
  const undoing = describeUndoing(replay);
  return [
    node.action
      ? `${isPoised ? 'Before move' : 'Move'} ${node.ply} of ${length}, ${makeAction(rules, node.action)}.`
      : 'Start of the game.',
    node.action && !isPoised && !level?.puzzle && describeMove(node),
    ending && `${describeEnding(ending)}. ${statusWord(ending.status, level?.puzzle)}.`,
    undoing && `${undoing}.`,
    finding && describeVerdict(rules, finding, node.summary).join(' '),
  ]
    .filter(Boolean)
    .join(' ');
}
