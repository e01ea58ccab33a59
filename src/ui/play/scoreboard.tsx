import './scoreboard.css';
import './level-scoreboard.css';
import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Rules } from '../../game/modes';
import { ALL_STARS } from '../../game/scoring';
import { formatNumber } from '../../language/format';
import type { BoardDisplay } from '../../page/board/board-display';
import { levelName } from '../../page/level-words';
import { t as common } from '../../page/messages/common';
import { Star } from '../../page/widgets/star';
import { gameTitle } from '../../page/words';
import { leagueOf } from '../../replay/ranking';
import type { GameRecord } from '../../replay/record';
import { formatDate, isDate } from '../../storage/dates';
import { bestScores } from '../../storage/progress/best-scores';
import { GoalCounters } from '../goals/goal-counters';
import { FEW_MOVES } from './cue';
import { t } from './messages/scoreboard';

function goalText(
  { stars, target, timeLimit, moveLimit }: Rules,
  score: number,
  best: number | undefined,
): string {
  if (stars) {
    const next = stars.find((needed) => score < needed);
    if (next === undefined) return t.allStars();
    return next === target ? t.target({ score: next }) : t.nextStar({ score: next });
  }
  if (target === null) {
    if (moveLimit !== null) return t.noTarget();
    if (best === undefined) return timeLimit ? t.noTarget() : t.noEnd();
    return score > best ? t.pastBest() : t.best({ score: best });
  }
  return score < target ? t.target({ score: target }) : t.reached();
}

function tagOf({ notes, setup }: GameRecord): string {
  if (notes.origin === 'daily' && isDate(setup.seed))
    return formatDate(setup.seed, { day: 'numeric', month: 'short' });
  return setup.level?.number === null ? common.workshop() : gameTitle(setup);
}

interface ScoreboardProps {
  readonly record: GameRecord;
  readonly display: BoardDisplay;
  /** The record's own mark, passed apart so that a change to it is seen. */
  readonly assisted?: boolean;
  readonly mostStars?: number;
  /** A clock, which takes the place of the moves unless they are limited too. */
  readonly dial?: ComponentChildren;
}

/** Score, progress and moves, as far as the animation has got. Give it a `key` for each display. */
export function Scoreboard({
  record,
  display,
  assisted,
  mostStars = ALL_STARS,
  dial,
}: ScoreboardProps): JSX.Element {
  const { mode, rules, level } = record.setup;
  const game = tagOf(record);
  const tag =
    record.notes.origin === 'sandbox'
      ? t.sandbox({ game })
      : assisted
        ? t.assisted({ game })
        : game;
  // The best from before this game, whose own result is stored before its last animation has run.
  const best = useMemo(
    () => bestScores[assisted ? 'assisted' : 'unassisted'].get(leagueOf(mode, rules.target)),
    [assisted],
  );
  const full = rules.stars?.at(-1) ?? rules.target;
  const marks = rules.stars ?? (full === null ? [] : [full]);
  const moves = display.moves.value;
  const left = rules.moveLimit === null ? null : rules.moveLimit - moves;

  // The score changes with every frame. These go straight to the page, without a render.
  const { score } = display;
  const figure = useComputed(() => formatNumber(score.value));
  const progress = useComputed(() => Math.min(score.value, Number(full)));
  const filling = useComputed(() => `translate: ${(100 * progress.value) / Number(full) - 100}%`);
  // These seldom change, so a render may follow them.
  const passed = useComputed(() => marks.filter((needed) => score.value >= needed).length).value;
  const goalsOpen = useComputed(() =>
    Object.values(display.wanted).some((counter) => counter.value > 0),
  ).value;

  // A level's stars are only promised until its goals are met.
  const earned = goalsOpen && left === 0 ? 0 : Math.min(passed, mostStars);
  const runsShort = left !== null && left <= FEW_MOVES && (goalsOpen || !level);
  // Without marks the line compares with a best score, which any point may pass.
  const reached = marks.length > 0 ? score.peek() : score.value;
  const goal =
    mostStars < ALL_STARS
      ? t.mostStars({ count: mostStars })
      : goalsOpen && passed === marks.length
        ? t.starsNeedWin()
        : goalText(rules, reached, best);

  return (
    <div class="scoreboard">
      {level && (
        <div class="card scoreboard-goals">
          <p class="label">{levelName(level)}</p>
          <GoalCounters level={level} display={display} />
        </div>
      )}
      <div class="card scoreboard-points">
        <label class="label" for="score">
          {t.score()}
        </label>
        <span class="tag">{tag}</span>
        <output id="score" class="scoreboard-figure" aria-label={t.score()} aria-live="off">
          {figure}
        </output>
        {full !== null && (
          <div class="meter">
            <div
              class="meter-track"
              role="progressbar"
              aria-label={t.progress()}
              aria-valuemax={full}
              aria-valuenow={progress}
            >
              <div style={filling} />
            </div>
            {marks.map((needed, index) => (
              <span key={index} style={{ left: `${(100 * needed) / full}%` }}>
                <Star earned={index < earned} />
              </span>
            ))}
          </div>
        )}
        <p class="label scoreboard-goal">{goal}</p>
      </div>
      {dial}
      {(!dial || left !== null) && (
        <p class={`card scoreboard-moves ${runsShort ? 'scoreboard-few' : ''}`}>
          <span class="label">{left === null ? t.moves() : t.movesLeft()}</span>
          <span class="scoreboard-figure">{formatNumber(left ?? moves)}</span>
        </p>
      )}
    </div>
  );
}
