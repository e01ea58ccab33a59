import { makeSquare, parseSquare } from '../../../game/cell-names';
import { type FieldDrawing, namesIn, unlessEmpty } from '../../../view/drawing';
import { t } from '../messages/look';

/** A belt that loses a cell falls into the stretches on either side of it. */
function cutOut(belts: readonly string[], goes: (name: string) => boolean): string[] {
  return belts.flatMap((belt) => {
    const names = namesIn(belt);
    if (!names.some(goes)) return belt;
    const stretches: string[][] = [[]];
    for (const name of names) {
      if (goes(name)) stretches.push([]);
      else stretches[stretches.length - 1].push(name);
    }
    return stretches.filter(({ length }) => length > 1).map((stretch) => stretch.join(' '));
  });
}

export const DRAWING: Omit<FieldDrawing<string[]>, 'props'> = {
  name: t.name,
  prompt: t.prompt,
  span: 'line',
  draw(belts = [], squares) {
    const drawn = squares.map(({ row, col }) => makeSquare(row, col));
    const before = belts.map(namesIn).find((names) => names.at(-1) === drawn[0]) ?? [];
    const goesOn =
      before.slice(1, -1).every((name) => !drawn.includes(name)) && drawn[1] !== before.at(-2);
    const names = [...new Set([...(goesOn ? before : []), ...drawn])];
    return [...cutOut(belts, (name) => names.includes(name)), names.join(' ')];
  },
  without: (belts, goes) => unlessEmpty(cutOut(belts, (name) => goes(parseSquare(name)))),
};
