import '../../page/widgets/working.css';
import './solver.css';
import { Film } from 'lucide';
import type { JSX } from 'preact';
import { BotGame } from '../../bot/look-ahead';
import { choicesIn, DEFAULT_BUDGET, type Solution } from '../../bot/solver/solve';
import { makeMove } from '../../game/cell-names';
import type { Level } from '../../game/level';
import { createSetup } from '../../game/setup';
import { formatNumber, oneOf } from '../../language/format';
import { Button } from '../../page/widgets/button';
import { Toggle } from '../../page/widgets/fields';
import { notePuzzleHelp } from '../../storage/progress/puzzles';
import { watchSolution } from '../../ui/coach/solver-game';
import type { Bench } from '../bench';
import { FaultList } from '../editor/faults';
import { t } from '../messages/solver';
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
    [t.fewest(), formatNumber(moves.length)],
    [t.ways(), formatNumber(ways)],
    [t.firstMoves(), t.someOf({ some: firstMoves.length, all: choices })],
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
        label={t.mark()}
        value={solver.marksFirstMoves.value}
        onChange={(isOn) => {
          solver.marksFirstMoves.value = isOn;
          // A remix is the very puzzle until it is changed.
          if (isOn) notePuzzleHelp(level);
        }}
      />
      {solver.marksFirstMoves.value && (
        <p class="label">
          {t.beginsWith({ moves: oneOf(firstMoves.map((move) => makeMove(level.layout, move))) })}
        </p>
      )}
      <Button
        look="quiet"
        icon={Film}
        label={t.watch()}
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
        <p class="label">{t.waiting()}</p>
      </>
    );
  }
  if (solver.hasFailed.value) return <p>{t.failedAbout()}</p>;
  if (!solution) {
    return (
      <div class="working">
        <label>
          {t.progress({ positions, most: DEFAULT_BUDGET })}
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
