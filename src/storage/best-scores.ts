import * as v from 'valibot';
import { beats, type League, type RankedResult } from '../replay/ranking';
import { localValue } from './local';

const figure = v.fallback(v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))), undefined);
const table = v.fallback(v.record(v.string(), figure), {});
const schema = v.object({ unassisted: table, assisted: table });

export type BestScores = Record<'unassisted' | 'assisted', Record<League, number | undefined>>;

export const readBestScores = (stored: Record<string, unknown>): BestScores =>
  v.parse(schema, stored);

export const bestScores = localValue('best-scores', readBestScores);

/** Keeps a result if it is the best of its kind so far, and says whether it is. */
export function submitResult({ league, figure, assisted }: RankedResult): boolean {
  const kind = assisted ? 'assisted' : 'unassisted';
  let isBest = false;
  bestScores.update((current) => {
    isBest = beats(league, figure, current[kind][league]);
    return isBest ? { ...current, [kind]: { ...current[kind], [league]: figure } } : current;
  });
  return isBest;
}
