import type { Setup } from '../../game/setup';
import { describeMove } from '../../page/move-words';
import { countOf } from '../../page/words';
import { isUnscored } from '../../replay/challenge';
import { describeWanted } from '../goals/goal-words';
import type { PlayController } from '../play/play-controller';

/** What a screen reader is told of a puzzle. */
export const spokenWordsOf = (setup: Setup): PlayController['words'] => ({
  // The waves and the bonus are what bring points into it.
  move: (node) =>
    describeMove(
      isUnscored(setup) ? { ...node, summary: { ...node.summary, waves: 0, bonus: 0 } } : node,
    ),
  standing: ({ node, ending, world }) =>
    `${countOf(node.ply, 'move')} made. ${ending?.status === 'won' ? 'Solved.' : `${describeWanted(world)} to go.`}`,
});
