import './timeline.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Verdict } from '../../bot/grading';
import { formatNumber } from '../../page/words';
import type { MoveNode } from '../../replay/tree';
import type { Coach } from '../coach/coach';
import { GradeBadge, isFault } from '../coach/grades';
import type { ReplayController } from './replay-controller';

const MOST_POINTS = 240;
const MOST_MARKS = 40;
const MOST_FAULTS = 6;
const LONG_CASCADE = 3;
/** A scrub that ends this close to a whole move, as a share of the slider, lands on it. */
const SNAP = 0.003;

export type Highlight = 'combo' | 'special' | 'cascade';

function highlightOf({ summary }: MoveNode): Highlight | null {
  if (summary.combo) return 'combo';
  if (summary.crafted.length > 0) return 'special';
  return summary.waves >= LONG_CASCADE ? 'cascade' : null;
}

interface GraphProps {
  readonly line: readonly MoveNode[];
  readonly verdicts: ReadonlyMap<MoveNode, Verdict>;
}

function Graph({ line, verdicts }: GraphProps): JSX.Element {
  const last = line[line.length - 1];
  const x = (node: MoveNode): number => (100 * node.ply) / Math.max(1, last.ply);
  const y = (node: MoveNode): number => 96 - (84 * node.score) / Math.max(1, last.score);
  const stride = Math.ceil(line.length / MOST_POINTS);
  const points = line
    .filter((node) => node.ply % stride === 0 || node === last)
    .map((node) => `${x(node)},${y(node)}`)
    .join(' ');
  const marks = line
    .filter(highlightOf)
    .sort((a, b) => b.summary.points - a.summary.points)
    .slice(0, MOST_MARKS);
  const faults = [...verdicts]
    .filter(([node, verdict]) => line[node.ply] === node && isFault(verdict))
    .sort(([, a], [, b]) => b.loss - a.loss)
    .slice(0, MOST_FAULTS)
    .reverse();

  return (
    <div class="timeline-graph" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${points} 100,100`} />
        <polyline points={points} />
      </svg>
      {marks.map((node) => (
        <i
          key={node.ply}
          class={`mark mark-${highlightOf(node)}`}
          style={{ left: `${x(node)}%`, top: `${y(node)}%` }}
        />
      ))}
      {/* Each stands where its choice was made, one move before its result. */}
      {faults.map(([{ ply }, { grade }]) => (
        <span key={ply} class="timeline-fault" style={{ left: `${x(line[ply - 1])}%` }}>
          <GradeBadge grade={grade} />
        </span>
      ))}
    </div>
  );
}

/** The score graph, which is also the slider that scrubs through the game. */
export function Timeline({
  controller,
  coach,
}: {
  controller: ReplayController;
  coach: Coach;
}): JSX.Element {
  const { line, length } = controller.replay;
  const position = controller.position.value;
  controller.revision.value;
  const verdicts = coach.verdicts.value;
  const graph = useMemo(
    () => <Graph line={line} verdicts={verdicts} />,
    [line[length], length, verdicts],
  );
  const where = `Move ${formatNumber(Math.ceil(position))} of ${formatNumber(length)}`;

  function scrub(value: number): void {
    const whole = Math.round(value);
    controller.act((replay) => {
      replay.pause();
      replay.seek(Math.abs(value - whole) <= length * SNAP ? whole : value);
    });
  }

  // The slider's own steps are far finer than a move.
  function onKeyDown(event: KeyboardEvent): void {
    const direction = /Right|Up$/.test(event.key) ? 1 : -1;
    if (event.key.startsWith('Page')) scrub(Math.round(position) + direction * 10);
    else if (!event.key.startsWith('Arrow') || event.altKey) return;
    else
      controller.act((replay) =>
        event.shiftKey ? replay.stepWave(direction) : replay.stepMove(direction),
      );
    event.preventDefault();
  }

  return (
    <div class="timeline">
      {graph}
      <p class="timeline-legend" aria-hidden="true">
        <strong>{where}</strong>
        {(['special', 'combo', 'cascade'] as const).map((kind) => (
          <span key={kind}>
            <i class={`mark mark-${kind}`} />
            {kind}
          </span>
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
