import { dealBoard } from './deal';
import { emptyGrid, type Grid } from './grid';
import { findGroups } from './groups';
import { type Level, rulesOf } from './level';
import { MODES, type Mode, type Rules } from './modes';
import { makeCell } from './notation';
import { type Kind, PLAIN, specialOf, UNDEALT } from './piece';
import { numberAt, openStream, type Stream } from './random';
import { Refusal } from './refusal';

/** Everything that decides a game, apart from its moves. */
export interface Setup {
  readonly mode: Mode;
  readonly seed: string;
  readonly rules: Rules;
  readonly board: Grid;
  /** For each column, the kinds that enter it before its stream takes over. */
  readonly refill: readonly (readonly Kind[])[];
  readonly level: Level | null;
}

export interface SetupChoices {
  readonly mode: Mode;
  readonly seed?: string;
  readonly rules?: Partial<Rules>;
  readonly board?: Grid;
  readonly refill?: Setup['refill'];
  readonly level?: Level | null;
}

/** Fills in what the choices leave open, and refuses a start that cannot be played. */
export function createSetup(choices: SetupChoices): Setup {
  const { mode, board, level = null } = choices;
  // An accented letter is one seed, whichever way a keyboard or an editor composed it.
  const seed = (choices.seed ?? '0').normalize();
  const size = board && { rows: board.rows, cols: board.cols };
  const rules: Rules = level
    ? levelRules(level, choices)
    : { ...MODES[mode], ...choices.rules, ...size };
  const given = level?.layout ?? board;
  if (given) checkBoard(given, rules);
  const refill = choices.refill?.length ? choices.refill : Array(rules.cols).fill([]);
  if (refill.length !== rules.cols) {
    throw new Refusal(`"refill" lists ${refill.length} columns, but the board has ${rules.cols}`);
  }
  return { mode, seed, rules, refill, level, board: board ?? dealOpening(rules, seed, level) };
}

/** A level decides every rule, so whatever else is given must agree with it. */
function levelRules(level: Level, { mode, board, rules: given }: SetupChoices): Rules {
  if (mode !== 'rush') throw new Refusal(`a level is played in the mode rush, not ${mode}`);
  if (board) throw new Refusal('a game has a "board" or a "level", not both');
  const rules = rulesOf(level);
  for (const [name, value] of Object.entries(given ?? {})) {
    const own = rules[name as keyof Rules];
    if (String(own) !== String(value)) {
      throw new Refusal(`the rule "${name}" is ${value}, but in this level it must be ${own}`);
    }
  }
  return rules;
}

function dealOpening(rules: Rules, seed: string, level: Level | null): Grid {
  const layout = level?.layout ?? emptyGrid(rules);
  if (!level) layout.pieces.fill(UNDEALT);
  const board = dealBoard(layout, rules, openStream(seed, 'deal'));
  if (!board) throw new Refusal('the given taffies leave no way to deal the others without a run');
  return board;
}

/** Whether the board and all new taffies come from the seed alone. */
export const isDealt = ({ rules, seed, board, refill, level }: Setup): boolean =>
  refill.every((kinds) => kinds.length === 0) &&
  String(dealOpening(rules, seed, level).pieces) === String(board.pieces);

function checkBoard(board: Grid, rules: Rules): void {
  const group = findGroups(board).find(({ kind }) => kind !== UNDEALT);
  if (group) {
    const cells = group.cells.map((cell) => makeCell(board, cell));
    throw new Refusal(`the board already holds a run at ${cells.join(', ')}`);
  }
  const special = board.pieces.findIndex((piece) => specialOf(piece) !== PLAIN);
  if (special >= 0 && !rules.specials) {
    throw new Refusal(`${makeCell(board, special)} is a special, but the rule "specials" is off`);
  }
}

export const openColumnStreams = ({ seed, rules }: Setup): Stream[] =>
  Array.from({ length: rules.cols }, (_, col) => openStream(seed, `column ${col}`));

/** The next kind to enter a column: first the setup's own list, then the stream from its start. */
export function drawRefill({ refill, rules }: Setup, col: number, stream: Stream): Kind {
  const listed = refill[col];
  const index = stream.drawn++;
  return index < listed.length
    ? listed[index]
    : 1 + numberAt(stream.key, index - listed.length, rules.kinds);
}
