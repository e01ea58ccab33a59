import { ruleOfAction } from '../../game/action-rules';
import { type Action, actionOn, cellsOf, type Swap, swap } from '../../game/actions';
import { type BoardState, boardStateOf } from '../../game/board-state';
import { parseCell } from '../../game/cell-names';
import { eventsOfType, type GameEvent, type Journey, type PieceAt } from '../../game/events';
import { Game } from '../../game/game';
import { type Cell, EMPTY } from '../../game/grid';
import { UNDEALT } from '../../game/kinds';
import type { Mechanic } from '../../game/mechanic';
import { pieceHas, recipeOf } from '../../game/notation';
import { Moves } from '../../game/resources';
import type { Words } from '../../language/language';
import type { Tool } from '../../view/look';
import { comboLooks, looksOf } from '../../view/looks';
import { movesFromTheMiddle } from '../play/hints';
import { t } from './messages/lessons';

/** One guided move. */
export interface Lesson {
  /** What it is remembered by. */
  readonly name: string;
  readonly text: Words;
  readonly action: Action;
  /** The cells that stay bright, besides the action's own. */
  readonly cells: readonly Cell[];
  /** For the first use of a mechanic's action. */
  readonly tool?: Tool;
}

/** A legal swap, and what it would do. */
interface Option {
  readonly move: Swap;
  readonly events: readonly GameEvent[];
  /** The events that a player can foresee. */
  readonly firstWave: readonly GameEvent[];
}

/** The event that shows how a special is made. */
export const MAKING = 'craft';

/** What a mechanic's lesson is remembered by. */
export const nameOfLesson = ({ name }: Mechanic, type: string): string => `${name} ${type}`;

/** Enough systems for an ordinary move, so that a huge one is not played out. */
const MOST_STEPS = 200;

function optionsIn(game: Game, moves: readonly Swap[]): Option[] {
  const snapshot = game.snapshot();
  return moves.map((move) => {
    const trial = Game.restore(game.setup, snapshot);
    trial.submit(move);
    const events = trial.advance(MOST_STEPS);
    const next = events.findIndex((event) => event.type === 'match' && event.wave > 1);
    return { move, events, firstWave: next < 0 ? events : events.slice(0, next) };
  });
}

function subjectsOf(event: GameEvent): (PieceAt | Journey)[] {
  if ('source' in event) return [event.source];
  return 'taffies' in event ? event.taffies.filter((each) => typeof each !== 'number') : [];
}

/** The lessons that a position can give, each with the move nearest to the middle that shows it. */
export class LessonFinder {
  private readonly before: BoardState;
  private found: Option[] | null = null;

  /** Without `moves`, it tries every legal one. */
  constructor(
    private readonly game: Game,
    private readonly moves?: readonly Swap[],
  ) {
    this.before = boardStateOf(game.world);
  }

  /** For choice a plain three, and of those one that counts toward a goal. */
  firstSwap(): Lesson {
    const threes = this.options.filter(
      ({ firstWave }) => eventsOfType(firstWave, 'match').flatMap(subjectsOf).length === 3,
    );
    const useful = threes.find(({ firstWave }) => eventsOfType(firstWave, 'collect').length > 0);
    return this.lesson('swap', t.firstSwap, useful ?? threes[0] ?? this.options[0], []);
  }

  /** The lesson of a mechanic that an event of this type shows. */
  ofMechanic(mechanic: Mechanic, type: string, text: Words): Lesson | undefined {
    const { part } = mechanic;
    const { level } = this.game.setup;
    const [look] = looksOf([mechanic]);
    const built = part || !level ? [] : (look.fixturesOf?.(level) ?? []).map(({ cell }) => cell);
    for (const option of this.options) {
      // What is built into the board may act only once the waves are over.
      const cells = (part ? option.firstWave : option.events)
        .filter((event) => event.type === type)
        .flatMap(subjectsOf)
        .filter((subject) =>
          part
            ? pieceHas(this.pieceOf(subject), part.component)
            : built.includes(this.cellOf(subject)),
        )
        .map((subject) => this.cellOf(subject));
      if (cells.length === 0) continue;
      const lesson = this.lesson(nameOfLesson(mechanic, type), text, option, [...cells, ...built]);
      if (type !== MAKING || this.isLaidOut(lesson)) return lesson;
    }
  }

  ofCombo(name: string): Lesson | undefined {
    const option = this.options.find(({ firstWave }) =>
      eventsOfType(firstWave, 'combo').some((combo) => combo.name === name),
    );
    return option && this.lesson(name, comboLooks()[name].lesson, option, []);
  }

  /** Aimed near the middle, and if it names two cells, at two that no swap could trade. */
  ofTool(tool: Tool): Lesson | undefined {
    const { game } = this;
    const { rows, cols } = game.world.board;
    const middle = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
    const count = ruleOfAction(tool.type).cells;
    for (let step = 0; step < rows * cols; step++) {
      const cell = (middle + step) % (rows * cols);
      const cells = [cell, (cell + 1) % (rows * cols)].slice(0, count);
      const action = actionOn(tool.type, cells);
      const isSwap = count === 2 && !game.objectionTo(actionOn('swap', cells));
      if (!isSwap && !game.objectionTo(action))
        return { name: tool.type, text: tool.lesson, action, cells: [cell], tool };
    }
  }

  private get options(): Option[] {
    this.found ??= optionsIn(this.game, this.moves ?? movesFromTheMiddle(this.game.world));
    return this.found;
  }

  private lesson(name: string, text: Words, option: Option, cells: readonly Cell[]): Lesson {
    const groups = eventsOfType(option.firstWave, 'match').map(({ taffies }) =>
      taffies.map((subject) => this.cellOf(subject)),
    );
    // Of two matches, only the one that the lesson is about.
    const run = groups.find((group) => group.some((cell) => cells.includes(cell))) ?? groups.flat();
    // The hand moves the taffy that completes the match.
    const { from, to } = option.move;
    const action = run.includes(from) && !run.includes(to) ? swap(to, from) : option.move;
    return { name, text, action, cells: [...cells, ...run] };
  }

  /** Any board may offer a special by chance, so making one waits for a level that gives the taffies for it. */
  private isLaidOut({ action, cells }: Lesson): boolean {
    const { world } = this.game;
    const swapped = cellsOf(action);
    const isGiven = (cell: Cell): boolean =>
      recipeOf(world.level?.layout.pieces[cell] ?? EMPTY).kind !== UNDEALT;
    return (
      world.read(Moves) === 0 && cells.every((cell) => swapped.includes(cell) || isGiven(cell))
    );
  }

  private cellOf(subject: PieceAt | Journey): Cell {
    return parseCell(this.before, 'cell' in subject ? subject.cell : subject.from);
  }

  private pieceOf(subject: PieceAt | Journey): string {
    return 'piece' in subject
      ? subject.piece
      : (this.before.pieces.get(subject.taffy)?.piece ?? EMPTY);
  }
}
