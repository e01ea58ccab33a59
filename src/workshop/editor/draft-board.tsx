import '../../page/board/board.css';
import './draft-board.css';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { makeCell } from '../../game/cell-names';
import { type Cell, cellAt, colOf, HOLE, isInside, rowOf, shapeOf } from '../../game/grid';
import { rulesOf } from '../../game/level';
import { describeCell } from '../../game/notation';
import type { Warning } from '../../game/warnings';
import { BoardDrawing, MoveMarker } from '../../page/board/arrows';
import { Coordinates } from '../../page/board/coordinates';
import type { Spot } from '../../page/board/gestures';
import { RimMarks } from '../../page/board/rim-marks';
import { Tray } from '../../page/board/tray';
import { reducedMotion } from '../../page/environment';
import { CellGrid, type PointerListener } from '../../page/widgets/cell-grid';
import { StageHost } from '../../page/widgets/stage-host';
import { HEADROOM } from '../../view/board-scene';
import { clamp } from '../../view/curves';
import type { Stage } from '../../view/stage/stage';
import { describeShare } from '../balance/shares';
import type { Bench } from '../bench';
import { t } from '../messages/editor';
import { DRAFT_SPILL, DraftScene } from './draft-scene';

/** A pointer must be this far into a cell, from its middle, so that a slanting stroke clips no corners. */
const REACH = 0.56;

/** The draft on its tray, to paint on, with its faults and the bots' heat map over it. */
export function DraftBoard({ bench, stage }: { bench: Bench; stage: Stage }): JSX.Element {
  const { history, painting, balance, solver, tab } = bench;
  const [draft, { level, faults, warnings }] = [history.draft.value, history.checked.value];
  const { layout } = draft;
  const scene = useMemo(() => new DraftScene(stage), [stage]);
  useMemo(() => scene.show(draft, level, reducedMotion.peek()), [scene, draft]);
  const shape = useMemo(
    () => shapeOf(layout),
    [layout.cols, String(layout.pieces.map((piece) => piece === HOLE))],
  );
  const showsHeat = tab.value === 'Balance' && balance.isFresh.value;
  const heat = (showsHeat && balance.results.value?.bots[balance.shownBot.value]?.heat) || [];
  const firstMoves = (solver.marksFirstMoves.value && solver.solution.value?.firstMoves) || [];
  const board = useRef<HTMLDivElement>(null);
  const held = useRef<number | null>(null);

  const cellUnder = ({ x, y }: Spot): Cell =>
    cellAt(
      layout,
      clamp(Math.round(y), 0, layout.rows - 1),
      clamp(Math.round(x), 0, layout.cols - 1),
    );
  const release = (pointer: number, finish: () => void): void => {
    if (held.current !== pointer) return;
    held.current = null;
    finish();
  };
  const pointer: PointerListener = {
    down(id, spot) {
      if (held.current !== null) return;
      held.current = id;
      painting.begin(cellUnder(spot));
    },
    move(id, spot) {
      const isWithin = Math.hypot(spot.x - Math.round(spot.x), spot.y - Math.round(spot.y)) < REACH;
      if (held.current === id && isWithin) painting.reach(cellUnder(spot));
    },
    up: (id) => release(id, () => painting.end()),
    cancel: (id) => release(id, () => painting.cancel()),
  };

  /** Under another tab the brush is out of sight, so a tap only brings it back. */
  const isPainting = tab.value === 'Paint';
  function showBrush(): void {
    tab.value = 'Paint';
  }

  function push(cell: Cell, { x, y }: Spot): void {
    const [row, col] = [rowOf(layout, cell) + y, colOf(layout, cell) + x];
    if (!isInside(layout, row, col)) return;
    painting.strokeOver([cell, cellAt(layout, row, col)]);
    board.current
      ?.querySelectorAll<HTMLElement>('[role=gridcell]')
      [cellAt(layout, row, col)]?.focus();
  }

  const cells = layout.pieces.map((piece, cell) => {
    const name = makeCell(layout, cell);
    const isHere = ({ place }: Warning): boolean => Boolean(place.cells?.includes(name));
    const trouble = faults.some(isHere) ? 'fault' : warnings.some(isHere) ? 'warning' : undefined;
    const words = [
      `${name} ${describeCell(layout, cell)}`,
      ...scene.fixtures.flatMap((fixture) => (fixture.cell === cell ? fixture.name() : [])),
      trouble && (trouble === 'fault' ? t.hasFault() : t.hasWarning()),
      heat[cell] > 0 && t.leftInLosses({ share: describeShare(heat[cell]) }),
    ];
    return { name, isHole: piece === HOLE, trouble, label: words.filter(Boolean).join(', ') };
  });

  return (
    <div class="board-place">
      <div
        ref={board}
        class="board draft-board"
        data-mirror={painting.mirror.value}
        style={{
          '--rows': layout.rows,
          '--cols': layout.cols,
          '--spill-cells': DRAFT_SPILL,
          '--headroom': HEADROOM,
        }}
      >
        <Tray shape={shape} />
        <RimMarks
          start={{ rules: rulesOf(level), level, board: layout }}
          isOpen={(goal) => goal in level.goals}
        />
        <Coordinates size={layout} />
        <StageHost scene={scene} />
        <div class="draft-marks" aria-hidden="true">
          {cells.map(({ name, isHole, trouble }, cell) => (
            <div key={name} class={isHole ? 'draft-hole' : undefined} data-trouble={trouble}>
              {heat[cell] >= 0.005 && (
                <span style={{ '--heat': heat[cell] / Math.max(...heat) }}>
                  {describeShare(heat[cell])}
                </span>
              )}
            </div>
          ))}
        </div>
        <BoardDrawing size={layout}>
          {firstMoves.map((move) => (
            <MoveMarker key={`${move.from} ${move.to}`} size={layout} move={move} tone="leaf" />
          ))}
        </BoardDrawing>
        <CellGrid
          size={layout}
          names={cells.map(({ label }) => label)}
          busy={false}
          selected={painting.anchor.value}
          claimsArrows
          pointer={isPainting ? pointer : undefined}
          onActivate={isPainting ? (cell) => painting.strokeOver([cell]) : showBrush}
          onPush={isPainting ? push : showBrush}
        />
      </div>
    </div>
  );
}
