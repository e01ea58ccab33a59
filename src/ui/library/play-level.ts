import type { Level } from '../../game/level';
import { navigate } from '../../page/router';
import { sameLevel } from '../../replay/formats/level-file';
import { listGames, loadGame } from '../../storage/games/library';
import { challengeOf } from '../../storage/progress/challenge-tries';
import { isResumable, startGame } from '../play/games';
import { makePlayLink } from '../play/play-link';

/** Starts a level from a file, unless a board of it is still waiting for its first move. */
export async function playLevel(level: Level): Promise<void> {
  const request = { mode: 'rush', level } as const;
  const waiting = (await listGames()).games.find(
    (game) =>
      isResumable(game) &&
      !challengeOf(game.id) &&
      game.size === 0 &&
      game.level?.name === level.name,
  );
  const saved = waiting && (await loadGame(waiting.id));
  const isSame = saved && sameLevel(saved.record.setup.level, level);
  navigate(makePlayLink(request), (isSame ? saved : startGame(request).saved).id);
}
