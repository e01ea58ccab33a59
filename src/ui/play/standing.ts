import { asSentence, countOf, ENDING_REASONS, formatNumber, titleOf } from '../../page/words';
import type { Session } from '../../replay/session';
import { starsFor } from '../../rules/scoring';
import { describeWanted } from '../goals/goal-words';

/** Score, moves left and result, for a screen reader. */
export function describeStanding({ record, node, ending, quest }: Session): string {
  const { rules } = record.setup;
  const score = `Score ${formatNumber(node.score)}.`;
  if (ending) {
    const stars = rules.stars ? ` ${countOf(starsFor(record.setup, node), 'star')}.` : '';
    return `${score} ${ENDING_REASONS[ending.reason]}. ${asSentence(titleOf(ending))}${stars}`;
  }
  const goals = quest ? ` ${describeWanted(quest.level, quest.wanted)} to go.` : '';
  return rules.moveLimit
    ? `${score}${goals} ${countOf(rules.moveLimit - node.ply, 'move')} left.`
    : score;
}
