import { swap } from '../../game/actions';
import { boardStateOf } from '../../game/board-state';
import { legalMoves } from '../../game/moves';
import { playing } from '../../replay/playing';
import { gameAt } from '../../replay/record';
import type { Session } from '../../replay/session';
import type { BoardScene } from '../../view/board-scene';

/**
 * Plays a move on a copy of the game, and builds its animation for nobody to see. A browser compiles
 * code when it first runs, which would otherwise make the first real move three times as slow.
 */
export function rehearse({ record, node, world, ending }: Session, scene: BoardScene): void {
  const [move] = ending ? [] : legalMoves(world);
  if (!move) return;
  const game = gameAt(record, node);
  const before = boardStateOf(game.world);
  // A move that is long enough to pause is left at that.
  const step = playing(game, swap(move.from, move.to)).next();
  if (step.done) scene.animationOf({ before, events: step.value.events });
}
