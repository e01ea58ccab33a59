import type { Size } from '../rules/grid';
import { makeCell } from '../rules/notation';
import { KINDS, SPECIAL_NAMES } from '../rules/piece';

interface ComponentInfo {
  readonly about: string;
  readonly fields: readonly string[];
  /** What a value means, where the number alone would not say. */
  readonly explain?: (value: number, size: Size) => string;
}

/**
 * Every component, with its fields. Worlds, snapshots and the inspector all work from this table,
 * so a new component needs only a row here.
 */
export const COMPONENTS = {
  Serial: { about: 'The number by which events know it.', fields: ['value'] },
  Position: {
    about: 'Where it stands, counted from 0. Row -1 is just above the board.',
    fields: ['row', 'col'],
  },
  Kind: {
    about: 'Its colour and shape. A rainbow has none.',
    fields: ['value'],
    explain: (kind) => KINDS[kind - 1].colour,
  },
  Special: {
    about: 'It is striped, wrapped or a rainbow.',
    fields: ['type'],
    explain: (type) => SPECIAL_NAMES[type],
  },
  Matched: { about: 'It is part of a group, and will be cleared.', fields: ['group'] },
  Blasted: {
    about: 'A blast or combo from that cell hit it; it will be cleared or damaged.',
    fields: ['fromCell'],
    explain: (cell, size) => makeCell(size, cell),
  },
  Spent: { about: 'It went into a combo, and does not fire by itself.', fields: [] },
  Falling: { about: 'It is dropping, and will land on this row.', fields: ['toRow'] },
  Tangled: { about: 'A rope holds this taffy: it can match, but not swap or fall.', fields: [] },
  Hole: { about: 'There is no cell here; taffies fall through.', fields: [] },
  Cherry: { about: 'It swaps and falls, and is delivered at the bottom.', fields: [] },
  Fudge: { about: 'It fills a cell until it is hit, and spreads.', fields: [] },
  Brittle: { about: 'It fills a cell until it has taken this many hits.', fields: ['hits'] },
  Syrup: { about: 'It lies under a cell, and loses a layer with each taffy.', fields: ['layers'] },
} as const satisfies Record<string, ComponentInfo>;

export type ComponentName = keyof typeof COMPONENTS;
export const COMPONENT_NAMES = Object.keys(COMPONENTS) as ComponentName[];

/** One array for each field, indexed by entity id: `Position.row[entity]`. */
export type Store = Record<string, number[]>;

export type Components = {
  readonly [Name in ComponentName]: Record<(typeof COMPONENTS)[Name]['fields'][number], number[]>;
};

export const infoOf = (name: ComponentName): ComponentInfo => COMPONENTS[name];

export const fieldsOf = (name: ComponentName): readonly string[] => COMPONENTS[name].fields;

/** Each world gets stores of its own; shared ones would let two games overwrite each other. */
export function createComponents(): Components {
  const createStore = (name: ComponentName): Store =>
    Object.fromEntries(fieldsOf(name).map((field) => [field, []]));
  return Object.fromEntries(COMPONENT_NAMES.map((name) => [name, createStore(name)])) as Components;
}
