import './board.css';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { makeCell } from '../../game/cell-names';
import { describeCell } from '../../game/notation';
import { t } from '../messages/widgets';
import { CellGrid } from '../widgets/cell-grid';
import { StageHost } from '../widgets/stage-host';
import type { BoardDisplay } from './board-display';
import { RimMarks } from './rim-marks';
import { SwingingTray } from './swinging-tray';
import { Tray } from './tray';

export type BoardInput = Omit<
  ComponentProps<typeof CellGrid>,
  'size' | 'names' | 'busy' | 'onHover'
>;

interface BoardProps {
  readonly display: BoardDisplay;
  readonly input?: BoardInput;
  /** Something lies over it, so its cells must not tell what is on them either. */
  readonly covered?: boolean;
  /** It is the second board on its screen, and as large as the first. */
  readonly isTwin?: boolean;
  /** Lies over the cells; `--cell` is the size of one. */
  readonly children?: ComponentChildren;
}

/** The tray with its taffies, as large as its place allows. */
export function Board({ display, input, covered, isTwin, children }: BoardProps): JSX.Element {
  const { scene } = display;
  const grid = display.grid.value;
  const captions = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => captions.current?.replaceChildren(scene.captions.element, scene.flights.element),
    [scene],
  );
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scene.keepWaiting(Boolean(board.current?.querySelector('.goal-card'))));
  const arrive = (): void => scene.arrive();

  return (
    <div class="board-place">
      <div
        class="board"
        ref={board}
        onPointerDownCapture={arrive}
        onKeyDownCapture={arrive}
        style={{
          '--rows': grid.rows,
          '--cols': grid.cols,
          '--spill-cells': scene.spill,
          '--headroom': scene.headroom,
        }}
      >
        {/* Against the clock, no time goes on camera moves. */}
        <SwingingTray scene={scene} fixed={Boolean(display.setup.rules.timeLimit)}>
          <Tray shape={scene.shape} />
          <RimMarks start={display.setup} isOpen={(goal) => display.wanted[goal]?.value > 0} />
        </SwingingTray>
        <StageHost scene={scene} isTwin={isTwin} />
        <div ref={captions} />
        <CellGrid
          {...input}
          size={grid}
          names={grid.pieces.map((_, cell) =>
            [
              `${makeCell(grid, cell)} ${covered ? t.covered() : describeCell(grid, cell)}`,
              ...scene.fixtures.flatMap((fixture) => (fixture.cell === cell ? fixture.name() : [])),
            ].join(', '),
          )}
          busy={display.busy.value}
          onHover={(spot) => {
            scene.touch.hover(spot);
            scene.wake();
          }}
        />
        {children}
      </div>
    </div>
  );
}
