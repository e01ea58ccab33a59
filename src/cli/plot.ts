import type { Balance } from '../bot/balance/tally';

const HEIGHT = 10;
const MARGIN = ' '.repeat(5);

/** The win rate over the move limit. The level's own limit stands out. */
export function plotCurve({ byMoveLimit }: Balance, ownLimit: number): string[] {
  const width = byMoveLimit.length > 36 ? 1 : 2;
  const rows = Array.from({ length: HEIGHT }, (_, index) => {
    const top = (HEIGHT - index) / HEIGHT;
    const bars = byMoveLimit.map(({ moveLimit, winRate }) => {
      const isFilled = winRate >= top - 0.5 / HEIGHT;
      const signs = moveLimit === ownLimit ? '@:' : '# ';
      return signs[isFilled ? 0 : 1].repeat(width);
    });
    const label = index % 5 === 0 ? `${100 * top}% `.padStart(MARGIN.length) : MARGIN;
    return `${label}|${bars.join('')}`.trimEnd();
  });
  const ticks = byMoveLimit.filter(({ moveLimit }) => moveLimit % 5 === 0);
  return [
    ...rows,
    `  0% +${'-'.repeat(width * byMoveLimit.length)}`,
    `${MARGIN} ${ticks.map(({ moveLimit }) => String(moveLimit).padStart(5 * width)).join('')}  moves`,
  ];
}
