import { ArrowRight, RefreshCw, Sparkles } from 'lucide';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../audio/sounds';
import type { Level } from '../../game/level';
import { t as common } from '../../page/messages/common';
import { Button } from '../../page/widgets/button';
import { Confetti } from '../../page/widgets/confetti';
import { useCardFocus } from '../../page/widgets/use-card-focus';
import { PUZZLES } from '../../replay/formats/puzzle-book';
import type { Solve } from '../../storage/progress/puzzles';
import { ChallengeButton } from '../challenge/challenge-button';
import { Medal } from '../daily/medal';
import { t as medals } from '../daily/messages/medals';
import { LevelHomeContext } from '../levels/level-home';
import { Mascot } from '../mascot/mascot';
import { type OpenGame, watch } from '../play/games';
import { bestSolveOf, nextUnsolved, type Shipped } from './book';
import { Streak } from './daily-card';
import { earnsMarks, isHelpFresh, medalFor } from './marks';
import { t } from './messages/results';
import type { Shortest } from './use-shortest';

function explain(level: Level, { moves, assisted }: Solve, shortest: Shortest | null): string {
  if (assisted) return isHelpFresh(level) ? t.helpedWait() : t.helpedAgain();
  if (!shortest) return t.searching();
  if (moves <= shortest.atLeast) return t.fewest();
  return shortest.solvable ? t.shorter({ count: shortest.atLeast }) : t.gaveUp();
}

interface ResultsProps {
  readonly game: OpenGame;
  readonly level: Level;
  readonly shipped: Shipped | null;
  readonly shortest: Shortest | null;
  readonly onAgain: () => void;
}

/** The mark of a solved puzzle, and the way on. */
export function PuzzleResults({
  game,
  level,
  shipped,
  shortest,
  onAgain,
}: ResultsProps): JSX.Element {
  const { session, saved } = game;
  const { Exits } = useContext(LevelHomeContext);
  const solve = { moves: session.node.ply, assisted: session.record.notes.assisted };
  const counts = earnsMarks(session);
  const held = bestSolveOf(level) ?? solve;
  const [medal, best] = [solve, held].map((each) =>
    counts && shortest ? medalFor(each, shortest.atLeast) : null,
  );
  const number = shipped?.number;
  const next = number && number < PUZZLES.length ? number + 1 : shipped && nextUnsolved();
  const again = (
    <Button look={next ? 'quiet' : 'main'} icon={RefreshCw} label={t.again()} onClick={onAgain} />
  );
  const card = useCardFocus();
  useLayoutEffect(() => void playSound('win'), []);

  return (
    <div class="results results-won puzzle-results">
      <section ref={card} class="card" aria-label={t.title()} tabIndex={-1}>
        <Mascot mood="cheer" />
        <h2>{medal === 'gold' ? t.perfect() : t.solved()}</h2>
        <div class="puzzle-mark">
          <Medal name={best} />
          <p>
            <strong>{best && medals[best]()}</strong>{' '}
            {common.moves({ count: (best === medal ? solve : held).moves })}
          </p>
        </div>
        <p class="results-reason">
          {!counts
            ? t.edited()
            : best && best !== medal
              ? t.thisTime({ count: solve.moves, assisted: solve.assisted, medal: best })
              : explain(level, solve, shortest)}
        </p>
        {shipped?.date && <Streak />}
        <div class="results-ways">
          <div class="results-actions">
            {next ? (
              <Button look="main" icon={ArrowRight} label={t.next()} href={`#/puzzles/${next}`} />
            ) : (
              again
            )}
            <ChallengeButton record={session.record} />
          </div>
          <div class="results-actions">
            {next && again}
            <Button
              look="quiet"
              icon={Sparkles}
              label={t.review()}
              onClick={() => watch(saved.id, '?review')}
            />
            <Exits level={level} />
          </div>
        </div>
      </section>
      {medal === 'gold' && <Confetti />}
    </div>
  );
}
