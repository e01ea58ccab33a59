import { goalsMetAt, hasTimes } from './challenge';
import type { GameRecord } from './record';
import { type MoveNode, pathTo } from './tree';

/** The rest after each turn, in seconds. */
const PAUSE = 0.35;
/** Even moves that were made at the same instant are shown one after the other. */
const SHORTEST_MOVE = 0.001;

/** What one board shows: so many seconds of a move's animation, or with null the board after it. */
export interface Moment {
  readonly node: MoveNode;
  readonly time: number | null;
}

/** A swap, with any other actions that follow it. Those before the first swap go with that. */
function turnsOf(line: readonly MoveNode[]): MoveNode[][] {
  const turns: MoveNode[][] = [[]];
  let hasSwap = false;
  for (const node of line.slice(1)) {
    const isSwap = node.action?.type === 'swap';
    if (isSwap && hasSwap) turns.push([]);
    hasSwap ||= isSwap;
    turns[turns.length - 1].push(node);
  }
  return turns;
}

/** When each action was taken, in seconds. The last of a game that ran out of time is at its limit. */
function startsOf(line: readonly MoveNode[], limit: number): number[] {
  let time = 0;
  return line.map(({ parent, thinkMs }) => {
    if (parent) time += Math.max(SHORTEST_MOVE, thinkMs === null ? limit - time : thinkMs / 1000);
    return time;
  });
}

/** Two games in step: second for second if both have their times, else move for move. */
export class Duel {
  readonly unit: 'move' | 'second';
  /** In that unit, as every position is. */
  readonly length: number;
  /** Where the clock runs out, or else the length. What a game fires after that plays on past it. */
  readonly limit: number;
  readonly isPuzzle: boolean;
  private readonly lines: MoveNode[][];
  private readonly turns: MoveNode[][][];
  private readonly starts: number[][];

  /** `durationOf` is the length of a move's animation on one side, in seconds. */
  constructor(
    private readonly records: readonly GameRecord[],
    private readonly durationOf: (side: number, node: MoveNode) => number,
  ) {
    const limit = records[0].setup.rules.timeLimit ?? 0;
    this.isPuzzle = Boolean(records[0].setup.level?.puzzle);
    this.lines = records.map(({ position }) => pathTo(position));
    this.turns = this.lines.map(turnsOf);
    this.starts = this.lines.map((line) => startsOf(line, limit));
    this.unit = records.every(hasTimes) ? 'second' : 'move';
    this.length = Math.max(
      ...records.map(({ position }, side) =>
        this.unit === 'move'
          ? this.turns[side].length
          : this.starts[side][position.ply] + (position.parent ? durationOf(side, position) : 0),
      ),
    );
    this.limit = this.unit === 'move' ? this.length : Math.min(limit, this.length);
  }

  /** A side's score at each position where it changes. For a puzzle it is the share of the goals met. */
  scoresOf(side: number): [position: number, score: number][] {
    const line = this.lines[side];
    const record = this.records[side];
    if (this.isPuzzle) return line.map((node) => [node.ply, goalsMetAt(record, node)]);
    if (this.unit === 'second')
      return line.map(({ ply, score }) => [this.starts[side][ply], score]);
    return [[line[0]], ...this.turns[side]].map((turn, at) => [at, turn.at(-1)?.score ?? 0]);
  }

  /** Where playing on for some seconds leads. */
  after(position: number, seconds: number): number {
    if (this.unit === 'second') return Math.min(this.length, position + seconds);
    let [at, left] = [position, seconds];
    while (at < this.length) {
      const turn = Math.floor(at);
      const needed = (turn + 1 - at) * this.secondsOf(turn);
      if (needed > left) return at + left / this.secondsOf(turn);
      [at, left] = [turn + 1, left - needed];
    }
    return this.length;
  }

  momentOf(side: number, position: number): Moment {
    const line = this.lines[side];
    const last = { node: line[line.length - 1], time: null };
    if (position >= this.length) return last;
    if (this.unit === 'second') return this.momentByClock(side, position);
    const turn = Math.floor(position);
    const nodes = this.turns[side][turn];
    if (!nodes?.length) return last;
    if (position === turn) return { node: line[nodes[0].ply - 1], time: null };
    let time = (position - turn) * this.secondsOf(turn);
    for (const node of nodes) {
      if (time < this.durationOf(side, node)) return { node, time };
      time -= this.durationOf(side, node);
    }
    return { node: nodes[nodes.length - 1], time: null };
  }

  /** A move's animation is hurried if the next move came before it was over. */
  private momentByClock(side: number, position: number): Moment {
    const starts = this.starts[side];
    const ply = starts.findLastIndex((start) => start <= position);
    const node = this.lines[side][ply];
    if (!node.parent) return { node, time: null };
    const duration = this.durationOf(side, node);
    const room = Math.min(duration, (starts[ply + 1] ?? Infinity) - starts[ply]);
    const share = (position - starts[ply]) / room;
    return { node, time: share < 1 ? share * duration : null };
  }

  /** A turn lasts until both boards have come to rest. */
  private secondsOf(turn: number): number {
    const lengths = this.turns.map((turns, side) =>
      (turns[turn] ?? []).reduce((sum, node) => sum + this.durationOf(side, node), 0),
    );
    return Math.max(...lengths) + PAUSE;
  }
}
