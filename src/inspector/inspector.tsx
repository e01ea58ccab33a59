import type { BoardInspector, InspectedBoard } from '../page/board/inspector-port';
import type { Cursor } from '../replay/stepper';
import { Inspection } from './inspection';
import { Overlay } from './overlay';
import { Panel } from './panel';

/** Opens the inspector on a board. */
export function inspect(cursor: Cursor, board: InspectedBoard): BoardInspector {
  const inspection = new Inspection(cursor, board);
  const { display, stepper } = inspection;
  return {
    display,
    stepper,
    follow: () => inspection.frame.value && stepper,
    act: (change) => inspection.act(change),
    isActing: () => inspection.acting,
    withPicking: (input) => inspection.withPicking(input),
    panel: (onClose) => <Panel inspection={inspection} onClose={onClose} />,
    overlay: () => <Overlay inspection={inspection} />,
  };
}
