import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from '@dagrejs/dagre';
import type { Ruleset } from '../../game/ruleset';
import type { Point } from '../../view/pose';

/** The node that stands for a game at rest. */
export const WAITING = 'waiting';

export const NODE = { width: 128, height: 24 };
const MARGIN = 8;

export interface Edge {
  readonly from: string;
  readonly to: string;
  /** Empty where a system has only one. */
  readonly outcome: string;
  readonly points: readonly Point[];
  readonly label: Point;
}

export interface Drawing {
  readonly left: number;
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly (Point & { readonly name: string })[];
  readonly edges: readonly Edge[];
}

/** Lays out a game's schedule from the top down, in pixels. */
export function layOutSchedule({ schedule }: Ruleset): Drawing {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ ranksep: 14, nodesep: 8, edgesep: 10, marginx: MARGIN, marginy: 4 });
  const names = [...schedule.keys(), WAITING];
  for (const name of names) graph.setNode(name, { ...NODE });

  const links = [...schedule.values()].flatMap(({ name, exits }) =>
    exits.map(({ outcome, next }) => ({
      from: name,
      to: next?.name ?? WAITING,
      outcome: exits.length > 1 ? outcome : '',
    })),
  );
  for (const { from, to, outcome } of links) {
    // A heavy edge is kept short and straight, which puts a wave's systems in one column.
    const label = outcome
      ? { width: 6.5 * outcome.length, height: 10, labelpos: 'c' as const }
      : { weight: 10 };
    graph.setEdge(from, to, label, outcome);
  }
  layout(graph);

  const at = ({ x = 0, y = 0 }: Partial<Point>): Point => ({ x, y });
  const edges = links.map((link) => {
    const edge = graph.edge(link.from, link.to, link.outcome);
    return { ...link, points: edge.points ?? [], label: at(edge) };
  });
  // Dagre's own bounds leave out an edge that goes round the outside.
  const { width = 0, height = 0 } = graph.graph();
  const xs = edges.flatMap(({ points }) => points.map(({ x }) => x));
  const left = Math.min(0, Math.min(...xs) - MARGIN);
  const right = Math.max(width, Math.max(...xs) + MARGIN);
  const nodes = names.map((name) => ({ name, ...at(graph.node(name)) }));
  return { left, width: right - left, height, nodes, edges };
}

/** A line through points, with its corners rounded. */
export function pathThrough(points: readonly Point[]): string {
  const bends = points.slice(1, -1).map(({ x, y }, index) => {
    const next = points[index + 2];
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  const [first, second, last] = [points[0], points[1], points[points.length - 1]];
  return `M${first.x} ${first.y}L${(first.x + second.x) / 2} ${(first.y + second.y) / 2}${bends.join('')}L${last.x} ${last.y}`;
}
