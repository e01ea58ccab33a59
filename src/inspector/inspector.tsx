import { Coordinates } from '../page/board/coordinates';
import type { BoardInspector, InspectedBoard, Opening } from '../page/board/inspector-port';
import type { Cursor } from '../replay/cursors';
import { Inspection } from './inspection';
import { Overlay } from './overlay';
import { Panel } from './panel';
import { withPicking } from './picking';
import { goToStop } from './tour/stops';
import { countOf } from './wording';

/** Opens the inspector on a board. */
export function inspect(
  cursor: Cursor,
  board: InspectedBoard,
  { step = 0, tour }: Opening,
): BoardInspector {
  const inspection = new Inspection(cursor, board);
  const { display, real } = inspection;
  const { base, action, plan } = real;
  if (tour) goToStop(inspection, 0);
  if (step > 0 && action) inspection.jump({ base, action }, step);
  if (step > plan.length)
    inspection.notice.value = `There is no step ${step}: this move has ${countOf(plan.length, 'step')}.`;
  return {
    display,
    stepper: real,
    follow: () => inspection.frame.value && real,
    act: (change) => inspection.actOnGame(change),
    shown: () => inspection.stepper,
    submit: (move) => inspection.submit(move),
    isActing: () => inspection.acting,
    withPicking: (input) => withPicking(inspection, input),
    panel: (onClose) => <Panel inspection={inspection} onClose={onClose} />,
    overlay: () => (
      <>
        <Coordinates size={inspection.display.setup.rules} />
        <Overlay inspection={inspection} />
      </>
    ),
  };
}
