export const LEVELS_A_STRETCH = 8;

/** The parts of the Boardwalk, which is walked from dawn to night. */
export const STRETCH_NAMES = [
  'The Stall',
  'Brittle Beach',
  'Rope Walk',
  'Fudge Harbour',
  'Lighthouse Point',
  'Gull Cliffs',
  'Firecracker Cove',
  'The Fairground',
  'Foggy Wharf',
  'Pier’s End',
];

/** Counted from 0. Levels past the last stretch belong to it. */
export const stretchOf = (number: number): number =>
  Math.min(Math.floor((number - 1) / LEVELS_A_STRETCH), STRETCH_NAMES.length - 1);
