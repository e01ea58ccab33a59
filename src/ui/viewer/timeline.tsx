import { MapPin } from 'lucide';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Verdict } from '../../bot/grading';
import { Icon } from '../../page/widgets/icon';
import { goalsMetAt } from '../../replay/challenge';
import type { GameRecord } from '../../replay/record';
import type { MoveNode } from '../../replay/tree';
import type { Coach } from '../coach/coach';
import { GradeBadge, worstFirst } from '../coach/grades';
import { moveNumber } from './action-words';
import { t } from './messages/controls';
import { t as highlights } from './messages/highlights';
import type { ReplayController } from './replay-controller';
import { Scrubber, snapped, thinned } from './scrubber';

const MOST_MARKS = 40;
const MOST_FAULTS = 6;
const LONG_CASCADE = 3;
/** Half the width of a fault's badge, as a share of the slider. */
const BADGE_REACH = 0.02;

export type Highlight = 'combo' | 'special' | 'cascade';

function highlightOf({ summary }: MoveNode): Highlight | null {
  if (summary.combo) return 'combo';
  if (summary.crafted.length > 0) return 'special';
  return summary.waves >= LONG_CASCADE ? 'cascade' : null;
}

/** How high the graph stands at a move, from 0 to 1: by the score, or in a puzzle by the goals met. */
const heightsOf = (record: GameRecord, last: MoveNode): ((node: MoveNode) => number) =>
  record.setup.level?.puzzle
    ? (node) => goalsMetAt(record, node)
    : (node) => node.score / Math.max(1, last.score);

interface GraphProps {
  readonly record: GameRecord;
  readonly line: readonly MoveNode[];
  readonly faults: readonly (readonly [MoveNode, Verdict])[];
  readonly standing: MoveNode | null;
}

function Graph({ record, line, faults, standing }: GraphProps): JSX.Element {
  const last = line[line.length - 1];
  const x = (node: MoveNode): number => (100 * node.ply) / Math.max(1, last.ply);
  const heightOf = heightsOf(record, last);
  const y = (node: MoveNode): number => 96 - 84 * heightOf(node);
  const pointsOf = (nodes: readonly MoveNode[]): string =>
    thinned(nodes, line.length)
      .map((node) => `${x(node)},${y(node)}`)
      .join(' ');
  const end = standing ?? last;
  const points = pointsOf(line.slice(0, end.ply + 1));
  const marks = line
    .filter(highlightOf)
    .sort((a, b) => b.summary.points - a.summary.points)
    .slice(0, MOST_MARKS);

  return (
    <div class="timeline-graph" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${points} ${x(end)},100`} />
        <polyline points={points} />
        {standing && <polyline class="timeline-undone" points={pointsOf(line.slice(end.ply))} />}
      </svg>
      {marks.map((node) => (
        <i
          key={node.ply}
          class={`mark mark-${highlightOf(node)}`}
          style={{ left: `${x(node)}%`, top: `${y(node)}%` }}
        />
      ))}
      {standing && (
        <span class="timeline-standing" style={{ left: `${x(standing)}%` }}>
          <Icon shape={MapPin} />
        </span>
      )}
      {faults.toReversed().map(([node, { grade }]) => (
        <span
          key={node.ply}
          class="timeline-fault"
          style={{ left: `${(x(line[node.ply - 1]) + x(node)) / 2}%` }}
        >
          <GradeBadge grade={grade} />
        </span>
      ))}
    </div>
  );
}

/** A replay's score graph, with its highlights and its worst faults. */
export function Timeline({
  controller,
  coach,
}: {
  controller: ReplayController;
  coach: Coach;
}): JSX.Element {
  const { line, length, current, standing } = controller.replay;
  const position = controller.position.value;
  controller.revision.value;
  const verdicts = coach.verdicts.value;
  const faults = useMemo(
    () =>
      worstFirst([...verdicts].filter(([node]) => line[node.ply] === node)).slice(0, MOST_FAULTS),
    [line[length], verdicts],
  );
  const graph = useMemo(
    () => <Graph record={controller.record} line={line} faults={faults} standing={standing} />,
    [faults, standing],
  );

  function scrub(value: number): void {
    controller.act((replay) => {
      replay.pause();
      replay.seek(snapped(value, length));
    });
  }

  /** Letting go on a fault's badge chooses that move. */
  function release(value: number): void {
    const distance = ([{ ply }]: (typeof faults)[number]): number => Math.abs(ply - 0.5 - value);
    const [nearest] = faults.toSorted((a, b) => distance(a) - distance(b));
    if (
      nearest &&
      !Number.isInteger(value) &&
      distance(nearest) < Math.max(0.5, length * BADGE_REACH)
    )
      controller.act((replay) => replay.poise(nearest[0]));
  }

  return (
    <Scrubber
      graph={graph}
      position={position}
      length={length}
      where={t.moveOf({ at: moveNumber(current), last: moveNumber(line[length]) })}
      isPuzzle={controller.record.setup.level?.puzzle}
      onScrub={scrub}
      onRelease={release}
      onStep={(direction, isFine) =>
        controller.act((replay) =>
          isFine ? replay.stepWave(direction) : replay.stepMove(direction),
        )
      }
      onPage={(moves) => scrub(Math.round(position) + moves)}
    >
      {(['special', 'combo', 'cascade'] as const).map((kind) => (
        <span key={kind}>
          <i class={`mark mark-${kind}`} />
          {highlights[kind]()}
        </span>
      ))}
    </Scrubber>
  );
}
