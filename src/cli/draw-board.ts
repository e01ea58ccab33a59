/** Rows of pieces in aligned columns, with the letters and numbers of the cells around them. */
export function drawBoard(board: readonly string[]): string[] {
  const rows = board.map((row) => row.split(' '));
  const letters = rows[0].map((_, col) => String.fromCharCode(97 + col));
  const width = Math.max(2, ...rows.flat().map((cell) => cell.length)) + 1;
  return [letters, ...rows].map((cells, row) =>
    `${String(row || '').padStart(4)}  ${cells.map((cell) => cell.padEnd(width)).join('')}`.trimEnd(),
  );
}
