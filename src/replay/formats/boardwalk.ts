import type { Level } from '../../game/level';
import { withPlace } from '../../game/refusal';
import { readLevelFile } from './level-file';

const FILES = import.meta.glob('../../../assets/levels/*.json', { eager: true, import: 'default' });

/** The campaign, in the order of its files' names. */
export const BOARDWALK: readonly Level[] = Object.keys(FILES)
  .sort()
  .map((path, index) => withPlace({ source: path }, () => readLevelFile(FILES[path], index + 1)));
