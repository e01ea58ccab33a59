import { component } from '../ecs/component';

// The components that any piece can have. A mechanic defines its own in its folder.

export const Serial = component('Serial', 'The number by which events know it.', ['value']);
export const Position = component(
  'Position',
  'Where it stands, counted from 0. Row -1 is just above the board.',
  ['row', 'col'],
);
export const Kind = component('Kind', 'Its colour and shape, by which it matches.', ['value']);
export const Falling = component('Falling', 'It is dropping, and will land on this row.', [
  'toRow',
]);

// What a piece can do. Systems select by these, and so need not know what it is.

export const Loose = component('Loose', 'It swaps, falls and slides.');
export const Clearable = component('Clearable', 'A group or a blast clears it, for points.');
export const Special = component('Special', 'It fires when it is cleared.');
export const HitPoints = component('HitPoints', 'It takes this many hits to get rid of.', ['left']);
export const BreaksBesideGroup = component(
  'BreaksBesideGroup',
  'A group on a neighbouring cell hits it, as a blast over it does.',
);
export const StopsAtBottom = component(
  'StopsAtBottom',
  'It does not slide away from the bottom of a column.',
);
export const Protected = component('Protected', 'No blocker can grow over it.');

// The board's own layers.

export const Ground = component('Ground', 'It lies under whatever stands in its cell.');
export const Hole = component('Hole', 'There is no cell here; pieces fall through.');

// Marks that last for one wave.

export const Matched = component('Matched', 'It is part of this group, and so is hit.', ['group']);
export const Blasted = component('Blasted', 'A blast or a combo from that cell has hit it.', [
  'fromCell',
]);
export const Spent = component(
  'Spent',
  'It has fired, or gone into a combo, and does not fire again.',
);
