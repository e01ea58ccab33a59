import { MAX_SIDE, MIN_SIDE } from './grid';
import { KINDS } from './kinds';
import { quote, refusals } from './refusal';

type Text = { text: string };
type AtCell = { cell: string };
type OfGoal = { goal: string };

/** Every way in which a board, a level or an action can be wrong, with its sentence. */
export const REFUSE = refusals({
  notAMove: ({ text, example }: Text & { example: string }) =>
    `${quote(text)} is not a move like ${example}`,
  notACellName: ({ text }: Text) => `${quote(text)} is not a cell like c4`,
  offTheBoard: ({ cell, corner }: AtCell & { corner: string }) =>
    `${cell} is off the board, which ends at ${corner}`,
  afterTheEnd: () => 'comes after the end of the game',
  notInThisGame: ({ games }: { games: string }) => `can only be played in ${games}`,
  notInAPuzzle: () => 'cannot be played in a puzzle, which has only swaps',
  inMidMove: () => 'comes in the middle of another move',
  notAdjacent: () => 'swaps cells that share no edge',
  noMatch: () => 'makes no match',
  cannotMove: ({ cell, name }: AtCell & { name: string }) => `cannot move ${cell} (${name})`,

  notAKind: ({ text }: Text) =>
    `${quote(text)} is not a kind (${KINDS.map(({ letter }) => letter).join(', ')})`,
  takesNoMark: ({ name, mark }: { name: string; mark: string }) =>
    `a ${name} takes no mark, but has ${quote(mark)}`,
  notACell: ({ text, form }: Text & { form: string }) =>
    `${quote(text)} is not a cell, which is ${form}`,
  groundOnHole: ({ name }: { name: string }) => `a hole cannot hold ${name}`,
  unspacedRow: ({ row }: { row: number }) => `row ${row} needs spaces between its cells`,
  raggedRow: ({ row, cells, others }: Record<'row' | 'cells' | 'others', number>) =>
    `row ${row} has ${cells} cells, the others ${others}`,
  wrongSize: ({ side, length }: { side: string; length: number }) =>
    `a board has ${MIN_SIDE} to ${MAX_SIDE} ${side}, not ${length}`,

  holdsRun: ({ cells }: { cells: string[] }) =>
    `the board already holds a run at ${cells.join(', ')}`,
  specialsOff: ({ cell }: AtCell) => `${cell} is a special, but the rule "specials" is off`,
  ruleOff: ({ cell, name, rule }: AtCell & Record<'name' | 'rule', string>) =>
    `${cell} is a ${name}, which needs "${rule}": true`,
  needsSpecials: ({ rule }: { rule: string }) => `the rule "${rule}" needs the rule "specials"`,
  cannotDeal: () => 'the given taffies leave no way to deal the others without a run',
  refillColumns: ({ listed, cols }: Record<'listed' | 'cols', number>) =>
    `"refill" lists ${listed} columns, but the board has ${cols}`,
  levelInOtherMode: ({ mode }: { mode: string }) =>
    `a level is played in the mode rush, not ${mode}`,
  boardAndLevel: () => 'a game has a "board" or a "level", not both',
  ruleAgainstLevel: ({ rule, given, own }: Record<'rule' | 'given' | 'own', string>) =>
    `the rule "${rule}" is ${given}, but in this level it must be ${own}`,

  noGoals: () => '"goals" is empty, so nothing could win it',
  goalAbsent: ({ goal }: OfGoal) => `the goal "${goal}" is set, but the layout has no ${goal}`,
  goalNeedsRule: ({ goal, rule }: OfGoal & { rule: string }) =>
    `the goal "${goal}" needs "${rule}": true`,
  goalTooHigh: ({ goal, wanted, supply }: OfGoal & Record<'wanted' | 'supply', number>) =>
    `the goal "${goal}" wants ${wanted}, but the level has only ${supply}`,
  colourNotDealt: ({ goal, kinds }: OfGoal & { kinds: number }) =>
    `the goal "${goal}" cannot be met: with ${kinds} kinds, no ${goal} is dealt`,
  gapWouldFill: ({ cell }: AtCell) => `${cell} is a gap, but taffies would fall into it`,
  noRoomToMove: () => '"layout" has no room for a move, however its taffies are arranged',

  missingField: ({ field }: { field: string }) => `${field} is missing`,
  wrongValue: ({ field, expected, found }: Record<'field' | 'expected' | 'found', string>) =>
    `${field || 'the file'} must be ${expected}, not ${found}`,
  unknownName: ({ noun, text, choices }: Text & { noun: string; choices: string[] }) =>
    `unknown ${noun} ${quote(text)}${choices.length > 0 ? `; choose from ${choices.join(', ')}` : ''}`,
  misspeltName: ({ noun, text, meant }: Text & { noun: string; meant: string }) =>
    `unknown ${noun} ${quote(text)}, did you mean "${meant}"?`,
});
