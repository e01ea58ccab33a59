import { makeCell } from './cell-names';
import { setChance } from './chance';
import { Special } from './components';
import { deal } from './deal';
import { cellAt, cellsWhere, type Grid } from './grid';
import { findGroups } from './groups';
import { LETTERS, type TaffyKind, UNDEALT } from './kinds';
import { sketch } from './lay-out';
import { type Level, rulesOf } from './level';
import { MECHANICS } from './mechanics';
import { t } from './messages/setup';
import { MODES, type Mode, type Rules } from './modes';
import { pieceHas, recipeOf } from './notation';
import { nameOfVariant, variant } from './parts';
import { readGrid } from './pieces';
import { openStream } from './random';
import { refusals } from './refusal';
import { mechanicsIn, mechanicsOf, type Start } from './ruleset';
import type { GameWorld } from './world';

export const REFUSE_SETUP = refusals(t);

/** Everything that decides a game, apart from its actions. */
export interface Setup extends Start {
  readonly mode: Mode;
  readonly seed: string;
  /** For each column, the kinds that enter it before its stream takes over. */
  readonly refill: readonly (readonly TaffyKind[])[];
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
    : modeRules(mode, { ...choices.rules, ...size });
  const given = level?.layout ?? board;
  if (given) checkBoard(given, rules);
  const refill = choices.refill?.length ? choices.refill : Array(rules.cols).fill([]);
  if (refill.length !== rules.cols) {
    throw REFUSE_SETUP.refillColumns({ listed: refill.length, cols: rules.cols }).at({
      field: ['refill'],
    });
  }
  return { mode, seed, rules, refill, level, board: board ?? dealOpening(rules, seed, level) };
}

function modeRules(mode: Mode, chosen: Partial<Rules>): Rules {
  const rules = { ...MODES[mode], ...chosen };
  for (const { rule, special } of MECHANICS) {
    if (!rule) continue;
    if (special && !rules.specials) {
      if (chosen[rule]) throw REFUSE_SETUP.needsSpecials({ rule }).at({ field: ['rules', rule] });
      // The mode's own special goes with the others.
      Object.assign(rules, { [rule]: false });
    }
    if (!rules[rule] && !MODES[mode][rule]) delete rules[rule];
  }
  return rules;
}

/** A level decides every rule, so whatever else is given must agree with it. */
function levelRules(level: Level, { mode, board, rules: chosen }: SetupChoices): Rules {
  if (mode !== 'rush') throw REFUSE_SETUP.levelInOtherMode({ mode }).at({ field: ['mode'] });
  if (board) throw REFUSE_SETUP.boardAndLevel().at({ field: ['board'] });
  const rules = rulesOf(level);
  for (const [rule, value] of Object.entries(chosen ?? {})) {
    if (!(rule in rules) && !value) continue;
    const [given, own] = [
      String(value),
      rule in rules ? String(rules[rule as keyof Rules]) : 'off',
    ];
    if (own !== given) {
      throw REFUSE_SETUP.ruleAgainstLevel({ rule, given, own }).at({ field: ['rules', rule] });
    }
  }
  return rules;
}

function dealOpening(rules: Rules, seed: string, level: Level | null): Grid {
  const { rows, cols } = rules;
  const layout = level?.layout ?? { rows, cols, pieces: Array(rows * cols).fill(LETTERS[UNDEALT]) };
  const world = sketch({ rules, level, board: layout });
  const { kinds } = world.board;
  const undealt = cellsWhere(rules, (row, col) => kinds[cellAt(rules, row, col)] === UNDEALT);
  if (!deal(world, undealt, openStream(seed, 'deal'))) throw REFUSE_SETUP.cannotDeal();
  return readGrid(world);
}

/** Whether the board and all new taffies come from the seed alone. */
export const isDealt = ({ rules, seed, board, refill, level }: Setup): boolean =>
  refill.every((kinds) => kinds.length === 0) &&
  String(dealOpening(rules, seed, level).pieces) === String(board.pieces);

function checkBoard(board: Grid, rules: Rules): void {
  const { rows, cols, pieces } = board;
  const kinds = new Uint8Array(pieces.map((piece) => recipeOf(piece).kind));
  const squares = mechanicsOf({ rules, level: null }).some(({ countsSquares }) => countsSquares);
  const group = findGroups({ rows, cols, kinds, squares }).find(({ kind }) => kind !== UNDEALT);
  if (group) {
    const cells = group.cells.map((cell) => makeCell(board, cell));
    throw REFUSE_SETUP.holdsRun({ cells: cells.join(', ') }).at({ cells });
  }
  const special = rules.specials ? -1 : pieces.findIndex((piece) => pieceHas(piece, Special));
  if (special >= 0) {
    const cell = makeCell(board, special);
    throw REFUSE_SETUP.specialsOff({ cell }).at({ cells: [cell] });
  }
  for (const { part, rule } of mechanicsIn(board)) {
    if (!part || !rule || rules[rule]) continue;
    const cell = makeCell(
      board,
      pieces.findIndex((piece) => pieceHas(piece, part.component)),
    );
    throw REFUSE_SETUP.ruleOff({ cell, name: () => nameOfVariant(variant(part)), rule }).at({
      cells: [cell],
    });
  }
}

/** Opens a world's random streams from the seed. */
export function seedWorld(world: GameWorld, { seed, refill }: Setup): void {
  const keyOf = (label: string): number => openStream(seed, label).key;
  const refills = refill.map((listed, col) => ({ listed, key: keyOf(`column ${col}`) }));
  setChance(world, refills, keyOf);
}
