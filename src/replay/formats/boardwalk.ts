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
