import type { Setup } from '../../game/setup';
import { describeMove } from '../../page/move-words';
import { isUnscored } from '../../replay/challenge';
import { describeWanted } from '../goals/goal-words';
import type { PlayController } from '../play/play-controller';
import { t } from './messages/screen';

/** What a screen reader is told of a puzzle. */
export const spokenWordsOf = (setup: Setup): PlayController['words'] => ({
  // The waves and the bonus are what bring points into it.
  move: (node) =>
    describeMove(
      isUnscored(setup) ? { ...node, summary: { ...node.summary, waves: 0, bonus: 0 } } : node,
    ),
  standing: ({ node, ending, world }) =>
    ending?.status === 'won'
      ? t.madeAndSolved({ count: node.ply })
      : t.madeAndWanted({ count: node.ply, wanted: describeWanted(world) }),
});
