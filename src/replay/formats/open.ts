import type { GameRecord } from '../record';
import { unpackChallenge } from './challenge-link';
import { unpackLevelCode } from './level-link';
import { splitLink, unpackCode } from './link';
import { readGameFile } from './read-file';
import { checkSize, decodeText, looksLikeJson, parseJson } from './text';

/** Whether text holds a link to a replay, a level or a challenge. */
export const holdsLink = (text: string): boolean =>
  (splitLink(text) ?? splitLink(text, 'level') ?? splitLink(text, 'challenge')) !== null;

/** The code of the challenge that the text of a file or of a link is, if it is one. */
export const challengeIn = (text: string): string | undefined =>
  looksLikeJson(text) ? undefined : splitLink(text, 'challenge')?.code;

/** The game or level in the text of a file or of a link, as parsed JSON. Of a challenge, it is the sender's game. */
export function unpackText(text: string): unknown {
  checkSize(text.length, 'game');
  if (looksLikeJson(text)) return parseJson(text);
  const challenge = challengeIn(text);
  if (challenge !== undefined) return unpackChallenge(challenge).game;
  const [replay, level] = [splitLink(text), splitLink(text, 'level')];
  if (replay) return unpackCode(replay.code);
  return level ? unpackLevelCode(level.code) : parseJson(text);
}

export const openText = (text: string): GameRecord => readGameFile(unpackText(text));

export function openBytes(bytes: Uint8Array): GameRecord {
  checkSize(bytes.length, 'file');
  return openText(decodeText(bytes));
}
