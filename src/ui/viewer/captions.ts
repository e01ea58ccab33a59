import type { Ending } from '../../game/ending';
import { describeEnding, describeMove } from '../../page/move-words';
import { statusWord } from '../../page/status-words';
import { endingAt } from '../../replay/record';
import type { Replay } from '../../replay/replay';
import type { Coach } from '../coach/coach';
import { describeVerdict } from '../coach/grades';
import { actionName, isTimeUp, moveNumber } from './action-words';
import { t } from './messages/moves';
import type { ReplayController } from './replay-controller';

/** In a challenge the rival's game decides who won, so this one is only called finished. */
export const describeStatus = (
  { record, answersChallenge }: ReplayController,
  { status }: Ending,
): string =>
  statusWord(
    answersChallenge && !record.setup.level?.puzzle ? 'over' : status,
    record.setup.level?.puzzle,
  );

/** Which move "Show me" is playing. */
export function describeComparison({ record, comparison }: ReplayController): string {
  const take = comparison.value?.scene.value.take;
  if (!take) return '';
  return (take.isBetter ? t.better : t.played)({ move: actionName(record.setup.rules, take.move) });
}

/** For a game that was left after an undo. */
export function describeUndoing({ standing, current, position }: Replay): string {
  if (!standing || position < standing.ply) return '';
  return current === standing ? t.standsHere() : t.wasUndone();
}

function describePlace({ record, replay }: ReplayController): string {
  const { current, line, length, isPoised } = replay;
  if (!current.action) return t.start();
  const move = actionName(record.setup.rules, current.action);
  if (isTimeUp(current)) return `${move}.`;
  return (isPoised ? t.before : t.at)({ at: current.ply, last: moveNumber(line[length]), move });
}

/** For a screen reader. */
export function describePosition(controller: ReplayController, coach: Coach): string {
  const { record, replay } = controller;
  const { current: node, isPoised } = replay;
  const { rules, level } = record.setup;
  const ending = isPoised ? null : endingAt(record, node);
  const finding = coach.findings.value.get(node);
  const undoing = describeUndoing(replay);
  return [
    describePlace(controller),
    node.action && !isPoised && !level?.puzzle && describeMove(node),
    ending && `${describeEnding(ending)}. ${describeStatus(controller, ending)}.`,
    undoing && `${undoing}.`,
    finding && describeVerdict(rules, finding, node.summary).join(' '),
  ]
    .filter(Boolean)
    .join(' ');
}
