import { formatNumber } from '../../language/format';
import { formatDate } from '../../storage/dates';
import { type Day, MEDALS, medalOf, scoreToBeat } from '../../storage/progress/daily-log';
import { t as medals } from './messages/medals';
import { t } from './messages/result';

/** "25 December". */
export const formatDay = (date: string): string =>
  formatDate(date, { day: 'numeric', month: 'long' });

const MEDAL_SIGNS = { bronze: '🥉', silver: '🥈', gold: '🥇' };

/** From the fewest points that a move needs for it. */
const SQUARES = [
  [500, '🟥'],
  [200, '🟧'],
  [60, '🟨'],
  [0, '⬜'],
] as const;
const SQUARES_IN_A_ROW = 5;

/** A square for each move, by its points alone, so that it names no cell and no colour of taffy. */
function stripOf(scores: readonly number[]): string[] {
  const squares = scores
    .slice(1)
    .map((score, move) => SQUARES.find(([least]) => score - scores[move] >= least)?.[1]);
  return Array.from({ length: Math.ceil(squares.length / SQUARES_IN_A_ROW) }, (_, row) =>
    squares.slice(row * SQUARES_IN_A_ROW, (row + 1) * SQUARES_IN_A_ROW).join(''),
  );
}

/** The first attempt, in a form that gives nothing of the board away. */
export function resultText(date: string, day: Day, streak: number, page: string): string {
  const { score = 0, stars = 0, assisted, scores = [] } = day.result ?? {};
  const medal = medalOf(day);
  return [
    `Taffy Tangle ${date}`,
    [
      '★'.repeat(stars).padEnd(3, '☆'),
      formatNumber(score),
      ...(medal ? [`${MEDAL_SIGNS[medal]} ${medals[medal]()}`] : []),
      ...(assisted ? [t.assisted()] : []),
    ].join(' '),
    ...stripOf(scores),
    ...(streak > 1 ? [t.inARow({ count: streak })] : []),
    `${page}#/daily/${date}`,
  ].join('\n');
}

/** The medal of a day's first attempt, or how near it came to one. `shown` may be a later attempt's score. */
export function describeMedal(day: Day, shown = day.result?.score): string {
  const medal = medalOf(day);
  if (shown !== day.result?.score) return medal ? t.kept({ medal }) : t.practice();
  if (medal) return t.won({ medal });
  const least = scoreToBeat(day, MEDALS[0]);
  if (least === undefined) return t.rivalsPlaying();
  return t.short({ points: least - (day.result?.score ?? 0) });
}

export function praiseOf(score: number, day: Day = { onTheDay: false }): string | null {
  const count = MEDALS.filter((medal) => score >= (scoreToBeat(day, medal) ?? Infinity)).length;
  return count > 0 ? t.beaten({ count }) : null;
}

const MINUTE_MS = 60_000;

/** The time until the player's next midnight, rounded up to a minute. */
export function describeWait(now: Date): string {
  const wait = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / MINUTE_MS);
  const [hours, minutes] = [Math.floor(wait / 60), wait % 60];
  if (hours === 0) return t.minutes({ minutes });
  return minutes === 0 ? t.hours({ hours }) : t.hoursAndMinutes({ hours, minutes });
}

export const untilNextMinute = (now: Date): number => MINUTE_MS - (now.getTime() % MINUTE_MS);
