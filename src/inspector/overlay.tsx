import './overlay.css';
import type { JSX } from 'preact';
import type { EntityData } from '../ecs/snapshot';
import { makeSquare, parseSquare } from '../game/cell-names';
import { colOf, rowOf, type Square } from '../game/grid';
import { legalMoves } from '../game/moves';
import { Arrow, BoardDrawing, MoveMarker } from '../page/board/arrows';
import { queried } from './entities-tab';
import type { Inspection } from './inspection';
import { LayersView } from './layers/layers-view';
import { type OVERLAYS, overlays, tab } from './preferences';
import { handedIn } from './source/source-tab';
import { serialIn } from './wording';

/** The outline of some cells: each side that has no neighbour among them. */
function outlineOf(squares: readonly Square[]): string {
  const has = (row: number, col: number): boolean =>
    squares.some((other) => other.row === row && other.col === col);
  return squares
    .flatMap(({ row, col }) => [
      has(row - 1, col) ? '' : `M${col - 0.5} ${row - 0.5}h1`,
      has(row + 1, col) ? '' : `M${col - 0.5} ${row + 0.5}h1`,
      has(row, col - 1) ? '' : `M${col - 0.5} ${row - 0.5}v1`,
      has(row, col + 1) ? '' : `M${col + 0.5} ${row - 0.5}v1`,
    ])
    .join('');
}

const squareOf = ({ components: { Position } }: EntityData): Square => ({
  row: Position?.row ?? 0,
  col: Position?.col ?? 0,
});

/** A label is set at an ordinary size and scaled down, since WebKit draws no font below a pixel. */
const labelAt = (x: number, y: number): string => `translate(${x} ${y}) scale(${1 / 64})`;

const onBoard = (inspection: Inspection): EntityData[] =>
  inspection.entities.value.filter((entity) => squareOf(entity).row >= 0);

const LAYERS: Record<(typeof OVERLAYS)[number], (inspection: Inspection) => JSX.Element[]> = {
  'Blast areas': ({ stepper }) => {
    const sinceClear = stepper.frames.slice(
      stepper.frames.findLastIndex(({ events }) => events[0]?.type === 'clear') + 1,
    );
    return sinceClear
      .flatMap(({ events }) => events)
      .flatMap((event) =>
        event.type === 'blast'
          ? [event.area]
          : event.type === 'combo'
            ? [event.taffies.map(({ cell }) => cell)]
            : [],
      )
      .map((area, index) => (
        <path key={index} class="overlay-blast" d={outlineOf(area.map(parseSquare))} />
      ));
  },
  Groups: ({ entities }) => {
    const groupOf = (entity: EntityData): number | undefined => entity.components.Matched?.group;
    return [...new Set(entities.value.flatMap((entity) => groupOf(entity) ?? []))].map((group) => (
      <path
        key={group}
        class="overlay-group"
        d={outlineOf(entities.value.filter((entity) => groupOf(entity) === group).map(squareOf))}
      />
    ));
  },
  'Fall arrows': ({ frame }) => {
    // One arrow for each stack of taffies that falls together: from its lowest.
    const falling = [...frame.value.boardState.pieces.values()].filter(
      ({ toRow }) => toRow !== null,
    );
    return falling
      .filter(
        ({ row, col, toRow }) =>
          !falling.some(
            (other) =>
              other.col === col && other.row === row + 1 && other.toRow === Number(toRow) + 1,
          ),
      )
      .map(({ row, col, toRow }) => (
        <Arrow
          key={`${row} ${col}`}
          from={{ x: col, y: row + 0.5 }}
          to={{ x: col, y: Number(toRow) + 0.45 }}
          tone="pale"
          width={0.8}
        />
      ));
  },
  'Legal moves': (inspection) => {
    const { midMove, frame } = inspection.stepper;
    const grid = frame.boardState;
    return (midMove ? [] : legalMoves(inspection.worldOf(frame))).map(({ from, to }) => {
      const [x, y] = [from % grid.cols, Math.floor(from / grid.cols)];
      return (
        <path
          key={`${from} ${to}`}
          class="overlay-legal"
          d={to === from + 1 ? `M${x + 0.3} ${y}h0.4` : `M${x} ${y + 0.3}v0.4`}
        />
      );
    });
  },
  'Cell names': ({ frame }) => {
    const { rows, cols } = frame.value.boardState;
    return Array.from({ length: rows * cols }, (_, cell) => {
      const [row, col] = [Math.floor(cell / cols), cell % cols];
      return (
        <text key={cell} class="overlay-name" transform={labelAt(col - 0.46, row - 0.26)}>
          {makeSquare(row, col)}
        </text>
      );
    });
  },
  'Entity ids': (inspection) =>
    onBoard(inspection).map((entity) => (
      <text
        key={entity.id}
        class="overlay-id"
        transform={labelAt(squareOf(entity).col + 0.46, squareOf(entity).row + 0.44)}
      >
        #{entity.id}
      </text>
    )),
};

/** The serial numbers of what the query in the open tab finds. */
function foundIn(inspection: Inspection): number[] {
  if (tab.value === 'Source') return handedIn(inspection);
  return tab.value === 'Entities' ? (queried(inspection) ?? []).map(serialIn) : [];
}

/** What the inspector draws over the board. It waits for the taffies to arrive where it describes. */
export function Overlay({ inspection }: { inspection: Inspection }): JSX.Element | null {
  const { stepper, selected, pointedAt, changes, display } = inspection;
  const { boardState } = inspection.frame.value;
  const found = foundIn(inspection);
  if (inspection.layered.value)
    return <LayersView inspection={inspection} lit={[...found, ...pointedAt.value]} />;
  if (display.busy.value) return null;
  const differing = inspection.comparison.value?.cellsAt(stepper.index) ?? [];
  // A taffy that has just been removed is lit where it stood.
  const known = [
    ...inspection.entities.value,
    ...changes.value.flatMap(({ kind, entity }) => (kind === 'removed' ? entity : [])),
  ];
  const rings = (serials: readonly (number | null)[], look: string): JSX.Element[] =>
    known
      .filter((entity) => serials.includes(serialIn(entity)))
      .map(squareOf)
      .map(({ row, col }, index) => (
        <circle key={index} class={look} cx={col} cy={Math.max(-0.5, row)} r="0.5" />
      ));

  return (
    <BoardDrawing size={boardState}>
      {Object.entries(LAYERS).map(([name, draw]) => (
        <g key={name}>{(overlays.value as ReadonlySet<string>).has(name) && draw(inspection)}</g>
      ))}
      {stepper.action && stepper.index === 0 && !stepper.midMove && (
        <MoveMarker size={boardState} move={stepper.action} tone="sun" />
      )}
      <g>
        {differing.map((cell) => (
          <rect
            key={cell}
            class="overlay-differs"
            x={colOf(boardState, cell) - 0.46}
            y={rowOf(boardState, cell) - 0.46}
            width="0.92"
            height="0.92"
            rx="0.14"
          />
        ))}
      </g>
      <g>{rings(found, 'overlay-found')}</g>
      <g>{rings([selected.value], 'overlay-chosen')}</g>
      <g>{rings(pointedAt.value, 'overlay-lit')}</g>
    </BoardDrawing>
  );
}
