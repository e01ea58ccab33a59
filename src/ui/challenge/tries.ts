import { Refusal } from '../../game/refusal';
import { mechanicsOf } from '../../game/ruleset';
import { createSetup } from '../../game/setup';
import { type Challenge, isAnswerTo, sameBoard, termsOf } from '../../replay/challenge';
import {
  playedFileOf,
  replayChallenge,
  unpackChallenge,
} from '../../replay/formats/challenge-link';
import { countMoves } from '../../replay/formats/schema';
import { createRecord, endingAt, type GameRecord } from '../../replay/record';
import { digest, startDate } from '../../storage/games/identity';
import { findCard, listGames, loadGame } from '../../storage/games/library';
import { isSameGame } from '../../storage/games/save';
import { SavedGame } from '../../storage/games/saved-game';
import { firstBegun, type Summary } from '../../storage/games/summary';
import { challengeTries, tryKey } from '../../storage/progress/challenge-tries';
import { dailyLog } from '../../storage/progress/daily-log';
import { sortedJson } from '../../storage/ranks';
import { Cancelled, inSlices } from '../../storage/slices';
import { loadLooks } from '../../view/looks';
import { isDaily } from '../daily/attempts';
import { findDaily, startDaily } from '../daily/daily-game';
import { type OpenGame, playable } from '../play/games';
import { givenUpMark, isTryOver } from './try-ending';

/** A challenge from a link. Its games never enter the library, where they could be watched. */
export interface OpenChallenge extends Challenge {
  readonly code: string;
  /** The same for every link to this game, whatever name it is sent under. */
  readonly key: string;
  /** Its place in the library, if the player made it. */
  readonly ownId: string | null;
}

const keyOf = (record: GameRecord): string => digest(sortedJson(playedFileOf(record)));

export async function openChallenge(code: string): Promise<OpenChallenge> {
  const file = unpackChallenge(code);
  const challenge = await inSlices('opening', replayChallenge(file), () => countMoves(file.game));
  await loadLooks(mechanicsOf(challenge.record.setup));
  const key = keyOf(challenge.record);
  const ownId = await ownIdOf(challenge.record);
  // Text that was stuck to the end of the link is no part of it.
  return { ...challenge, key, ownId, code: code.replace(/[^\w-].*/s, '') };
}

/** The id of a game in the library, if it is the player's own. */
export async function ownIdOf(record: GameRecord): Promise<string | null> {
  const card = await findCard(record);
  return card && !card.received ? card.id : null;
}

/** A damaged game stays in the library, and does not bar the way to another. */
const loadIfSound = (id: string): Promise<SavedGame | null> =>
  loadGame(id).catch((error) => {
    if (error instanceof Cancelled || !(error instanceof Refusal)) throw error;
    return null;
  });

const isTry = ({ key }: OpenChallenge, id: string): boolean =>
  challengeTries.all.has(tryKey(key, id));

export const loadTry = async (
  challenge: OpenChallenge,
  id: string | null | undefined,
): Promise<SavedGame | null> => (id && isTry(challenge, id) ? loadIfSound(id) : null);

interface Tries {
  /** The first that was finished, which no rematch replaces. */
  readonly counted?: Summary;
  /** The one to go on with. */
  readonly open?: Summary;
}

/** A game that two tabs have parted stands for its half that had no help. */
export async function findTries(challenge: OpenChallenge): Promise<Tries> {
  const halves = (await listGames()).games.filter(({ id }) => isTry(challenge, id));
  const tries = halves.filter(
    ({ id, assisted }) =>
      !assisted || !halves.some((other) => !other.assisted && isSameGame(id, other.id)),
  );
  const began = ({ id }: Summary): number =>
    challengeTries.get(tryKey(challenge.key, id))?.began ?? 0;
  const isOver = (game: Summary): boolean => isTryOver(game, challenge.record.setup.level?.puzzle);
  return {
    counted: tries.filter(isOver).sort((a, b) => began(a) - began(b) || a.updated - b.updated)[0],
    open: firstBegun(tries.filter((game) => !isOver(game) && !game.setAside)),
  };
}

export const isFinished = ({ id, record }: SavedGame): boolean =>
  isTryOver(
    { id, status: endingAt(record, record.position)?.status ?? 'playing' },
    record.setup.level?.puzzle,
  );

