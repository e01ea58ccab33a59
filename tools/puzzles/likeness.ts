import type { Grid } from '../../src/game/grid';

/**
 * The same text for two boards if one is the other mirrored or recoloured. Syrup, belts, pipes and
 * goals are left out, so a board is not used again with those changed either.
 */
export function likenessOf({ cols, pieces }: Grid): string {
  const mirrored = pieces.map((_, cell) => pieces[cell + cols - 1 - 2 * (cell % cols)]);
  const [first] = [pieces, mirrored].map(numberColours).sort();
  return `${cols}: ${first}`;
}

function numberColours(pieces: readonly string[]): string {
  const text = pieces.join(' ');
  const colours = [...new Set(text.match(/[ROYGBP]/g))];
  return text.replace(/[ROYGBP]/g, (colour) => `<${colours.indexOf(colour)}>`);
}
