import * as v from 'valibot';
import { beats, type RankedResult } from '../../replay/ranking';
import { Collection } from '../collection';
import { count } from '../fields';

const table = (name: string): Collection<number> =>
  new Collection({
    name: `bestScores.${name}`,
    key: v.pipe(v.string(), v.regex(/^[a-z]+(-\w+)?$/)),
    schema: count,
    merge: (a, b, league) => (beats(league, b, a) ? b : a),
  });

/** The best figure in each league. */
export const bestScores = { unassisted: table('unassisted'), assisted: table('assisted') };

/** Keeps a result if it is the best of its kind so far, and says whether it is. */
export const submitResult = ({ league, figure, assisted }: RankedResult): boolean =>
  bestScores[assisted ? 'assisted' : 'unassisted'].add(league, figure);
