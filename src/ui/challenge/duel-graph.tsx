import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Duel } from '../../replay/duel';
import { t as controls } from '../viewer/messages/controls';
import { Scrubber, snapped, thinned } from '../viewer/scrubber';
import type { DuelController } from './duel-controller';
import { t } from './messages/duel';

function Lines({ duel }: { duel: Duel }): JSX.Element {
  const sides = [0, 1].map((side) => duel.scoresOf(side));
  const top = Math.max(1, ...sides.map((scores) => scores[scores.length - 1][1]));
  const lines = sides.map((scores) =>
    thinned(scores).map(([at, score]) => [(100 * at) / duel.length, 98 - (92 * score) / top]),
  );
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

/** Both scores on one graph, which scrubs through both games. */
export function DuelGraph({ controller, names }: GraphProps): JSX.Element {
  const { duel } = controller;
  const { length, unit } = duel;
  const position = controller.position.value;
  const lines = useMemo(() => <Lines duel={duel} />, [duel]);
  const last = Math.ceil(duel.limit);
  const at = Math.min(last, Math.ceil(position));
  return (
    <Scrubber
      graph={lines}
      position={position}
      length={length}
      where={unit === 'move' ? controls.moveOf({ at, last }) : t.secondOf({ at, last })}
      isPuzzle={duel.isPuzzle}
      onScrub={(to) => controller.seek(unit === 'move' ? snapped(to, length) : to)}
      onStep={(direction) => controller.step(direction)}
      onPage={(moves) => controller.step(moves)}
    >
      {names.map((name, side) => (
        <bdi key={side} class={`duel-key duel-side-${side}`}>
          {name}
        </bdi>
      ))}
    </Scrubber>
  );
}
