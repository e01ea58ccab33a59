import { Refusal } from '../../rules/refusal';

const MAX_BYTES = 16 * 1024 * 1024;

export function checkSize(bytes: number, what: string): void {
  if (bytes > MAX_BYTES) throw new Refusal(`${what} is over the limit of 16 MB`);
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
    throw new Refusal('the file is not UTF-8 or UTF-16 text');
  }
}

export function parseJson(text: string): unknown {
  const json = text.replace(/^\uFEFF+/, '');
  if (json.trim() === '') throw new Refusal('the file is empty');
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Refusal(`the file is not valid JSON: ${describeFault(json, String(error))}`);
  }
}

/** Each engine words a syntax error differently, and not all of them give its place. */
function describeFault(json: string, message: string): string {
  const position = isBadToken(message)
    ? findBadToken(json)
    : Number(/ at position (\d+)/.exec(message)?.[1]);
  if (/end of (JSON|data)|EOF/i.test(message) || position >= json.trimEnd().length) {
    return 'it is cut short';
  }
  if (Number.isNaN(position)) return message.replace(/^SyntaxError: /, '').replace(/\s+/g, ' ');
  const lines = json.slice(0, position).split('\n');
  return `see line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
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
