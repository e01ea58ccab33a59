import type { JSX } from 'preact';
import type { Balance } from '../../bot/balance/tally';
import { horizonOf } from '../../bot/balance/trial';
import { allOf } from '../../language/format';
import { t } from '../messages/balance';
import { type Results, SHOWN_BOTS } from './live-balance';
import { describeShare } from './shares';

const PLOT = { left: 34, right: 312, top: 8, bottom: 118 };

/** Each bot's win rate over the move limit, in a band that shows how sure it is. */
export function Curve({ results: { level, bots } }: { results: Results }): JSX.Element {
  const horizon = horizonOf(level);
  const x = (limit: number): number => PLOT.left + ((PLOT.right - PLOT.left) * limit) / horizon;
  const y = (share: number): number => PLOT.bottom + (PLOT.top - PLOT.bottom) * share;
  const points = ({ byMoveLimit }: Balance, of: 'winRate' | 'low' | 'high'): string[] =>
    byMoveLimit.map((point) => `${x(point.moveLimit).toFixed(1)},${y(point[of]).toFixed(1)}`);
  const step = horizon > 50 ? 20 : horizon > 30 ? 10 : 5;
  const ticks = Array.from({ length: Math.floor(horizon / step) + 1 }, (_, index) => index * step);
  const said = bots.greedy?.byMoveLimit
    .filter(({ moveLimit }) => ticks.includes(moveLimit))
    .map(({ moveLimit, winRate }) =>
      t.rateWith({ share: describeShare(winRate), moves: moveLimit }),
    );

  return (
    <svg
      class="curve"
      viewBox="0 0 320 146"
      role="img"
      aria-label={t.curve({ rates: allOf(said ?? []) })}
    >
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <path class="curve-grid" d={`M${PLOT.left} ${y(share)}H${PLOT.right}`} />
          <text x={PLOT.left - 5} y={y(share) + 3.5} text-anchor="end">
            {describeShare(share)}
          </text>
        </g>
      ))}
      {ticks.map((limit) => (
        <text key={limit} x={x(limit)} y={PLOT.bottom + 13} text-anchor="middle">
          {limit}
        </text>
      ))}
      <text x={(PLOT.left + PLOT.right) / 2} y={PLOT.bottom + 25} text-anchor="middle">
        {t.moveLimit()}
      </text>
      <path class="curve-limit" d={`M${x(level.moveLimit)} ${PLOT.top - 4}V${PLOT.bottom}`} />
      {SHOWN_BOTS.map((bot) => {
        const result = bots[bot];
        return (
          result && (
            <g key={bot} class={`bot-${bot}`}>
              <polygon
                points={[...points(result, 'high'), ...points(result, 'low').reverse()].join(' ')}
              />
              <polyline points={points(result, 'winRate').join(' ')} />
              <circle cx={x(level.moveLimit)} cy={y(result.winRate)} r="4" />
            </g>
          )
        );
      })}
    </svg>
  );
}
