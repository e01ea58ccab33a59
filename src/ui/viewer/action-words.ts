import { type Action, cellsOf, makeAction } from '../../game/actions';
import { makeCell } from '../../game/cell-names';
import type { Size } from '../../game/grid';
import type { MoveNode } from '../../replay/tree';
import { loadedLooks } from '../../view/looks';
import { t } from './messages/actions';

/** The clock's running out is recorded as a game's last action, but it is nobody's move. */
export const isTimeUp = ({ action }: MoveNode): boolean => action?.type === 'time';

/** How many moves the player has made up to here. */
export const moveNumber = (node: MoveNode): number => node.ply - Number(isTimeUp(node));

/** "c4-c5", or a tool by the name that the player knows it by, with its cells. */
export function actionName(size: Size, action: Action | null): string {
  if (!action) return '';
  if (action.type === 'time') return t.timeUp();
  const tool = loadedLooks()
    .flatMap(({ tools }) => tools ?? [])
    .find(({ type }) => type === action.type);
  if (!tool) return makeAction(size, action);
  const cells = cellsOf(action).map((cell) => makeCell(size, cell));
  return [tool.name(), cells.join('-')].join(' ').trimEnd();
}
