import { parseCode, splitLink } from './link';
import { readGameFile } from './read-file';
import type { GameRecord } from './record';
import { checkSize, decodeText, parseJson } from './text';

/** A game from the text of a file or of a link. */
export function openText(text: string): GameRecord {
  checkSize(text.length, 'the game');
  const link = /^\s*\{/.test(text) ? null : splitLink(text);
  return link ? parseCode(link.code) : readGameFile(parseJson(text));
}

export function openBytes(bytes: Uint8Array): GameRecord {
  checkSize(bytes.length, 'the file');
  return openText(decodeText(bytes));
}
