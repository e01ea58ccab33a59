import '../../page/widgets/working.css';
import './solver.css';
import { Film } from 'lucide';
import type { JSX } from 'preact';
import { BotGame } from '../../bot/look-ahead';
import { choicesIn, DEFAULT_BUDGET, type Solution } from '../../bot/solver/solve';
import { makeMove } from '../../game/cell-names';
import type { Level } from '../../game/level';
import { createSetup } from '../../game/setup';
import { formatNumber } from '../../language/format';
import { Button } from '../../page/widgets/button';
import { Toggle } from '../../page/widgets/fields';
import { countOf } from '../../page/words';
import { notePuzzleHelp } from '../../storage/progress/puzzles';
import { watchSolution } from '../../ui/coach/solver-game';
import type { Bench } from '../bench';
import { FaultList } from '../editor/faults';
import type { LiveSolver } from './live-solver';
import { groundsOf, headlineOf } from './solver-words';

function Answer({
  level,
  solution: { moves, ways, firstMoves },
  solver,
}: {
  level: Level;
  solution: Solution;
  solver: LiveSolver;
}): JSX.Element {
  const setup = createSetup({ mode: 'rush', level });
  const choices = choicesIn(new BotGame(setup).position).length;
  const figures = [
    ['Fewest moves', formatNumber(moves.length)],
    ['Ways', formatNumber(ways)],
    ['First moves', `${firstMoves.length} of ${choices}`],
  ];
  return (
    <>
      <dl class="solver-figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Toggle
        label="Mark the first moves that work"
        value={solver.marksFirstMoves.value}
        onChange={(isOn) => {
          solver.marksFirstMoves.value = isOn;
          // A remix is the very puzzle until it is changed.
          if (isOn) notePuzzleHelp(level);
        }}
      />
      {solver.marksFirstMoves.value && (
        <p class="label">
          A shortest solution begins with{' '}
          {firstMoves.map((move) => makeMove(level.layout, move)).join(' or ')}.
        </p>
      )}
      <Button
        look="quiet"
        icon={Film}
        label="Watch the solution"
        onClick={() => watchSolution(setup, moves)}
      />
    </>
  );
}

export function SolverTab({ bench }: { bench: Bench }): JSX.Element {
  const { history, solver } = bench;
  const { level, faults } = history.checked.value;
  const [solution, positions] = [solver.solution.value, solver.positions.value];
  if (faults.length > 0) {
    return (
      <>
        <FaultList history={history} />
        <p class="label">The solver will start as soon as the puzzle can be played.</p>
      </>
    );
  }
  if (solver.hasFailed.value) return <p>The solver could not run. A change will try it again.</p>;
  if (!solution) {
    return (
      <div class="working">
        <label>
          Solving… {countOf(positions, 'position')} of at most {formatNumber(DEFAULT_BUDGET)}
          <progress max={DEFAULT_BUDGET} value={positions} />
        </label>
      </div>
    );
  }
  return (
    <>
      {solution.solvable ? (
        <Answer level={level} solution={solution} solver={solver} />
      ) : (
        <h2>{headlineOf(solution, level)}</h2>
      )}
      <p class="label">{groundsOf(solution)}</p>
    </>
  );
}
