import './schedule.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { SystemName } from '../../game/schedule';
import { systemBreakpoints } from '../breakpoints';
import type { TabProps } from '../panel';
import { tab } from '../preferences';
import { reveal } from '../reveal';
import { layOutSchedule, NODE, pathThrough, WAITING } from './layout';

/** The schedule as a graph, with the way that this move has taken through it. */
export function ScheduleTab({ inspection }: TabProps): JSX.Element {
  const { stepper, ruleset } = inspection;
  const { left, width, height, nodes, edges } = useMemo(() => layOutSchedule(ruleset), [ruleset]);
  const next = inspection.frame.value.snapshot.next ?? WAITING;
  const taken = stepper.frames
    .slice(1)
    .map(({ system, snapshot }) => `${system} ${snapshot.next ?? WAITING}`);
  const current = useRef<SVGGElement>(null);
  useLayoutEffect(() => reveal(current.current), [next]);

  function showSource(name: string): void {
    if (name === WAITING) return;
    inspection.sourceOf.value = name as SystemName;
    tab.value = 'Source';
  }

  return (
    <svg
      class="schedule"
      viewBox={`${left} 0 ${width} ${height}`}
      style={{ '--width': width }}
      role="img"
      aria-label="The schedule as a graph. The Systems tab has the same in words"
    >
      {['ahead', 'taken'].map((look) => (
        <marker
          key={look}
          id={`tip-${look}`}
          class={`edge-${look}`}
          viewBox="0 0 6 6"
          refX="5"
          refY="3"
          markerWidth="6"
          markerHeight="6"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0 6 3 0 6z" />
        </marker>
      ))}
      {edges.map(({ from, to, outcome, points, label }) => {
        const times = taken.filter((each) => each === `${from} ${to}`).length;
        const look = times > 0 ? 'taken' : 'ahead';
        return (
          <g key={`${from} ${outcome}`} class={`edge edge-${look}`} data-edge={`${from} ${to}`}>
            <path d={pathThrough(points)} marker-end={`url(#tip-${look})`} />
            {outcome && (
              <text x={label.x} y={label.y}>
                {outcome}
              </text>
            )}
          </g>
        );
      })}
      {nodes.map(({ name, x, y }) => {
        const stats = stepper.stats.get(name as SystemName);
        const hasRun = stepper.frames.some(({ system }) => system === name);
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: a short cut; the Source tab has its own list.
          <g
            key={name}
            ref={name === next ? current : undefined}
            class={`node ${name === next ? 'node-next' : hasRun ? 'node-run' : ''}`}
            transform={`translate(${x - NODE.width / 2} ${y})`}
            onClick={() => showSource(name)}
          >
            <rect y={-NODE.height / 2} {...NODE} rx={name === WAITING ? 12 : 7} />
            {systemBreakpoints.value.has(name as SystemName) && <circle r="5" />}
            <text x="8">{name === WAITING ? 'waiting for a move' : name}</text>
            <text class="node-figures" x={NODE.width - 6}>
              {stats && `${stats.runs}× ${stats.totalMs.toFixed(1)} ms`}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
