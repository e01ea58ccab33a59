import { formatNumber } from '../../language/format';
import { capitalise } from '../../page/words';
import { type Day, MEDALS, medalOf, scoreToBeat } from '../../storage/progress/daily-log';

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
export function stripOf(scores: readonly number[]): string[] {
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
      ...(medal ? [`${MEDAL_SIGNS[medal]} ${capitalise(medal)}`] : []),
      ...(assisted ? ['(assisted)'] : []),
    ].join(' '),
    ...stripOf(scores),
    ...(streak > 1 ? [`${streak} days in a row`] : []),
    `${page}#/daily/${date}`,
  ].join('\n');
}

/** The medal of a day's first attempt, or how near it came to one. `shown` may be a later attempt's score. */
export function describeMedal(day: Day, shown = day.result?.score): string {
  const medal = medalOf(day);
  if (shown !== day.result?.score) return medal ? `You keep your ${medal}` : 'Just for practice';
  if (medal) return `${capitalise(medal)} medal!`;
  const least = scoreToBeat(day, MEDALS[0]);
  if (least === undefined) return 'The rivals are playing…';
  return `${formatNumber(least - (day.result?.score ?? 0))} short of bronze`;
}

const PRAISE = [null, 'One bot beaten!', 'Two bots beaten!', 'All bots beaten!'];

export function praiseOf(score: number, day: Day = { onTheDay: false }): string | null {
  return PRAISE[MEDALS.filter((medal) => score >= (scoreToBeat(day, medal) ?? Infinity)).length];
}

const MINUTE_MS = 60_000;

/** The time until the player's next midnight, rounded up to a minute. */
export function describeWait(now: Date): string {
  const minutes = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  return [hours > 0 && `${hours} h`, minutes % 60 > 0 && `${minutes % 60} min`]
    .filter(Boolean)
    .join(' ');
}

export const untilNextMinute = (now: Date): number => MINUTE_MS - (now.getTime() % MINUTE_MS);
