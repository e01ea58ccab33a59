import { bonusPace } from '../view/motion/player';

// What a clip shows at each moment. All times are in seconds.

/** Of one move's animation. */
export interface Timing {
  readonly duration: number;
  readonly bonusAt: number | null;
}

/** The first and the last move, counted from 1. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface Shot {
  readonly move: number;
  readonly start: number;
  readonly timing: Timing;
}

export interface Plan {
  readonly shots: readonly Shot[];
  readonly speed: number;
  /** When the card with the game's result appears, if the clip goes that far. */
  readonly resultAt: number | null;
  readonly seconds: number;
}

export const SPEEDS = [1, 2, 4];

/** The board rests before the first move, between moves and after the last. */
const LEAD = 0.5;
const PAUSE = 0.3;
const TAIL = 0.8;
/** The result stays long enough to be read. */
const RESULT = 2;

/** `range` with one end moved. The other gives way, and both stay within a game of `length` moves. */
export function moveEnd(range: Range, end: keyof Range, move: number, length: number): Range {
  const at = Math.min(length, Math.max(1, Math.round(move) || 1));
  return end === 'from'
    ? { from: at, to: Math.max(at, range.to) }
    : { from: Math.min(at, range.from), to: at };
}

/** How long an animation takes to reach `time`. A bonus is hurried, as it is in the game. */
function timeToReach({ duration, bonusAt }: Timing, time: number): number {
  if (bonusAt === null || time <= bonusAt) return time;
  return bonusAt + (time - bonusAt) / bonusPace(duration - bonusAt);
}

/** When the clip shows the moment `time` of a shot's animation. */
export const clipTimeOf = ({ speed }: Pick<Plan, 'speed'>, shot: Shot, time: number): number =>
  shot.start + timeToReach(shot.timing, time) / speed;

/** The move on show at `clipTime`, and how far its animation has got. */
export function momentAt({ shots, speed }: Plan, clipTime: number): { move: number; time: number } {
  const { move, start, timing } = shots.findLast(({ start }) => start <= clipTime) ?? shots[0];
  const { duration, bonusAt } = timing;
  const shown = Math.max(0, clipTime - start) * speed;
  const time =
    bonusAt === null || shown <= bonusAt
      ? shown
      : bonusAt + (shown - bonusAt) * bonusPace(duration - bonusAt);
  return { move, time: Math.min(duration, time) };
}

export interface Wish extends Range {
  /** Its last move ends the game. */
  readonly hasResult: boolean;
  /** The longest that it may be. */
  readonly limit: number;
}

/** Null if it would be too long, which is found out without timing the moves beyond the limit. */
export function planOf(
  { from, to, hasResult, limit }: Wish,
  speed: number,
  timingOf: (move: number) => Timing,
): Plan | null {
  if (((to - from) * PAUSE) / speed > limit) return null;
  const ending = hasResult ? PAUSE + RESULT : TAIL;
  const shots: Shot[] = [];
  let end = LEAD;
  for (let move = from; move <= to; move++) {
    const shot = { move, start: move === from ? end : end + PAUSE / speed, timing: timingOf(move) };
    shots.push(shot);
    end = clipTimeOf({ speed }, shot, shot.timing.duration);
    if (end + ending > limit) return null;
  }
  return { shots, speed, resultAt: hasResult ? end + PAUSE : null, seconds: end + ending };
}

/** The slowest speed at which it is short enough, if there is one. */
export const speedThatFits = (wish: Wish, timingOf: (move: number) => Timing): number | undefined =>
  SPEEDS.find((speed) => planOf(wish, speed, timingOf));

export const frameCount = ({ seconds }: Plan, rate: number): number => Math.ceil(seconds * rate);
