import { starsFor } from '../../game/scoring';
import { movesLeft } from '../../game/turns';
import { formatNumber } from '../../language/format';
import { describeEnding } from '../../page/move-words';
import { asSentence, countOf, titleOf } from '../../page/words';
import type { Session } from '../../replay/session';
import { describeWanted } from '../goals/goal-words';

/** Score, moves left and result, for a screen reader. */
export function describeStanding({ record, node, ending, world }: Session): string {
  const { rules } = record.setup;
  const score = `Score ${formatNumber(node.score)}.`;
  if (ending) {
    const stars = rules.stars ? ` ${countOf(starsFor(record.setup, node), 'star')}.` : '';
    return `${score} ${describeEnding(ending)}. ${asSentence(titleOf(ending))}${stars}`;
  }
  const goals = world.level ? ` ${describeWanted(world)} to go.` : '';
  return rules.moveLimit ? `${score}${goals} ${countOf(movesLeft(world), 'move')} left.` : score;
}
