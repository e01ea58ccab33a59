import { BotGame } from '../bot/look-ahead';
import { DEFAULT_BUDGET, type Solution, solve as search } from '../bot/solver/solve';
import { makeMove } from '../game/cell-names';
import type { Move } from '../game/grid';
import type { Level } from '../game/level';
import { createSetup } from '../game/setup';
import { puzzleNumbered } from '../replay/formats/puzzle-number';
import { type Command, EXIT, onlyArgument, wholeOption } from './command';
import { isLevelNumber, labelOf, loadLevel } from './load-game';
import { progressBar, wipeProgress } from './progress';
import { REFUSE_COMMAND } from './refusals';
import { oneLine, print } from './terminal';

/** About a gigabyte. */
const LARGEST_BUDGET = 3_000_000;

export const solve: Command = {
  usage: 'solve PUZZLE [options]',
  summary: 'Find the shortest solutions of a puzzle, or prove that it has none',
  options: {
    positions: ['N', `Give up after so many positions (default ${DEFAULT_BUDGET})`],
    json: [null, 'One line of JSON'],
  },
  async run(args) {
    const source = onlyArgument(args, 'solve', 'one puzzle: its number, a file or a link');
    const budget = wholeOption(args, 'positions', 1, LARGEST_BUDGET) ?? DEFAULT_BUDGET;
    const level = isLevelNumber(source) ? puzzleNumbered(source).level : await loadLevel(source);
    if (!level.puzzle) throw REFUSE_COMMAND.notAPuzzle().at({ source: labelOf(source) });

    const { position } = new BotGame(createSetup({ mode: 'rush', level }));
    const solution = search(position, { budget, onProgress: progressBar(budget, 'positions') });
    wipeProgress();
    const [moves, firstMoves] = [solution.moves, solution.firstMoves].map((list) =>
      namesOf(level, list),
    );
    const text = args.options.json
      ? JSON.stringify({ puzzle: level.name, ...solution, moves, firstMoves })
      : describe(level, solution);
    await print(`${text}\n`);
    return EXIT.fine;
  },
};

const namesOf = ({ layout }: Level, moves: readonly Move[]): string[] =>
  moves.map((move) => makeMove(layout, move));

function describe(level: Level, solution: Solution): string {
  const { solvable, moves, firstMoves, ways, positions, atLeast } = solution;
  const findings = solvable
    ? [
        `fewest moves ${moves.length}`,
        `solution     ${namesOf(level, moves).join(' ')}`,
        `first moves  ${namesOf(level, firstMoves).join(' ')}`,
        `ways         ${ways}`,
      ]
    : solvable === false
      ? ['There is no solution.']
      : [
          `The search gave up. Any solution has at least ${atLeast} moves; --positions looks further.`,
        ];
  return [oneLine(level.name), ...findings, `positions    ${positions}`].join('\n');
}
