import { resource } from '../ecs/resource';
import type { Action } from './actions';
import type { Ending } from './ending';
import type { Cell } from './grid';
import type { Group } from './groups';
import type { Recipe } from './parts';

// What any game knows besides its entities. Its chance is in `chance.ts`.

export const CurrentAction = resource<Action | null>('Action', 'The action being played.', null);
export const Moves = resource('Moves', 'How many swaps have been made.', 0);
export const Wave = resource('Wave', 'The wave being played, counted from 1 in each move.', 0);
export const Score = resource('Score', 'The points so far.', 0);
export const Result = resource<Ending | null>('Result', 'How the game has ended, if it has.', null);
export const Groups = resource<readonly Group[]>('Groups', 'The groups of this wave.', []);
export const NextSerial = resource('NextSerial', 'The serial number of the next new piece.', 1);

export const Wanted = resource<readonly number[]>('Wanted', 'What each goal still lacks.', []);
export const ExtraMoves = resource('ExtraMoves', 'The moves that have been added to the limit.', 0);
export const BonusMoves = resource<number | null>(
  'BonusMoves',
  'The spare moves that the bonus has used; null until it begins.',
  null,
);
export const Entering = resource<readonly { readonly cell: Cell; readonly recipe: Recipe }[]>(
  'Entering',
  'The pieces that take the place of a new taffy at the next spawn.',
  [],
);
