import { ArrowRight, RefreshCw, Sparkles } from 'lucide';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../audio/sounds';
import type { Level } from '../../game/level';
import { Button } from '../../page/widgets/button';
import { Confetti } from '../../page/widgets/confetti';
import { useCardFocus } from '../../page/widgets/use-card-focus';
import { capitalise, countOf } from '../../page/words';
import { PUZZLES } from '../../replay/formats/puzzle-book';
import type { Solve } from '../../storage/progress/puzzles';
import { ChallengeButton } from '../challenge/challenge-button';
import { Medal } from '../daily/medal';
import { LevelHomeContext } from '../levels/level-home';
import { Mascot } from '../mascot/mascot';
import { type OpenGame, watch } from '../play/games';
import { bestSolveOf, nextUnsolved, type Shipped } from './book';
import { Streak } from './daily-card';
import { earnsMarks, isHelpFresh, medalFor } from './marks';
import type { Shortest } from './use-shortest';

function explain(level: Level, { moves, assisted }: Solve, shortest: Shortest | null): string {
  if (assisted)
    return `Solved with help. ${isHelpFresh(level) ? 'Come back in an hour' : 'Play it again'} to try for gold.`;
  if (!shortest) return 'The solver is looking for a shorter way…';
  if (moves <= shortest.atLeast) return 'The fewest moves, and no help.';
  return shortest.solvable
    ? `It can be done in ${countOf(shortest.atLeast, 'move')}, for gold.`
    : 'The solver gave up, so there may be a shorter way.';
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
    <Button look={next ? 'quiet' : 'main'} icon={RefreshCw} label="Again" onClick={onAgain} />
  );
  const card = useCardFocus();
  useLayoutEffect(() => void playSound('win'), []);

  return (
    <div class="results results-won puzzle-results">
      <section ref={card} class="card" aria-label="Results" tabIndex={-1}>
        <Mascot mood="cheer" />
        <h2>{medal === 'gold' ? 'Perfect!' : 'Solved!'}</h2>
        <div class="puzzle-mark">
          <Medal name={best} />
          <p>
            <strong>{best && capitalise(best)}</strong>{' '}
            {countOf((best === medal ? solve : held).moves, 'move')}
          </p>
        </div>
        <p class="results-reason">
          {!counts
            ? 'An edited board earns no medal.'
            : best !== medal
              ? `This time ${countOf(solve.moves, 'move')}${solve.assisted ? ', with help' : ''}. You keep your ${best}.`
              : explain(level, solve, shortest)}
        </p>
        {shipped?.date && <Streak />}
        <div class="results-ways">
          <div class="results-actions">
            {next ? (
              <Button
                look="main"
                icon={ArrowRight}
                label="Next puzzle"
                href={`#/puzzles/${next}`}
              />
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
              label="Review"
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
