import type { Refusal } from '../../game/refusal';
import { REFUSE_FILE } from './refusals';

const MAX_BYTES = 16 * 1024 * 1024;

export function checkSize(bytes: number, what: string): void {
  if (bytes > MAX_BYTES) throw REFUSE_FILE.tooLarge({ what, megabytes: MAX_BYTES / 2 ** 20 });
}

/** Text from a file, however an editor saved it: UTF-8 or UTF-16, with or without a mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Guessing at a code page could silently change a seed, and with it the game.
    throw REFUSE_FILE.notText();
  }
}

export function parseJson(text: string): unknown {
  const json = text.replace(/^\uFEFF+/, '');
  if (json.trim() === '') throw REFUSE_FILE.emptyFile();
  try {
    return JSON.parse(json);
  } catch (error) {
    throw refusalOf(json, String(error));
  }
}

/** Each engine words a syntax error differently, and not all of them give its place. */
function refusalOf(json: string, message: string): Refusal {
  const position = isBadToken(message)
    ? findBadToken(json)
    : Number(/ at position (\d+)/.exec(message)?.[1]);
  if (/end of (JSON|data)|EOF/i.test(message) || position >= json.trimEnd().length) {
    return REFUSE_FILE.jsonCutShort();
  }
  if (Number.isNaN(position))
    return REFUSE_FILE.badJson({
      detail: message.replace(/^SyntaxError: /, '').replace(/\s+/g, ' '),
    });
  const lines = json.slice(0, position).split('\n');
  const [row, column] = [lines.length, lines[lines.length - 1].length + 1];
  return REFUSE_FILE.badJsonAt({ row, column }).at({ row, column });
}

const isBadToken = (message: string): boolean => /is not valid JSON$/.test(message);

/** For this fault Chromium and Node give no place, so it is the end of the shortest start that has it. */
function findBadToken(json: string): number {
  let [good, bad] = [0, json.length];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    let fails = false;
    try {
      JSON.parse(json.slice(0, middle));
    } catch (error) {
      fails = isBadToken(String(error));
    }
    [good, bad] = fails ? [good, middle] : [middle, bad];
  }
  return good;
}
