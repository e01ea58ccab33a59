import type { Level } from '../../game/level';
import { starsFor } from '../../game/scoring';
import { isDealt } from '../../game/setup';
import type { Win } from '../../storage/progress/level-progress';
import type { OpenGame } from '../play/games';

/** Tells `count` of each win on a board that was dealt, but for a puzzle's, until the returned function is called. */
export const followWins = (
  { session }: OpenGame,
  count: (level: Level, win: Win) => void,
): (() => void) =>
  session.subscribe(() => {
    const { record, node, ending } = session;
    const { setup, notes } = record;
    if (ending?.status !== 'won' || !setup.level || session.isPuzzle || !isDealt(setup)) return;
    count(setup.level, {
      stars: starsFor(setup, node),
      score: node.score,
      assisted: notes.assisted,
    });
  });
