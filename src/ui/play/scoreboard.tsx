import './scoreboard.css';
import type { JSX } from 'preact';
import { leagueOf } from '../../record/ranking';
import type { GameRecord } from '../../record/record';
import type { Rules } from '../../rules/modes';
import { bestScores } from '../../storage/best-scores';
import { formatDate, isDate } from '../../storage/dates';
import type { BoardDisplay } from '../board/board-display';
import { Star } from '../widgets/star';
import { formatNumber, MODE_TITLES } from '../words';

const FEW_MOVES = 5;

function goalText({ stars, target }: Rules, score: number, best: number | undefined): string {
  if (stars) {
    const next = stars.find((needed) => score < needed);
    if (next === undefined) return 'All three stars!';
    return `${next === target ? 'Target' : 'Next star at'} ${formatNumber(next)}`;
  }
  if (target === null) {
    if (best === undefined) return 'Finish from the menu';
    return score > best ? 'Past your best!' : `Your best is ${formatNumber(best)}`;
  }
  return score < target ? `Target ${formatNumber(target)}` : 'Target reached!';
}

interface ScoreboardProps {
  readonly record: GameRecord;
  readonly display: BoardDisplay;
  /** The record's own mark, passed apart so that a change to it is seen. */
  readonly assisted?: boolean;
}

/** Score, progress and moves, as far as the animation has got. */
export function Scoreboard({ record, display, assisted }: ScoreboardProps): JSX.Element {
  const { notes } = record;
  const { mode, rules, seed } = record.setup;
  const remark = notes.origin === 'sandbox' ? ' · sandbox' : assisted && ' · assisted';
  const [score, moves] = [display.score.value, display.moves.value];
  const best = bestScores.value[assisted ? 'assisted' : 'unassisted'][leagueOf(mode, rules.target)];
  const full = rules.stars?.at(-1) ?? rules.target;
  const left = rules.moveLimit === null ? null : rules.moveLimit - moves;

  return (
    <div class="scoreboard">
      <div class="card scoreboard-points">
        <label class="label" for="score">
          Score
        </label>
        <span class="tag">
          {notes.origin === 'daily' && isDate(seed)
            ? formatDate(seed, { day: 'numeric', month: 'short' })
            : MODE_TITLES[mode]}
          {remark}
        </span>
        <output id="score" class="scoreboard-figure" aria-label="Score" aria-live="off">
          {formatNumber(score)}
        </output>
        {full !== null && (
          <div class="meter">
            <div
              class="meter-track"
              role="progressbar"
              aria-label="Progress"
              aria-valuemax={full}
              aria-valuenow={Math.min(score, full)}
            >
              <div style={{ translate: `${Math.min(0, (100 * score) / full - 100)}%` }} />
            </div>
            {(rules.stars ?? [full]).map((needed) => (
              <span key={needed} style={{ left: `${(100 * needed) / full}%` }}>
                <Star earned={score >= needed} />
              </span>
            ))}
          </div>
        )}
        <p class="label scoreboard-goal">{goalText(rules, score, best)}</p>
      </div>
      <p
        class={`card scoreboard-moves ${left !== null && left <= FEW_MOVES ? 'scoreboard-few' : ''}`}
      >
        <span class="label">{left === null ? 'Moves' : 'Moves left'}</span>
        <span class="scoreboard-figure">{formatNumber(left ?? moves)}</span>
      </p>
    </div>
  );
}
