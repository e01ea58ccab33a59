import type { Grid } from '../../rules/grid';
import { makeBoard } from '../../rules/notation';
import type { Standing } from '../../rules/outcome';
import { hashText } from '../../rules/random';

/** Eight hex digits that stand for a position. Saved files hold one, so its recipe is fixed. */
export function checksumOf(grid: Grid, { score, moves }: Standing): string {
  const text = `${makeBoard(grid).join('/')};${score};${moves}`;
  return hashText(text).toString(16).padStart(8, '0');
}
