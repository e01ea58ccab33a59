import { createReadStream, existsSync } from 'node:fs';
import type { Level } from '../game/level';
import { placed, Refusal } from '../game/refusal';
import { type Warning, warningsOfLevel } from '../game/warnings';
import { BOARDWALK } from '../replay/formats/boardwalk';
import { readLevelFile } from '../replay/formats/level-file';
import { holdsLink, openBytes, openText, unpackText } from '../replay/formats/open';
import { REFUSE_FILE } from '../replay/formats/refusals';
import { checkSize, decodeText } from '../replay/formats/text';
import type { GameRecord } from '../replay/record';
import { REFUSE_COMMAND } from './refusals';
import { complain } from './terminal';

const FILE_FAULTS: Record<string, () => Refusal> = {
  ENOENT: REFUSE_COMMAND.noSuchFile,
  ENOTDIR: REFUSE_COMMAND.noSuchFile,
  ENAMETOOLONG: REFUSE_COMMAND.noSuchFile,
  EISDIR: REFUSE_COMMAND.isFolder,
  EACCES: REFUSE_COMMAND.noPermission,
};

const isLink = (source: string): boolean => holdsLink(source) && !existsSync(source);

/** A short name for a file, a link or `-`, to put in front of a message. */
export function labelOf(source: string): string {
  if (source === '-') return 'standard input';
  return isLink(source) ? 'link' : source;
}

export function warn(source: string, warnings: readonly Warning[]): void {
  for (const { message } of warnings) complain(`${labelOf(source)}: warning: ${message}`);
}

/** The text of a link, or the bytes of a file. */
async function load(source: string): Promise<string | Uint8Array> {
  if (isLink(source)) return source;
  if (/^https?:\/\//i.test(source)) throw REFUSE_COMMAND.notAReplayAddress();
  return readAll(source);
}

export async function loadGame(source: string): Promise<GameRecord> {
  const loaded = await load(source);
  return typeof loaded === 'string' ? openText(loaded) : openBytes(loaded);
}

/** The game or level in a file or a link, as parsed JSON. */
export async function loadData(source: string): Promise<unknown> {
  const loaded = await load(source);
  return unpackText(typeof loaded === 'string' ? loaded : decodeText(loaded));
}

export const isLevelNumber = (source: string): boolean => /^\d+$/.test(source);

/** One of the Boardwalk's by its number, a level file, or a link. */
export async function loadLevel(source: string): Promise<Level> {
  if (isLevelNumber(source)) {
    const level = BOARDWALK[Number(source) - 1];
    if (level) return level;
    throw REFUSE_FILE.noSuchLevel({ level: source, count: BOARDWALK.length });
  }
  try {
    const level = readLevelFile(await loadData(source));
    warn(source, warningsOfLevel(level));
    return level;
  } catch (error) {
    throw placed({ source: labelOf(source) }, error);
  }
}

/** The same, for bots to play many times. */
export async function loadLevelForBots(source: string): Promise<Level> {
  const level = await loadLevel(source);
  if (level.puzzle) throw REFUSE_COMMAND.puzzleForBots().at({ source: labelOf(source) });
  return level;
}

async function readAll(source: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source === '-' ? process.stdin : createReadStream(source)) {
      size += chunk.length;
      checkSize(size, 'file');
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw FILE_FAULTS[code]?.() ?? REFUSE_COMMAND.cannotRead({ detail: message });
  }
  return Buffer.concat(chunks);
}
