import { createReadStream, existsSync } from 'node:fs';
import { BOARDWALK } from '../replay/formats/boardwalk';
import { readLevelFile } from '../replay/formats/level-file';
import { splitLink } from '../replay/formats/link';
import { openBytes, openText } from '../replay/formats/open';
import { checkSize, decodeText, parseJson } from '../replay/formats/text';
import type { GameRecord } from '../replay/record';
import type { Level } from '../rules/level';
import { Refusal } from '../rules/refusal';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  ENAMETOOLONG: 'no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'no permission to read this file',
};

const isLink = (source: string): boolean => splitLink(source) !== null && !existsSync(source);

/** A short name for a file, a link or `-`, to put in front of a message. */
export function labelOf(source: string): string {
  if (source === '-') return 'standard input';
  return isLink(source) ? 'link' : source;
}

export async function loadGame(source: string): Promise<GameRecord> {
  if (isLink(source)) return openText(source);
  if (/^https?:\/\//i.test(source)) throw new Refusal('this address has no "#/replay/" in it');
  return openBytes(await readAll(source));
}

/** One of the Boardwalk's by its number, or a level file. */
export async function loadLevel(source: string): Promise<Level> {
  if (/^\d+$/.test(source)) {
    const level = BOARDWALK[Number(source) - 1];
    if (level) return level;
    throw new Refusal(`there is no level ${source}; the Boardwalk has 1 to ${BOARDWALK.length}`);
  }
  try {
    return readLevelFile(parseJson(decodeText(await readAll(source))));
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${labelOf(source)}: ${error.message}`) : error;
  }
}

async function readAll(source: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source === '-' ? process.stdin : createReadStream(source)) {
      size += chunk.length;
      checkSize(size, 'the file');
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refusal(FILE_FAULTS[code] ?? message);
  }
  return Buffer.concat(chunks);
}
