import { strToU8 } from 'fflate';
import * as v from 'valibot';
import { anyText, isObject, mustBe, objectOf, readFields } from '../../game/fields';
import { placed, refusals } from '../../game/refusal';
import { type Challenge, type Entry, isAnswerTo } from '../challenge';
import { copyUpTo } from '../edit';
import { toTheEnd, type Work } from '../playing';
import { type GameRecord, lastOfMainLine } from '../record';
import { abridge, packing, unpackCode } from './link';
import { t } from './messages/challenge';
import { replayGameFile } from './read-file';
import type { GameFile } from './schema';
import { writeGameFile } from './write-file';

const REFUSE = refusals(t);

/** The first version that has challenges. */
const FIRST_VERSION = 2;

export const MAX_PLAYER_NAME = 24;

/** Control and direction marks, and half characters. Some scripts and emoji need the two joiners. */
const UNPRINTABLE = /(?!\p{Join_Control})[\p{Cc}\p{Cf}\p{Cs}]/gu;

/** One short line that can act on nothing around it. */
export function tidyName(text: string): string {
  const line = text
    .replace(/\s/g, ' ')
    .replace(UNPRINTABLE, '')
    // A pile of accents would tower over the lines above.
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ')
    .trim();
  const name = [...line].slice(0, MAX_PLAYER_NAME).join('').trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name : '';
}

/** The moves that led to the result. What was taken back is left out, and shows only as help, which in a puzzle it is not. */
export function playedFileOf(record: GameRecord): Partial<GameFile> {
  const { position, notes, size } = record;
  const line = position === lastOfMainLine(record) ? record : copyUpTo(record, position, notes);
  const { name: _name, position: _position, ...file } = writeGameFile(line);
  const assisted = notes.assisted || (size > position.ply && !record.setup.level?.puzzle);
  return abridge(record, { ...file, variations: [], assisted });
}

const writeEntry = ({ name, record }: Entry): object => ({
  by: tidyName(name) || undefined,
  game: playedFileOf(record),
});

export function* makingChallengeLink(challenge: Challenge): Work<string> {
  if (challenge.record.position.ply === 0) throw REFUSE.nothingToBeat();
  const answers = challenge.answers && writeEntry(challenge.answers);
  const json = strToU8(JSON.stringify({ ...writeEntry(challenge), answers }));
  return `#/challenge/${yield* packing(json, FIRST_VERSION)}`;
}

export const makeChallengeLink = (challenge: Challenge): string =>
  toTheEnd(makingChallengeLink(challenge));

const entry = {
  by: v.exactOptional(anyText),
  game: v.custom<object>(isObject, mustBe(t.game)),
};

const challengeFile = objectOf(t.unknownField, {
  ...entry,
  answers: v.exactOptional(objectOf(t.unknownField, entry)),
});

export type ChallengeFile = v.InferOutput<typeof challengeFile>;

/** Checks what is in a code, but does not play its games. */
export function unpackChallenge(code: string): ChallengeFile {
  const data = unpackCode(code);
  if (!isObject(data) || !('game' in data)) throw REFUSE.notAChallenge();
  return readFields(challengeFile, data);
}

function* replayEntry({ by = '', game }: ChallengeFile): Work<Entry> {
  const record = yield* replayGameFile(game);
  record.position = lastOfMainLine(record);
  if (record.position.ply === 0) throw REFUSE.nothingToBeat();
  return { name: tidyName(by), record };
}

/** A challenge holds no score. Its games are played through to find theirs. */
export function* replayChallenge(file: ChallengeFile): Work<Challenge> {
  const sent = yield* replayEntry(file);
  if (!file.answers) return sent;
  try {
    const answers = yield* replayEntry(file.answers);
    if (!isAnswerTo(sent.record, answers.record)) throw REFUSE.differentBoards();
    return { ...sent, answers };
  } catch (error) {
    throw placed({ field: ['answers'] }, error);
  }
}
