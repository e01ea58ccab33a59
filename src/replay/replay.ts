import { type GameRecord, mainLine } from './record';
import { type MoveNode, pathTo, timeUsed } from './tree';

/** How long a move's animation lasts and when its waves begin, in seconds. */
export interface Timing {
  readonly duration: number;
  readonly waves: readonly number[];
}

export type Pacing = 'even' | 'recorded';

const EVEN_PAUSE = 0.6;
const SHORTEST_PAUSE = 0.15;
/** Nobody wants to sit through the player's tea break. */
const LONGEST_PAUSE = 10;
/** Even moves that were made at the same instant are shown one after the other. */
const SHORTEST_MOVE = 0.02;
const REWIND_TIME = 0.3;
/** A step further than this many moves from the picture skips the animations in between. */
const MOST_ANIMATED = 2;
const EPSILON = 1e-6;

/** Where a viewer stands in a game, and how that changes with time. It never alters the game. */
export class Replay {
  /** From the root to the end of the branch being watched. */
  line: MoveNode[];
  /** 3 is the board after three moves; 3.5 is halfway through the animation of the fourth. */
  position = 0;
  playing = false;
  speed = 1;
  pacing: Pacing = 'even';
  /** A step stops just before such a move, where there is something to be said about it. */
  isStudied: (move: MoveNode) => boolean = () => false;

  /** Where a step is heading. */
  private goal: number | null = null;
  /** At rest, the move in question is the coming one. */
  private poised = false;
  /** How long the board has rested before the coming move. */
  private waited = 0;
  /** The child last visited at each fork, so that going forward returns to the branch just left. */
  private readonly visited = new WeakMap<MoveNode, MoveNode>();

  constructor(
    readonly record: GameRecord,
    private readonly timingOf: (node: MoveNode) => Timing,
  ) {
    this.line = mainLine(record);
    if (record.setup.rules.timeLimit) this.pacing = 'recorded';
  }

  get length(): number {
    return this.line.length - 1;
  }

  /** The last position that has been reached in full. */
  get node(): MoveNode {
    return this.line[Math.floor(this.position)];
  }

  /** The move that is playing, or would play next. */
  get next(): MoveNode | undefined {
    return this.line[Math.floor(this.position) + 1];
  }

  /** The board is as it was before `current`, and not after it. */
  get isPoised(): boolean {
    return this.poised && Number.isInteger(this.position) && this.position < this.length;
  }

  /** The move in question: the one that is playing, was just played, or is poised. At the start, the root. */
  get current(): MoveNode {
    return this.line[Math.ceil(this.position) + Number(this.isPoised)];
  }

  /** Where the player stands, if this line goes on from there with moves that were undone. */
  get standing(): MoveNode | null {
    const { position } = this.record;
    return position.ply < this.length && this.line[position.ply] === position ? position : null;
  }

  get moving(): boolean {
    return this.playing || this.goal !== null;
  }

  /** Where the viewer will stand once the step under way is over. */
  get heading(): number {
    return this.goal ?? this.position;
  }

  /** What the player's clock showed at this moment, in seconds used. */
  get elapsed(): number {
    const ply = Math.ceil(this.position);
    const node = this.line[ply];
    const share = 1 - (ply - this.position);
    const since =
      (node.parent ? share * this.realLengthOf(ply) : 0) + (share < 1 ? 0 : this.waited);
    const thought = (this.line[ply + 1]?.thinkMs ?? 0) / 1000;
    return timeUsed(node) / 1000 + Math.min(since, thought);
  }

  seek(position: number): void {
    this.position = Math.min(this.length, Math.max(0, position));
    this.goal = null;
    this.poised = false;
    this.waited = 0;
  }

  /** Goes to the board before a move in any line, with that move in question. */
  poise(move: MoveNode): void {
    this.visit(move);
    this.seek(move.ply - 1);
    this.poised = move.ply > 0;
  }

  /** Goes to a node in any line, and follows that line from then on. */
  visit(node: MoveNode): void {
    this.line = pathTo(node);
    for (const step of this.line)
      if (step.parent && step.parent.children.length > 1) this.visited.set(step.parent, step);
    for (let end = node; end.children.length > 0 && end !== this.record.finishedAt; ) {
      const last = this.visited.get(end);
      end = last && end.children.includes(last) ? last : end.children[0];
      this.line.push(end);
    }
    this.playing = false;
    this.seek(node.ply);
  }

  /** Back to the main line, at the fork where the present one left it. */
  returnToMainLine(): void {
    const main = mainLine(this.record);
    const fork = this.line.findLastIndex((node, ply) => node === main[ply]);
    const position = Math.min(Math.floor(this.position), fork);
    this.visit(main[main.length - 1]);
    this.seek(position);
  }

