import { quote, refusals } from '../../game/refusal';

const thousands = (count: number): string => count.toLocaleString('en-US');

/** Every way in which a file or a link can be wrong as a whole, with its sentence. */
export const REFUSE_FILE = refusals({
  tooLarge: ({ what, megabytes }: { what: string; megabytes: number }) =>
    `${what} is over the limit of ${megabytes} MB`,
  notText: () => 'the file is not UTF-8 or UTF-16 text',
  emptyFile: () => 'the file is empty',
  jsonCutShort: () => 'the file is not valid JSON: it is cut short',
  badJsonAt: ({ row, column, cause }: { row: number; column: number; cause: string }) =>
    `the file is not valid JSON: see line ${row}, column ${column}, where ${cause}`,
  nestedTooDeep: () => 'the file is not a game or a level: its brackets are nested far too deeply',
  linkCutShort: () => 'this link is cut short: ask for it again',
  linkDamaged: () => 'this link is damaged: some of its characters have changed',

  notAnObject: ({ found }: { found: string }) => `a game is a JSON object, but this is ${found}`,
  foreignFormat: ({ format }: { format: string }) =>
    `this is not a Taffy Tangle game: its format is ${quote(format)}`,
  tooNew: () => 'this was made by a newer version of Taffy Tangle; update to open it',
  levelNotGame: () => 'this is a level, not a game played on one',
  gameNotLevel: () => 'this is a game, not a level',
  notAChallenge: () => 'this link does not hold a challenge',
  nothingToBeat: () => 'a challenge needs a game with at least one move',
  differentBoards: () => 'the two games were not played on the same board by the same rules',
  noSuchLevel: ({ level, count }: { level: string; count: number }) =>
    `there is no level ${level}; the Boardwalk has 1 to ${count}`,
  tooManyMoves: ({ count, most }: Record<'count' | 'most', number>) =>
    `the game has ${thousands(count)} moves, over the limit of ${thousands(most)}`,
  emptyVariation: () => 'it has no moves',
  variationContinues: () => 'it only continues the main line, so its moves belong in "moves"',
  noSuchPosition: ({ line, after }: Readonly<Record<'line' | 'after', number>>) =>
    `line ${line} has no position after move ${after}`,
  wrongChecksum: ({ actual }: { actual: string }) =>
    `wrong checksum: the moves give ${actual}, not the recorded result (if you edited the game on purpose, remove "checksum")`,
});
