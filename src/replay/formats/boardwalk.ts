import type { Level } from '../../game/level';
import { withPlace } from '../../game/refusal';
import { readLevelFile } from './level-file';

const FILES = import.meta.glob('../../../assets/levels/*.json', { eager: true, import: 'default' });

const numberIn = (path: string): number => Number.parseInt(path.replace(/.*\//, ''), 10);

const PATHS = Object.keys(FILES).sort((a, b) => numberIn(a) - numberIn(b));

/** The campaign, in the order of the numbers that begin its files' names. */
export const BOARDWALK: readonly Level[] = PATHS.map((path, index) =>
  withPlace({ source: path }, () => readLevelFile(FILES[path], index + 1)),
);

/** A hard level's file is named as in `48-name.hard.json`. */
export const isHard = (number: number): boolean =>
  PATHS[number - 1]?.endsWith('.hard.json') ?? false;

/** By number, the `keyOfLevel` of each form in which a level was released before it was changed. */
export const FORMER_FORMS: Readonly<Record<number, readonly string[]>> = {
  1: ['16teh5t0i56dty'],
  2: ['0pitaey17cxv0r'],
  3: ['0ojfyfq1gtjr0f'],
  4: ['17r7aqs0q85im2'],
  5: ['1u2lqmk02ximwj'],
  6: ['0f6g6ev1qsts2d'],
  7: ['18uxws51fa3gtf'],
  8: ['0s9dwsw06jjmmz'],
  9: ['01ru0o106piy9k'],
  10: ['0xphl5a1t45ooj'],
  12: ['0hq9med0ai7qon'],
  17: ['10zi2gm07gkxp8'],
  25: ['02hlw5f190m1xp'],
};