/** Ends a try at a puzzle, wherever it stands. It is set aside too, so that "Continue" leaves it be. */
export function giveUp({ key, code }: OpenChallenge, saved: SavedGame): Promise<void> {
  challengeTries.add(tryKey(key, givenUpMark(saved.id)), { code, began: 0 });
  return saved.save({ setAside: true });
}

/** Stands among the tries in the place of a game. */
const WATCHED = 'watched';

/** A link that was sent back shows both its games, and either may come later as a challenge. */
export function noteWatched({ key, code, answers }: OpenChallenge): void {
  if (!answers) return;
  for (const seen of [key, keyOf(answers.record)])
    challengeTries.add(tryKey(seen, WATCHED), { code, began: 0 });
}

/** Whoever has watched the rival's game meanwhile plays on with help. */
export function resumeTry(
  challenge: OpenChallenge,
  saved: SavedGame,
  hasWatched = isTry(challenge, WATCHED),
): OpenGame {
  const game = playable(saved);
  if (hasWatched && !game.session.ending && !saved.record.notes.assisted)
    game.session.noteHelp('preview');
  return game;
}

/** The day whose own board a challenge is on, if any. */
export function dayOf({ record }: Challenge): string | null {
  const { setup, notes } = record;
  if (!isDaily({ ...setup, ...notes })) return null;
  const daily = createRecord(createSetup({ mode: 'rush', seed: setup.seed }));
  return isAnswerTo(daily, record) ? setup.seed : null;
}

/** Whether the player has seen what will fall: in an earlier try, in both games, or in any in the library. */
export async function knowsBoard({ key, answers, record }: OpenChallenge): Promise<boolean> {
  if (answers || [...challengeTries.all.keys()].some((tried) => tried.startsWith(`${key}/`)))
    return true;
  const { mode, seed, level } = record.setup;
  for (const game of (await listGames()).games) {
    const mayBe = game.mode === mode && game.seed === seed && game.level?.name === level?.name;
    const saved = mayBe && game.size > 0 && (await loadIfSound(game.id));
    if (saved && sameBoard(saved.record.setup, record.setup)) return true;
  }
  return false;
}

/** The id of the game that gave a day its result, which may have been followed by practice. */
async function attemptThatCounts(day: string): Promise<string | null> {
  const score = dailyLog.get(day)?.result?.score;
  const counts = (game: Summary): boolean =>
    isDaily(game) &&
    game.seed === day &&
    !game.received &&
    game.status !== 'playing' &&
    game.score === score;
  return (await listGames()).games.findLast(counts)?.id ?? null;
}

/** Why a board is dealt: to answer a challenge, to have another go, or after watching its replay. */
export type Occasion = 'first' | 'again' | 'watched';

async function deal(challenge: OpenChallenge, occasion: Occasion): Promise<OpenGame> {
  const day = dayOf(challenge);
  if (day && occasion !== 'watched') {
    // The day's attempt is the answer, so the challenge neither spoils it nor is spoilt by it.
    const attempt = await findDaily(
      day,
      occasion === 'first' ? await attemptThatCounts(day) : null,
    );
    return occasion === 'again' && attempt.session.ending ? startDaily(day, true) : attempt;
  }
  const { setup, notes } = challenge.record;
  const record = createRecord(termsOf(challenge.record), {
    date: startDate(),
    origin: notes.origin === 'sandbox' ? 'sandbox' : setup.level ? 'level' : 'free',
    assisted: occasion === 'watched' || (await knowsBoard(challenge)),
  });
  return playable(SavedGame.add(record));
}

/** Goes on with an unfinished try, which another tab may have begun, or starts one. */
export async function takeChallenge(
  challenge: OpenChallenge,
  occasion: Occasion,
): Promise<OpenGame> {
  const saved = await loadTry(challenge, (await findTries(challenge)).open?.id);
  if (!saved) return startTry(challenge, occasion);
  return resumeTry(challenge, saved, occasion === 'watched' || undefined);
}

export async function startTry(challenge: OpenChallenge, occasion: Occasion): Promise<OpenGame> {
  const game = await deal(challenge, occasion);
  const { key, code } = challenge;
  challengeTries.add(tryKey(key, game.saved.id), { code, began: Date.now() });
  return game;
}
