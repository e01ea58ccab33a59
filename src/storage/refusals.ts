import { type Refusal, refusals } from '../game/refusal';

export const REFUSE_STORAGE = refusals({
  cannotRead: () => 'this browser’s storage could not be read',
  cannotWrite: () => 'this browser’s storage is full or switched off',
  backupWithoutGames: () => 'this backup has no list of "games"',
  entryWithoutFile: () => 'its file is missing',
  rowUnreadable: () => 'its moves cannot be read',
  savedGameDamaged: ({ cause }: { cause: Refusal }) =>
    `this saved game is damaged: ${cause.message}`,
});
