import { starsFor } from '../../game/scoring';
import { movesLeft } from '../../game/turns';
import { describeEnding } from '../../page/move-words';
import { titleOf } from '../../page/words';
import type { Session } from '../../replay/session';
import { describeWanted } from '../goals/goal-words';
import { t } from './messages/announcements';

/** A screen reader runs a heading into the next words unless it ends as a sentence does. */
const withPause = (heading: string): string => (/[.?!]$/.test(heading) ? heading : `${heading}.`);

/** Score, moves left and result, for a screen reader. */
export function describeStanding(
  { record, node, ending, world }: Session,
  isChallenge = false,
): string {
  const { rules } = record.setup;
  const sentences = [t.score({ score: node.score })];
  if (ending) {
    sentences.push(withPause(describeEnding(ending)), withPause(titleOf(ending, isChallenge)));
    if (rules.stars) sentences.push(t.stars({ count: starsFor(record.setup, node) }));
  } else if (rules.moveLimit) {
    if (world.level) sentences.push(t.toGo({ goals: describeWanted(world) }));
    sentences.push(t.movesLeft({ count: movesLeft(world) }));
  }
  return sentences.join(' ');
}
