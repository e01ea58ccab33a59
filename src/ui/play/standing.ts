import type { Session } from '../../controller/session';
import { starsFor } from '../../rules/scoring';
import { asSentence, countOf, ENDING_REASONS, formatNumber, titleOf } from '../words';

/** Score, moves left and result, for a screen reader. */
export function describeStanding({ record, node, ending }: Session): string {
  const { rules } = record.setup;
  const score = `Score ${formatNumber(node.score)}.`;
  if (ending) {
    const stars = rules.stars ? ` ${countOf(starsFor(rules, node.score), 'star')}.` : '';
    return `${score} ${ENDING_REASONS[ending.reason]}. ${asSentence(titleOf(ending))}${stars}`;
  }
  return rules.moveLimit ? `${score} ${countOf(rules.moveLimit - node.ply, 'move')} left.` : score;
}
