import { Clapperboard } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../audio/sounds';
import type { Ending } from '../../game/ending';
import { Moves } from '../../game/resources';
import { ALL_STARS, starsFor } from '../../game/scoring';
import { formatNumber } from '../../language/format';
import { t as widgets } from '../../page/messages/widgets';
import { describeEnding } from '../../page/move-words';
import { Button } from '../../page/widgets/button';
import { Confetti } from '../../page/widgets/confetti';
import { Star } from '../../page/widgets/star';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { unseen } from '../../page/widgets/unseen';
import { useCardFocus } from '../../page/widgets/use-card-focus';
import { titleOf } from '../../page/words';
import { bestMoveOf, longestCascadeOf, pointsOf } from '../../replay/highlights';
import type { Session } from '../../replay/session';
import { pathTo } from '../../replay/tree';
import { challengeOf } from '../../storage/progress/challenge-tries';
import { LEVEL_COUNT, levelWins } from '../../storage/progress/level-progress';
import { clipRequest } from '../clip-request';
import { Mascot } from '../mascot/mascot';
import type { OpenGame } from './games';
import { t } from './messages/results';
import { t as scoreboard } from './messages/scoreboard';
import type { Journey } from './play-screen';
import { ResultsActions } from './results-actions';

const STAR_GAP_MS = 380;

/** What the daily game changes on the card. */
export interface DailyResults {
  result(score: number): ComponentChildren;
  /** A title for a score that has beaten a rival, whether or not it met the target. */
  praise(score: number): string | null;
}

interface ResultsProps {
  readonly game: OpenGame;
  readonly ending: Ending;
  readonly isBest: boolean;
  readonly daily?: DailyResults;
  readonly journey?: Journey;
  readonly onPlayAgain: () => void;
}

function explain({ record, node, world }: Session, ending: Ending): string {
  const { status, reason } = ending;
  const { target } = record.setup.rules;
  const number = status === 'won' && world.level?.number;
  if (number && !levelWins.get(number)) return t.notCounted();
  if (number === LEVEL_COUNT) return t.walkedAll();
  if (status === 'lost' && target !== null) {
    const count = target - node.score;
    return reason === 'no move left' || reason === 'no shuffle helps'
      ? t.stuckShort({ count })
      : t.short({ count });
  }
  return describeEnding(ending);
}

function Figure({ term, children }: { term: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{term}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** Lies over the board without being modal, so that Undo and the menu stay in reach. */
export function Results({
  game,
  ending,
  isBest,
  daily,
  journey,
  onPlayAgain,
}: ResultsProps): JSX.Element {
  const { record, node, world } = game.session;
  const { rules } = record.setup;
  const stars = starsFor(record.setup, node);
  const line = pathTo(node);
  const best = bestMoveOf(line);

  const isFinale =
    ending.status === 'won' &&
    record.setup.level?.number === LEVEL_COUNT &&
    levelWins.get(LEVEL_COUNT);
  const nextStar =
    record.setup.level && node.mostStars === ALL_STARS ? rules.stars?.[stars] : undefined;
  const praise = isFinale ? t.champion() : daily?.praise(node.score);
  const status = praise ? 'won' : ending.status;
  const celebrates = status === 'won' || (status === 'over' && isBest);

  const card = useCardFocus();
  useLayoutEffect(() => {
    playSound(status === 'lost' ? 'lose' : 'win');
    const timers = Array.from({ length: stars }, (_, index) =>
      setTimeout(() => playSound('star', index), (index + 1) * STAR_GAP_MS + 150),
    );
    return () => timers.forEach(clearTimeout);
  }, [status, stars]);

  return (
    <div class={`results results-${status}`}>
      <section ref={card} class="card" aria-label={t.results()} tabIndex={-1}>
        <Mascot mood={status === 'lost' ? 'sorry' : 'cheer'} />
        <h2>{praise ?? titleOf(ending, Boolean(challengeOf(game.saved.id)))}</h2>
        {rules.stars ? (
          <div class="results-stars" role="img" aria-label={widgets.stars({ earned: stars })}>
            {[1, 2, 3].map((star) => (
              <span key={star} style={{ '--delay': `${star * STAR_GAP_MS}ms` }}>
                <Star earned={stars >= star} />
              </span>
            ))}
          </div>
        ) : (
          <TaffyRow pieces={ending.status === 'lost' ? 'G B P' : 'O R Y'} />
        )}
        <p class="results-score">{t.points({ count: node.score, unseen })}</p>
        <p class="results-reason">
          {explain(game.session, ending)}
          {celebrates && isBest && <span class="tag results-best">{t.newBest()}</span>}
          {ending.status === 'won' && node.mostStars < ALL_STARS && (
            <span class="tag">{t.boosted({ count: node.mostStars })}</span>
          )}
          {nextStar && <span class="tag">{scoreboard.nextStar({ score: nextStar })}</span>}
          {record.notes.assisted && <span class="tag">{t.assisted()}</span>}
        </p>
        <dl>
          <Figure term={scoreboard.moves()}>{formatNumber(world.read(Moves))}</Figure>
          <Figure term={t.bestMove()}>
            {best.parent ? (
              <Button
                class="results-clip"
                icon={Clapperboard}
                label={formatNumber(pointsOf(best))}
                name={t.clip({ points: pointsOf(best) })}
                onClick={() => {
                  clipRequest.value = { record, line, move: best.ply };
                }}
              />
            ) : (
              0
            )}
          </Figure>
          {node.summary.bonus > 0 ? (
            <Figure term={t.bonus()}>{formatNumber(node.summary.bonus)}</Figure>
          ) : (
            <Figure term={t.cascade()}>{t.waves({ count: longestCascadeOf(line) })}</Figure>
          )}
        </dl>
        {daily?.result(node.score)}
        {journey?.prizes}
        <ResultsActions
          game={game}
          isDaily={Boolean(daily)}
          onward={journey?.onward}
          onPlayAgain={onPlayAgain}
        />
      </section>
      {celebrates && <Confetti />}
    </div>
  );
}
