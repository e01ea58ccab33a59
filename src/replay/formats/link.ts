import { Deflate, Inflate, strFromU8, strToU8 } from 'fflate';
import { overridesOf } from '../../game/modes';
import { hashText } from '../../game/random';
import { Refusal } from '../../game/refusal';
import { isDealt } from '../../game/setup';
import type { TreePlace } from '../lines';
import { MOVES_AT_ONCE, toTheEnd, type Work } from '../playing';
import type { GameRecord } from '../record';
import { REFUSE_FILE } from './refusals';
import { type GameFile, VERSION } from './schema';
import { checkSize, parseJson } from './text';
import { writeGameFile } from './write-file';

// A code is the version (1 character), the body's length (5) and its hash (7), all in base 36, and
// then the body: the game file, deflated, in URL-safe base 64. The length tells a link that was cut
// short from a damaged one, and marks where text stuck to its end begins.
const LENGTH_AT = 1;
const HASH_AT = 6;
const BODY_AT = 13;

/** Deflate grows at most a thousandfold, so a slice this long overshoots the limit by about 4 MB. */
const INFLATE_SLICE = 4096;

const DEFLATE_SLICE = 32_768;

const base36 = (value: number, width: number): string => value.toString(36).padStart(width, '0');

function* makingCode(record: GameRecord): Work<string> {
  const isLong = record.size > MOVES_AT_ONCE;
  if (isLong) yield 0;
  const file = writeGameFile(record);
  if (isLong) yield 0;
  return yield* packing(strToU8(JSON.stringify(abridge(record, file))), file.version ?? VERSION);
}

export const makeCode = (record: GameRecord): string => toTheEnd(makingCode(record));

export function* packing(json: Uint8Array, version: number, dictionary?: Uint8Array): Work<string> {
  let binary = '';
  const deflater = new Deflate({ level: 9, dictionary }, (chunk) => {
    binary += strFromU8(chunk, true);
  });
  for (let at = 0; at < json.length; at += DEFLATE_SLICE) {
    if (at > 0) yield at;
    deflater.push(json.subarray(at, at + DEFLATE_SLICE), at + DEFLATE_SLICE >= json.length);
  }
  const body = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return base36(version, 1) + base36(body.length, 5) + base36(hashText(body), 7) + body;
}

export const packCode = (json: Uint8Array, version: number, dictionary?: Uint8Array): string =>
  toTheEnd(packing(json, version, dictionary));

/** The route of a game's viewer, opening at `place` if one is given. */
export function* makingLink(record: GameRecord, place?: TreePlace): Work<string> {
  const line = place?.line ? `&line=${place.line}` : '';
  return `#/replay/${yield* makingCode(record)}${place ? `?move=${place.after}${line}` : ''}`;
}

export const makeLink = (record: GameRecord, place?: TreePlace): string =>
  toTheEnd(makingLink(record, place));

/** The file without anything that reading it would fill in, and without times unless it is a timed game. */
export function abridge(record: GameRecord, whole: GameFile): Partial<GameFile> {
  const { mode, rules, level } = record.setup;
  const { format: _format, version: _version, times, ...file } = whole;
  const overrides = overridesOf(mode, rules);
  const atEnd = file.position?.line === 0 && file.position.after === file.moves?.length;
  const fields = {
    ...file,
    origin: file.origin !== 'free' && file.origin,
    rules: !level && Object.keys(overrides).length > 0 && overrides,
    board: !isDealt(record.setup) && file.board,
    times: rules.timeLimit && times,
    variations:
      file.variations?.length &&
      (rules.timeLimit ? file.variations : file.variations.map(({ times: _, ...line }) => line)),
    position: !atEnd && file.position,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value || value === ''));
}

export interface LinkParts {
  readonly code: string;
  readonly place: TreePlace | null;
}

/** Finds the code in a link that mail and chat programs may have folded, escaped or decorated. */
export function splitLink(
  text: string,
  section: 'replay' | 'level' | 'challenge' = 'replay',
): LinkParts | null {
  const decode = (escaped: string): string =>
    escaped.replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  // Twice, for a link that travelled inside another link.
  const link = decode(decode(text)).replace(/[^\x21-\x7e]/g, '');
  const [, code, rest] = new RegExp(`#/?${section}/([^?&#]*)(.*)`, 'i').exec(link) ?? [];
  if (code === undefined) return null;
  const after = /[?&](?:amp;)?move=(\d+)/i.exec(rest)?.[1];
  const line = /[?&](?:amp;)?line=(\d+)/i.exec(rest)?.[1] ?? 0;
  return { code, place: after === undefined ? null : { line: Number(line), after: Number(after) } };
}

/** The file in a code, as parsed JSON. */
export function unpackCode(code: string, dictionary?: Uint8Array): unknown {
  const clean = /^[\w-]*/.exec(code)?.[0] ?? '';
  const damaged = REFUSE_FILE.linkDamaged();
  const cutShort = REFUSE_FILE.linkCutShort();
  if (clean.length < BODY_AT) throw cutShort;
  if (!/^[1-9a-z][0-9a-z]{12}/.test(clean)) throw damaged;
  const version = Number.parseInt(clean[0], 36);
  // Letters are kept for versions far off; today one is more likely a sign of damage.
  if (version > VERSION) throw version < 10 ? REFUSE_FILE.tooNew() : damaged;

  const length = Number.parseInt(clean.slice(LENGTH_AT, HASH_AT), 36);
  const body = clean.slice(BODY_AT, BODY_AT + length);
  if (body.length < length) throw code.length < BODY_AT + length ? cutShort : damaged;
  if (base36(hashText(body), 7) !== clean.slice(HASH_AT, BODY_AT)) throw damaged;

  let json: string;
  try {
    json = inflate(strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true), dictionary);
  } catch (error) {
    throw error instanceof Refusal ? error : damaged;
  }
  return parseJson(json);
}

function inflate(packed: Uint8Array, dictionary?: Uint8Array): string {
  const decoder = new TextDecoder();
  let json = '';
  let size = 0;
  const inflater = new Inflate({ dictionary }, (chunk, final) => {
    size += chunk.length;
    checkSize(size, 'link');
    json += decoder.decode(chunk, { stream: !final });
  });
  for (let at = 0; at < packed.length; at += INFLATE_SLICE) {
    inflater.push(packed.subarray(at, at + INFLATE_SLICE), at + INFLATE_SLICE >= packed.length);
  }
  return json;
}
