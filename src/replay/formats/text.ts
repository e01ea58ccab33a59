import { refusals } from '../../game/refusal';
import { t } from './messages/text';
import { REFUSE_FILE } from './refusals';
import { checkRepeats, parseTyped } from './typed-json';

const REFUSE = refusals(t);

const MAX_BYTES = 16 * 1024 * 1024;

export function checkSize(bytes: number, what: 'file' | 'game' | 'link'): void {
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
    throw REFUSE.notText();
  }
}

/** Whether text is meant as a file's contents, and not as a link. */
export const looksLikeJson = (text: string): boolean => /^\s*((\/[/*]|```).*?)?\{/s.test(text);

/** No one types a longer text, and to look through one would hold up the page. */
const LONGEST_TYPED = 100_000;

export function parseJson(text: string): unknown {
  const json = text.replace(/^\uFEFF+/, '');
  if (json.trim() === '') throw REFUSE.emptyFile();
  const data = parseAny(json);
  if (json.length <= LONGEST_TYPED) checkRepeats(json);
  return data;
}

function parseAny(json: string): unknown {
  try {
    // Many times quicker, without which a long game or a backup would hold up the page.
    return JSON.parse(json);
  } catch {
    return parseTyped(json);
  }
}
