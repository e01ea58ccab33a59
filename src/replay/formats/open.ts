import type { GameRecord } from '../record';
import { splitLink, unpackCode } from './link';
import { readGameFile } from './read-file';
import { checkSize, decodeText, looksLikeJson, parseJson } from './text';

/** The game file in the text of a file or of a link, as parsed JSON. */
export function unpackText(text: string): unknown {
  checkSize(text.length, 'the game');
  const link = looksLikeJson(text) ? null : splitLink(text);
  return link ? unpackCode(link.code) : parseJson(text);
}

export const openText = (text: string): GameRecord => readGameFile(unpackText(text));

export function openBytes(bytes: Uint8Array): GameRecord {
  checkSize(bytes.length, 'the file');
  return openText(decodeText(bytes));
}
