import { sumOf } from '../bot/grading';
import type { GameResult } from './simulate-worker';

const PERCENTS = [5, 25, 50, 75, 95];
const MOST_BINS = 14;
const BAR_WIDTH = 40;

export interface Statistics {
  readonly games: number;
  readonly wins: number;
  readonly moves: number;
  readonly meanScore: number;
  readonly medianScore: number;
  /** Of the mean. */
  readonly standardError: number;
  readonly percentiles: Record<number, number>;
}

// Sorted, the figures do not depend on the order in which the games came in.
const scoresOf = (results: readonly GameResult[]): number[] =>
  results.map(({ score }) => score).sort((a, b) => a - b);
const round = (value: number): number => Math.round(value * 100) / 100;

function percentileOf(sorted: readonly number[], percent: number): number {
  const place = ((sorted.length - 1) * percent) / 100;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return round(below + (above - below) * (place % 1));
}

export function statisticsOf(results: readonly GameResult[]): Statistics {
  const scores = scoresOf(results);
  const games = scores.length;
  const mean = sumOf(scores) / games;
  const variance = sumOf(scores.map((score) => (score - mean) ** 2)) / Math.max(1, games - 1);
  return {
    games,
    wins: results.filter(({ won }) => won).length,
    moves: sumOf(results.map(({ moves }) => moves)),
    meanScore: round(mean),
    medianScore: percentileOf(scores, 50),
    standardError: round(Math.sqrt(variance / games)),
    percentiles: Object.fromEntries(
      PERCENTS.map((percent) => [percent, percentileOf(scores, percent)]),
    ),
  };
}

function histogramOf(scores: readonly number[]): string[] {
  const [least, most] = [scores[0], scores[scores.length - 1]];
  let width = 10;
  for (let step = 0; (most - least) / width >= MOST_BINS - 1; step++)
    width *= step % 3 === 1 ? 2.5 : 2;
  const first = Math.floor(least / width);
  const counts: number[] = Array(Math.floor(most / width) - first + 1).fill(0);
  for (const score of scores) counts[Math.floor(score / width) - first]++;
  const tallest = Math.max(...counts);
  return counts.map((count, bin) => {
    const bar = '#'.repeat(Math.ceil((BAR_WIDTH * count) / tallest));
    return `${String((first + bin) * width).padStart(9)}+ ${bar.padEnd(BAR_WIDTH)} ${count}`;
  });
}

export function describeStatistics(results: readonly GameResult[]): string {
  const { games, wins, moves, meanScore, standardError, percentiles } = statisticsOf(results);
  return [
    `games        ${games}`,
    `wins         ${wins} (${round((100 * wins) / games)}%)`,
    `moves        ${moves} (${round(moves / games)} a game)`,
    `mean score   ${Math.round(meanScore)} (standard error ${Math.round(standardError)})`,
    `percentiles  ${PERCENTS.map((percent) => `${percent}%: ${Math.round(percentiles[percent])}`).join('  ')}`,
    '',
    ...histogramOf(scoresOf(results)),
  ].join('\n');
}
