import { parseLayout } from '../../src/game/board-text';
import { difficultyOf } from './difficulty';
import type { PuzzleFile } from './first-draft';
import { likenessOf } from './likeness';
import { findPuzzles, setupOf } from './search';
import { readOrder } from './themes';

/** A puzzle as it is shipped, with the order that found it. */
export interface Entry {
  readonly order: string;
  readonly fewest: number;
  readonly level: PuzzleFile;
}

/** How many to find, and whether to keep the easiest of them or the hardest. */
export interface Taste {
  readonly among: number;
  readonly keep: 'easiest' | 'hardest';
}

export const byDifficulty = (entries: readonly Entry[]): Entry[] =>
  entries
    .map((entry) => ({ entry, difficulty: difficultyOf(setupOf(entry.level), entry.fewest) }))
    .sort((a, b) => a.difficulty - b.difficulty)
    .map(({ entry }) => entry);

const likenessOfFile = ({ layout }: PuzzleFile): string => likenessOf(parseLayout(layout));

/** Fills orders, and never with a board that is like one that it has. */
export class Chooser {
  private readonly filled: Map<string, Entry>;
  private readonly taken: Set<string>;

  constructor(kept: readonly Entry[]) {
    this.filled = new Map(kept.map((entry) => [entry.order, entry]));
    this.taken = new Set(kept.map(({ level }) => likenessOfFile(level)));
  }

  /** Undefined if the search finds none. */
  fill(order: string, { among, keep }: Taste): Entry | undefined {
    const known = this.filled.get(order);
    if (known) return known;
    const fewest = readOrder(order).moves;
    const found: Entry[] = [];
    for (const level of findPuzzles(order)) {
      if (!this.taken.has(likenessOfFile(level))) found.push({ order, fewest, level });
      if (found.length === among) break;
    }
    const entry = byDifficulty(found).at(keep === 'easiest' ? 0 : -1);
    if (entry) this.taken.add(likenessOfFile(entry.level));
    return entry;
  }
}
