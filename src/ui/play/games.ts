import { MODES } from '../../game/modes';
import { Refusal } from '../../game/refusal';
import { describeRefusal } from '../../game/refusal-words';
import { mechanicsOf } from '../../game/ruleset';
import { createSetup, isDealt } from '../../game/setup';
import { navigate } from '../../page/router';
import { showAdvice, showFailure, showNews } from '../../page/widgets/toasts';
import { copyUpTo } from '../../replay/edit';
import { sameLevel } from '../../replay/formats/level-file';
import { createRecord, type GameRecord } from '../../replay/record';
import { Session } from '../../replay/session';
import type { MoveNode } from '../../replay/tree';
import { askToPersist } from '../../storage/device';
import { newId } from '../../storage/fields';
import { forgetIfUnplayed } from '../../storage/games/deleting';
import { startDate } from '../../storage/games/identity';
import { listGames, loadGame } from '../../storage/games/library';
import { SavedGame } from '../../storage/games/saved-game';
import { firstBegun, outlineOf, type Summary } from '../../storage/games/summary';
import { challengeOf } from '../../storage/progress/challenge-tries';
import { notePuzzleHelp } from '../../storage/progress/puzzles';
import { Cancelled } from '../../storage/slices';
import { loadLooks } from '../../view/looks';
import { countDaily, isDaily } from '../daily/attempts';
import { t } from './messages/games';
import { type GameRequest, makePlayLink } from './play-link';

/** A session whose every change is stored. */
export interface OpenGame {
  readonly saved: SavedGame;
  readonly session: Session;
}

let askedToPersist = false;

export function playable(saved: SavedGame): OpenGame {
  const session = new Session(saved.record);
  saved.onParted = () => showAdvice(t.parted, undefined);
  // Whoever returns to a game that was set aside wants "Continue" to find it again.
  if (saved.setAside && !session.ending) void saved.save({ setAside: false, updated: Date.now() });
  session.subscribe(() => {
    void saved.savePlay(session.world);
    countDaily(session);

    // Some browsers ask the player, so this waits until there is something to keep.
    if (!askedToPersist) askToPersist();
    askedToPersist = true;
  });
  return { saved, session };
}

export function startGame({
  mode,
  seed = newId().slice(0, 8),
  target = MODES[mode].target,
  level,
}: GameRequest): OpenGame {
  const setup = createSetup({ mode, seed, level, rules: level ? {} : { target } });
  const record = createRecord(setup, { date: startDate(), origin: level ? 'level' : 'free' });
  return playable(SavedGame.add(record));
}

/** Only the library offers it from now on, and not even that if it never had a move. */
export function putAway({ saved }: OpenGame): void {
  const { size, setup, notes } = saved.record;
  const isBlank = size === 0 && ['free', 'level'].includes(notes.origin) && isDealt(setup);
  void (isBlank ? forgetIfUnplayed(saved.id) : saved.save({ setAside: true }));
}

/** Leaves a game for a new board. */
export function setAside(game: OpenGame): void {
  const { saved, session } = game;
  const { size, setup, notes } = saved.record;
  putAway(game);
  if (size === 0 || session.ending) return;
  const run = (): void => resume({ ...setup, ...notes, id: saved.id, received: false });
  showNews(t.kept, { label: t.goBack, run }, 'this screen');
}

export const isResumable = (game: Summary): boolean =>
  game.status === 'playing' && !game.setAside && !game.received;

/** The game pinned to this history entry, else the latest unfinished one that fits, else a new one. */
export async function findGame(request: GameRequest, pinnedId: string | null): Promise<OpenGame> {
  const game = await resumeOrStart(request, pinnedId);
  // The next board is dealt at once, by the mode's own rules.
  const next = { rules: MODES[request.mode], level: null };
  await loadLooks([game.saved.record.setup, next].flatMap(mechanicsOf));
  return game;
}

async function resumeOrStart(request: GameRequest, pinnedId: string | null): Promise<OpenGame> {
  const fits = (game: Summary): boolean =>
    isResumable(game) &&
    !challengeOf(game.id) &&
    (request.level
      ? game.origin === 'level' &&
        game.level?.number === request.level.number &&
        game.level.name === request.level.name
      : game.origin === 'free' && !game.level) &&
    game.mode === request.mode &&
    (request.seed === undefined || request.seed === game.seed) &&
    (request.target === undefined || request.target === game.target);
  try {
    const pinned = pinnedId ? await loadGame(pinnedId) : null;
    if (pinned) return playable(pinned.received ? await ownCopyOf(pinned.record) : pinned);
    const latest = firstBegun((await listGames()).games.filter(fits));
    const saved = latest && (await loadGame(latest.id));
    if (saved && sameLevel(saved.record.setup.level, request.level)) return playable(saved);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Cancelled) throw error;
    showFailure(() => t.unreadable({ reason: describeRefusal(error) }));
  }
  return startGame(request);
}

/** A new game with another's moves up to `node`. It is never a daily attempt. */
export function takeOver(record: GameRecord, node: MoveNode, assisted: boolean): GameRecord {
  const { notes, setup } = record;
  const origin = notes.origin === 'sandbox' ? 'sandbox' : setup.level ? 'level' : 'free';
  return copyUpTo(record, node, { date: startDate(), origin, assisted });
}

/** An unfinished game of the player's that is just like `record`, so that a repeat adds no card. */
async function findTwin(record: GameRecord): Promise<SavedGame | null> {
  const { seed, origin, size, score, board } = outlineOf(record);
  const twin = (await listGames()).games.find(
    (game) =>
      !game.received &&
      !challengeOf(game.id) &&
      game.status === 'playing' &&
      game.assisted === record.notes.assisted &&
      String([game.seed, game.origin, game.size, game.score, game.board]) ===
        String([seed, origin, size, score, board]),
  );
  const saved = twin && (await loadGame(twin.id));
  return saved && JSON.stringify(saved.record.setup) === JSON.stringify(record.setup)
    ? saved
    : null;
}

/** A received game stays as it came, and its moves are not the player's own. */
async function ownCopyOf(received: GameRecord): Promise<SavedGame> {
  const copy = takeOver(received, received.position, true);
  if (copy.size > 0) notePuzzleHelp(copy.setup.level);
  showNews(t.ownCopy);
  return (await findTwin(copy)) ?? SavedGame.add(copy);
}

type Filed = Pick<Summary, 'id' | 'mode' | 'origin' | 'seed' | 'level' | 'received'>;

/** Goes to a game's ordinary screen, even if it answers a challenge. */
export function openAlone(game: Filed): void {
  const isAttempt = isDaily(game) && !game.received;
  navigate(
    isAttempt ? `#/daily/${game.seed}` : makePlayLink({ mode: game.mode, level: game.level }),
    game.id,
  );
}

export function resume(game: Filed): void {
  const challenge = challengeOf(game.id);
  if (challenge) navigate(challenge, game.id);
  else openAlone(game);
}

/** Puts a new game into the library, and goes there to play it. */
export function playRecord(record: GameRecord, query = ''): void {
  const { mode, level } = record.setup;
  navigate(makePlayLink({ mode, level }) + query, SavedGame.add(record).id);
}

/** Plays a game that the inspector has made from an edited board, with the inspector still open. */
export function playSandbox(record: GameRecord): void {
  record.notes.date = startDate();
  playRecord(record, '?inspect');
}

/** The viewer fills in the code once it has the game. */
export function watch(id: string, query = ''): void {
  navigate(`#/replay/${query}`, id);
}
