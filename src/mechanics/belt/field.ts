import { makeCell, parseCell } from '../../game/cell-names';
import { listOf, text } from '../../game/fields';
import { areAdjacent, type Cell, type Grid, HOLE, type Move } from '../../game/grid';
import type { LevelField } from '../../game/mechanic';
import { quoting, refusals, withPlace } from '../../game/refusal';
import { t } from './messages/rules';

/** Its cells, in the direction in which it runs. */
export type Belt = readonly Cell[];

declare module '../../game/level' {
  interface LevelOptions {
    belts: readonly Belt[];
  }
}

/** From each cell to the next, and from the last to the first. */
export const stepsOf = (belt: Belt): Move[] =>
  belt.map((from, index) => ({ from, to: belt[(index + 1) % belt.length] }));

const REFUSE = refusals({ ...t, notABelt: quoting(t.notABelt) });

function parseBelt(layout: Grid, text: string, taken: Set<Cell>): Belt {
  const belt = (text.match(/[^\s,>]+/g) ?? []).map((name) => parseCell(layout, name));
  if (belt.length < 2) throw REFUSE.notABelt({ text });
  for (const [index, at] of belt.entries()) {
    const cell = makeCell(layout, at);
    if (layout.pieces[at] === HOLE) throw REFUSE.beltOnHole({ cell }).at({ cells: [cell] });
    if (taken.has(at)) throw REFUSE.beltTwice({ cell }).at({ cells: [cell] });
    if (index > 0 && !areAdjacent(layout, belt[index - 1], at)) {
      const last = makeCell(layout, belt[index - 1]);
      throw REFUSE.beltBroken({ cell, last }).at({ cells: [last, cell] });
    }
    taken.add(at);
  }
  return belt;
}

export const BELTS_FIELD: LevelField<'belts', string[]> = {
  key: 'belts',
  schema: listOf(text(1000)),
  parse(texts, layout) {
    const taken = new Set<Cell>();
    const belts = texts.map((text, index) =>
      withPlace({ field: ['belts', index + 1] }, () => parseBelt(layout, text, taken)),
    );
    return belts.length > 0 ? belts : undefined;
  },
  write: (belts, size) => belts.map((belt) => belt.map((cell) => makeCell(size, cell)).join(' ')),
};
