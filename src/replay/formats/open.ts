import type { GameRecord } from '../record';
import { unpackLevelCode } from './level-link';
import { splitLink, unpackCode } from './link';
import { readGameFile } from './read-file';
import { checkSize, decodeText, looksLikeJson, parseJson } from './text';

/** Whether text holds a link to a replay or to a level. */
export const holdsLink = (text: string): boolean =>
  (splitLink(text) ?? splitLink(text, 'level')) !== null;

/** The game or level in the text of a file or of a link, as parsed JSON. */
export function unpackText(text: string): unknown {
  checkSize(text.length, 'the game');
  if (looksLikeJson(text)) return parseJson(text);
  const [replay, level] = [splitLink(text), splitLink(text, 'level')];
  if (replay) return unpackCode(replay.code);
  return level ? unpackLevelCode(level.code) : parseJson(text);
}

export const openText = (text: string): GameRecord => readGameFile(unpackText(text));

export function openBytes(bytes: Uint8Array): GameRecord {
  checkSize(bytes.length, 'the file');
  return openText(decodeText(bytes));
}
