import { createContext } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { Moves } from '../../game/resources';
import type { PlayController } from '../play/play-controller';

/** The game on the play screen, for the cards that others add to it. */
export const GameInPlay = createContext<PlayController | null>(null);

export interface Progress {
  readonly moves: number;
  readonly score: number;
}

/** Where the player stands. It waits for the board, so that a cascade's points are not given away. */
export function useProgress(): Progress {
  const controller = useContext(GameInPlay);
  const shown = useRef<Progress>({ moves: 0, score: 0 });
  controller?.revision.value;
  if (controller && !controller.display.busy.value) {
    const { world, node } = controller.session;
    shown.current = { moves: world.read(Moves), score: node.score };
  }
  return shown.current;
}
