import * as v from 'valibot';
import { Collection } from '../collection';
import { time } from '../fields';
import { splitCardId } from '../games/save';
import { highest } from '../ranks';

const tried = v.object({
  /** Of the challenge's link, which is the only place where the rival's game is kept. */
  code: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  began: time,
});

/** Which of your games were played against which challenge, under `<challenge>/<row of the game>`. */
export const challengeTries = new Collection<v.InferOutput<typeof tried>>({
  name: 'challenges.tries',
  key: v.pipe(v.string(), v.regex(/^\w+\/[\w-]+$/)),
  schema: tried,
  merge: highest(({ began }) => [began]),
});

export const tryKey = (challenge: string, gameId: string): string =>
  `${challenge}/${splitCardId(gameId).row}`;

/** The address of the challenge that a game answers. A daily game can answer several, and gives the latest. */
export function challengeOf(gameId: string): string | undefined {
  const [latest] = [...challengeTries.all]
    .filter(([key]) => key.endsWith(tryKey('', gameId)))
    .sort(([, a], [, b]) => b.began - a.began);
  return latest && `#/challenge/${latest[1].code}`;
}