  play(): void {
    if (this.heading >= this.length) this.seek(0);
    this.goal = null;
    this.poised = false;
    this.playing = this.length > 0;
  }

  pause(): void {
    this.playing = false;
  }

  stepMove(direction: 1 | -1): void {
    const from = this.heading;
    const stopsAt = (ply: number): boolean =>
      ply >= 0 && ply < this.length && this.isStudied(this.line[ply + 1]);
    const staysPut = direction > 0 && !this.poised && Number.isInteger(from) && stopsAt(from);
    const goal = staysPut ? from : direction > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1;
    this.head(goal);
    this.poised = stopsAt(goal);
  }

  /** To the next moment at which a wave is about to clear, or the move is over. */
  stepWave(direction: 1 | -1): void {
    const from = this.heading;
    const ply = direction > 0 ? Math.floor(from) : Math.ceil(from) - 1;
    const node = this.line[ply + 1];
    if (!node || ply < 0) return;
    const { duration, waves } = this.timingOf(node);
    const stops = [0, ...waves, duration].map((time) => ply + time / duration);
    const stop =
      direction > 0
        ? stops.find((at) => at > from + EPSILON)
        : stops.findLast((at) => at < from - EPSILON);
    this.head(stop ?? ply + Math.max(0, direction));
  }

  advance(seconds: number): void {
    for (let left = seconds; left > EPSILON && this.moving; ) {
      if (this.goal !== null) left = this.travel(this.goal, left);
      else if (this.position >= this.length) this.playing = false;
      else {
        const from = this.position;
        left = this.travel(Math.floor(from) + 1, this.wait(left));
        // What was undone plays only when it is asked for.
        if (this.position > from && this.position === this.standing?.ply) this.playing = false;
      }
    }
    if (this.position >= this.length) this.playing = false;
  }

  private head(goal: number): void {
    this.playing = false;
    this.poised = false;
    this.waited = 0;
    this.goal = Math.min(this.length, Math.max(0, goal));
    if (Math.abs(this.goal - this.position) > MOST_ANIMATED) {
      this.position = Math.round(this.goal - Math.sign(this.goal - this.position));
    }
    if (this.goal === this.position) this.goal = null;
  }

  /** Spends time on the pause before a move, and returns what is left. */
  private wait(seconds: number): number {
    if (!Number.isInteger(this.position)) return seconds;
    const spent = Math.min(seconds, Math.max(0, this.pauseBeforeNext() - this.waited) / this.speed);
    this.waited += spent * this.speed;
    return seconds - spent;
  }

  private pauseBeforeNext(): number {
    const { node, next } = this;
    if (this.pacing === 'even' || next?.thinkMs == null) return EVEN_PAUSE;
    // The player's clock ran during the previous move's animation too.
    const idle = next.thinkMs / 1000 - (node.parent ? this.timingOf(node).duration : 0);
    if (this.inRealTime) return Math.max(0, idle);
    return Math.min(LONGEST_PAUSE, Math.max(SHORTEST_PAUSE, idle));
  }

  /** A timed game is played back just as it went, without a pause cut short or a move waiting its turn. */
  private get inRealTime(): boolean {
    return this.playing && this.pacing === 'recorded' && Boolean(this.record.setup.rules.timeLimit);
  }

  /** A move's animation was hurried if the player made the next one before it was over. */
  private realLengthOf(ply: number): number {
    const untilNext = (this.line[ply + 1]?.thinkMs ?? Infinity) / 1000;
    return Math.min(this.timingOf(this.line[ply]).duration, Math.max(SHORTEST_MOVE, untilNext));
  }

  /** Moves toward `goal`, no further than the end of one move, and returns the time left. */
  private travel(goal: number, seconds: number): number {
    if (seconds <= 0) return 0;
    const forwards = goal > this.position;
    const ply = forwards ? Math.floor(this.position) : Math.ceil(this.position) - 1;
    const stop = forwards ? Math.min(goal, ply + 1) : Math.max(goal, ply);
    const lengthOf = (move: number): number =>
      this.inRealTime ? this.realLengthOf(move) : this.timingOf(this.line[move]).duration;
    const duration = forwards ? lengthOf(ply + 1) : REWIND_TIME;
    const movesPerSecond = (this.speed * (stop === goal ? 1 : 4)) / duration;

    const needed = Math.abs(stop - this.position) / movesPerSecond;
    if (needed > seconds) {
      this.position += (forwards ? 1 : -1) * seconds * movesPerSecond;
      return 0;
    }
    this.position = stop;
    this.waited = 0;
    if (stop === this.goal) this.goal = null;
    return seconds - needed;
  }
}
