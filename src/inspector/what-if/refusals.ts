import { refusals } from '../../game/refusal';

export const MOST_VALUE = 1_000_000_000;

/** Every way in which an edit can make no sense. */
export const REFUSE_EDIT = refusals({
  notWhole: () => `a value is a whole number from 0 to ${MOST_VALUE.toLocaleString('en-US')}`,
  fixed: ({ name }: { name: string }) =>
    `${name} holds the board together, and cannot change like that`,
  gone: () => 'that entity is not in the world now',
  nothingToSkip: () => 'no system is waiting to run',
  noSuchCell: ({ cells }: { cells: number }) => `the cells are numbered from 0 to ${cells - 1}`,
  noSuchKind: ({ most }: { most: number }) => `the kinds are numbered from 1 to ${most}`,
  noSuchVariant: ({ name, value, values }: { name: string; value: number; values: string[] }) =>
    `no ${name} piece has the value ${value}, only ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values)}`,
  noSuchPiece: ({ names }: { names: string }) => `no piece is made of ${names}`,
  nothingToDraw: ({ entity }: { entity: number }) =>
    `#${entity} would be nothing that can be drawn`,
  offTheBoard: ({ entity }: { entity: number }) => `#${entity} would be off the board`,
  twoInACell: ({ cell }: { cell: string }) => `two pieces would stand on ${cell}`,
  serialTaken: ({ serial }: { serial: number }) =>
    `two pieces would have the serial number ${serial}`,
  breaksSystem: ({ system, cause }: Record<'system' | 'cause', string>) =>
    `${system} could not go on with that: ${cause}`,
});
