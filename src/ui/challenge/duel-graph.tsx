import '../viewer/timeline.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../language/format';
import type { Duel } from '../../replay/duel';
import type { DuelController } from './duel-controller';

const MOST_POINTS = 240;
/** A scrub that ends this close to a whole move, as a share of the slider, lands on it. */
const SNAP = 0.003;

function Lines({ duel }: { duel: Duel }): JSX.Element {
  const sides = [0, 1].map((side) => duel.scoresOf(side));
  const top = Math.max(1, ...sides.map((scores) => scores[scores.length - 1][1]));
  const lines = sides.map((scores) => {
    const stride = Math.ceil(scores.length / MOST_POINTS);
    return scores
      .filter((_, index) => index % stride === 0 || index === scores.length - 1)
      .map(([at, score]) => [(100 * at) / duel.length, 98 - (92 * score) / top]);
  });
  return (
    <div class="timeline-graph" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {[1, 0].map((side) => (
          <g key={side} class={`duel-side-${side}`}>
            <polygon points={`0,100 ${lines[side].join(' ')} ${lines[side].at(-1)?.[0]},100`} />
            <polyline points={lines[side].join(' ')} />
          </g>
        ))}
      </svg>
      {lines.map((line, side) => {
        const [x, y] = line[line.length - 1];
        const place = { left: `${x}%`, top: `${y}%` };
        return <i key={side} class={`mark duel-end duel-side-${side}`} style={place} />;
      })}
    </div>
  );
}

interface GraphProps {
  readonly controller: DuelController;
  readonly names: readonly string[];
}

/** Both scores on one graph, which is also the slider that scrubs through both games. */
export function DuelGraph({ controller, names }: GraphProps): JSX.Element {
  const { duel } = controller;
  const { length, unit } = duel;
  const position = controller.position.value;
  const lines = useMemo(() => <Lines duel={duel} />, [duel]);
  const last = Math.ceil(duel.limit);
  const where = `${unit === 'move' ? 'Move' : 'Second'} ${formatNumber(Math.min(last, Math.ceil(position)))} of ${formatNumber(last)}`;

  function scrub(value: number): void {
    const whole = Math.round(value);
    controller.seek(unit === 'move' && Math.abs(value - whole) <= length * SNAP ? whole : value);
  }

  // The slider's own steps are far finer than a move.
  function onKeyDown(event: KeyboardEvent): void {
    if (!/^(Arrow|Page)/.test(event.key) || event.altKey) return;
    const direction = /Right|Up$/.test(event.key) ? 1 : -1;
    controller.step(direction * (event.key.startsWith('Page') ? 10 : 1));
    event.preventDefault();
  }

  return (
    <div class="timeline">
      {lines}
      <p class="timeline-legend" aria-hidden="true">
        <strong>
          {where}
          {duel.isPuzzle && ' · Goal'}
        </strong>
        {names.map((name, side) => (
          <bdi key={side} class={`duel-key duel-side-${side}`}>
            {name}
          </bdi>
        ))}
      </p>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={where}
        max={length}
        step="any"
        value={position}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
