import { useInspector } from '../../page/board/use-inspector';
import { dropParameter } from '../../page/router';
import { sessionCursor } from '../../replay/cursors';
import { type OpenGame, playSandbox, watch } from './games';
import type { PlayController } from './play-controller';

/** The inspector of a game that is being played. */
export function useGameInspector(
  { session, saved }: OpenGame,
  controller: PlayController,
  startsOpen: boolean,
  onToggle?: (isOpen: boolean) => void,
): ReturnType<typeof useInspector> {
  return useInspector({
    display: controller.display,
    live: true,
    playSandbox,
    startsOpen,
    prepare() {
      if (!session.ending) return sessionCursor(session);
      // Stepping back through a finished game would undo it, so that is done in the viewer.
      dropParameter('inspect');
      watch(saved.id, `?inspect&move=${session.node.ply}`);
      return null;
    },
    attach(opened) {
      controller.inspect(opened);
      onToggle?.(opened !== null);
    },
  });
}
