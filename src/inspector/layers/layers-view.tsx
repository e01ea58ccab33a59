import './layers.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cellsWhere, colOf, rowOf } from '../../game/grid';
import { clamp } from '../../view/curves';
import { distance, type Point } from '../../view/pose';
import type { TabProps } from '../panel';
import { type Angles, cornersOf, orbitOf } from './orbit';
import { layersOf, paintStack, splitPiece } from './stack';

const START: Angles = { tilt: 0.98, spin: -0.2 };
const STEEPEST = 1.35;
/** A pointer that travels less than this many cells has clicked. */
const CLICK = 0.12;
const KEYS: Record<string, Point> = {
  ArrowLeft: { x: -0.5, y: 0 },
  ArrowRight: { x: 0.5, y: 0 },
  ArrowUp: { x: 0, y: -0.5 },
  ArrowDown: { x: 0, y: 0.5 },
};

/** The board with its layers pulled apart. Dragging turns it, and a click picks what is drawn there. */
export function LayersView({
  inspection,
  lit,
}: TabProps & { lit: readonly number[] }): JSX.Element {
  const { scene, busy } = inspection.display;
  const { boardState } = inspection.frame.value;
  const { rows, cols } = boardState;
  const [angles, setAngles] = useState(START);
  const layers = layersOf(inspection.ruleset);
  const orbit = orbitOf(boardState, inspection.display.scene.spill, layers.length, angles);
  useLayoutEffect(() => {
    scene.viewpoint = (painter, actors) => paintStack(painter, actors, layers, orbit, angles);
    scene.wake();
    return () => {
      scene.viewpoint = null;
      scene.wake();
    };
  }, [scene, angles]);

  const spots = [...boardState.pieces].flatMap(([serial, { piece, row, col }]) =>
    splitPiece(piece).map(([layer]) => ({
      serial,
      layer,
      row,
      col,
      ...orbit.project(col, row, layers.indexOf(layer)),
    })),
  );
  const chosen = spots.find(({ serial }) => serial === inspection.selected.value);
  const pointsOf = (points: readonly Point[], layer: number): string =>
    points.map(({ x, y }) => Object.values(orbit.project(x, y, layer)).join(' ')).join(' ');
  const square = (col: number, row: number, layer: number): string =>
    pointsOf(
      cornersOf({ rows: 1, cols: 1 }).map(({ x, y }) => ({ x: col + 0.94 * x, y: row + 0.94 * y })),
      layer,
    );
  const cells = cellsWhere(boardState, (row, col) => !scene.shape.holes[row * cols + col]);

  const turnBy = (from: Angles, { x, y }: Point): void =>
    setAngles({
      spin: from.spin - (3 * x) / cols,
      tilt: clamp(from.tilt - (2 * y) / rows, 0, STEEPEST),
    });
  const drag = useRef<{ from: Point; angles: Angles; moved: boolean } | null>(null);
  function spotOf(event: PointerEvent): Point {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return {
      x: ((event.x - box.left) / box.width) * cols - 0.5,
      y: ((event.y - box.top) / box.height) * rows - 0.5,
    };
  }
  function pick(at: Point): void {
    const [nearest] = spots.toSorted((a, b) => distance(a, at) - distance(b, at));
    inspection.select(nearest && distance(nearest, at) < 0.7 * orbit.scale ? nearest.serial : null);
  }

  const viewBox = `-0.5 -0.5 ${cols} ${rows}`;
  return (
    <>
      <svg class="board-drawing layers-floor" viewBox={viewBox} aria-hidden="true">
        {layers.map((name, layer) => (
          <path
            key={name}
            d={cells
              .map((cell) => `M${square(colOf(boardState, cell), rowOf(boardState, cell), layer)}z`)
              .join('')}
          />
        ))}
        {chosen && (
          <polyline
            points={[0, layers.length - 1]
              .map((layer) => pointsOf([{ x: chosen.col, y: chosen.row }], layer))
              .join(' ')}
          />
        )}
      </svg>
      <svg class="board-drawing layers-marks" viewBox={viewBox} aria-hidden="true">
        {spots.map(({ serial, layer, row, col }) => {
          const look =
            serial === chosen?.serial ? 'overlay-chosen' : lit.includes(serial) && 'overlay-lit';
          return (
            look &&
            !busy.value && (
              <polygon
                key={`${serial} ${layer}`}
                class={look}
                points={square(col, row, layers.indexOf(layer))}
              />
            )
          );
        })}
      </svg>
      <div
        class="layers"
        lang="en"
        role="application"
        aria-label="The board’s layers. Arrow keys turn them"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys.
        tabIndex={0}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          drag.current = { from: spotOf(event), angles, moved: false };
        }}
        onPointerMove={(event) => {
          const [grip, at] = [drag.current, spotOf(event)];
          if (!grip) return;
          grip.moved ||= distance(grip.from, at) > CLICK;
          if (grip.moved) turnBy(grip.angles, { x: at.x - grip.from.x, y: at.y - grip.from.y });
        }}
        onPointerUp={(event) => drag.current?.moved === false && pick(spotOf(event))}
        onLostPointerCapture={() => {
          drag.current = null;
        }}
        onKeyDown={(event) => {
          if (!KEYS[event.key]) return;
          event.preventDefault();
          turnBy(angles, KEYS[event.key]);
        }}
      >
        {layers.map((name, layer) => (
          <span
            key={name}
            style={{ '--y': orbit.project((cols - 1) / 2, (rows - 1) / 2, layer).y }}
          >
            {name}
          </span>
        ))}
        <small>Drag to turn, click to pick</small>
      </div>
    </>
  );
}
