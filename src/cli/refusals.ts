import { quote, refusals } from '../game/refusal';

type Detail = { detail: string };

/** What can be wrong with the files, folders and ports that a command is given. */
export const REFUSE_COMMAND = refusals({
  aimOutOfReach: ({ bot, most }: { bot: string; most: number }) =>
    `the ${bot} bot does not win that often even with ${most} moves`,
  notAPuzzle: () => 'this is no puzzle, since it lacks "puzzle": true',
  puzzleForBots: () =>
    'a puzzle has no luck for bots to measure; "taffy-tangle solve" gives its answer',
  noSuchFile: () => 'no such file',
  isFolder: () => 'this is a folder, not a file',
  noPermission: () => 'no permission to read this file',
  cannotRead: ({ detail }: Detail) => detail,
  notAReplayAddress: () => 'this address has no "#/replay/", "#/level/" or "#/challenge/" in it',
  cannotMakeFolder: ({ folder, detail }: Detail & { folder: string }) =>
    `cannot make the folder ${quote(folder)}: ${detail}`,
  notBuilt: () => 'the game is not built; run "npm run build"',
  foreignHost: ({ host }: { host: string }) => `${quote(host)} is not an address of this computer`,
  portInUse: ({ port }: { port: number }) =>
    `port ${port} is already in use; choose another with --port`,
  portClosed: ({ port, detail }: Detail & { port: number }) =>
    `port ${port} cannot be opened (${detail}); choose another with --port`,
});
