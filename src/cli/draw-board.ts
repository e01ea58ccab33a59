/** Rows of pieces in aligned columns, with the letters and numbers of the cells around them. */
export function drawBoard(board: readonly string[]): string[] {
  const rows = board.map((row) => row.split(' '));
  const letters = rows[0].map((_, col) => String.fromCharCode(97 + col));
  return [letters, ...rows].map((cells, row) =>
    `${String(row || '').padStart(4)}  ${cells.map((cell) => cell.padEnd(3)).join('')}`.trimEnd(),
  );
}
