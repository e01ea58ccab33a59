import type { Level } from '../../game/level';
import { MODES } from '../../game/modes';
import { Refusal } from '../../game/refusal';
import { mechanicsOf } from '../../game/ruleset';
import { starsFor } from '../../game/scoring';
import { createSetup, isDealt } from '../../game/setup';
import { navigate } from '../../page/router';
import { showFailure, showNews } from '../../page/widgets/toasts';
import { asSentence } from '../../page/words';
import { sameLevel } from '../../replay/formats/level-file';
import { createRecord, type GameRecord } from '../../replay/record';
import { Session } from '../../replay/session';
import { noteDay } from '../../storage/daily-log';
import { isDate } from '../../storage/dates';
import { askToPersist, listGames, loadGame, setGameAside } from '../../storage/library';
import { newId } from '../../storage/outbox';
import { Cancelled } from '../../storage/reading';
import { SavedGame } from '../../storage/saved-game';
import type { Summary } from '../../storage/summary';
import { loadLooks } from '../../view/looks';
import { type GameRequest, makePlayLink } from './play-link';

/** A session whose every change is stored. */
export interface OpenGame {
  readonly saved: SavedGame;
  readonly session: Session;
}

type Identity = Pick<Summary, 'mode' | 'origin' | 'seed' | 'level'>;

export const isDaily = ({ mode, origin, seed }: Identity): boolean =>
  origin === 'daily' && mode === 'rush' && isDate(seed);

let askedToPersist = false;

export function playable(saved: SavedGame): OpenGame {
  const session = new Session(saved.record);
  const { setup, notes } = saved.record;
  session.subscribe(() => {
    void saved.save({ updated: Date.now(), setAside: false });
    if (session.ending && isDaily({ ...setup, ...notes }) && isDealt(setup)) {
      const { score } = session.node;
      noteDay(setup.seed, {
        result: { score, stars: starsFor(setup, session.node), assisted: notes.assisted },
      });
    }

    // Some browsers ask the player, so this waits until there is something to keep.
    if (!askedToPersist) askToPersist();
    askedToPersist = true;
  });
  return { saved, session };
}

export const today = (): { date: string } => ({
  date: new Date().toISOString().replace(/\.\d+/, ''),
});

export function startGame({
  mode,
  seed = newId().slice(0, 8),
  target = MODES[mode].target,
  level,
}: GameRequest): OpenGame {
  const setup = createSetup({ mode, seed, level, rules: level ? {} : { target } });
  const saved = new SavedGame(
    createRecord(setup, { ...today(), origin: level ? 'level' : 'free' }),
  );
  void saved.save();
  return playable(saved);
}

/** Leaves a game for a new board. It stays in the library, unless it never had a move. */
export function setAside({ saved, session }: OpenGame): void {
  const { size, setup, notes } = saved.record;
  void setGameAside(
    saved,
    size === 0 && ['free', 'level'].includes(notes.origin) && isDealt(setup),
  );
  if (size === 0 || session.ending) return;
  const run = (): void => resume({ ...setup, ...notes, id: saved.id });
  showNews('Your last game is kept in Replays.', { label: 'Go back', run }, 'this screen');
}

export const isResumable = (game: Summary): boolean => game.status === 'playing' && !game.setAside;

/** The game pinned to this history entry, else the latest unfinished one that fits, else a new one. */
export async function findGame(request: GameRequest, pinnedId: string | null): Promise<OpenGame> {
  const game = await resumeOrStart(request, pinnedId);
  await loadLooks(mechanicsOf(game.saved.record.setup));
  return game;
}

async function resumeOrStart(request: GameRequest, pinnedId: string | null): Promise<OpenGame> {
  const fits = (game: Summary): boolean =>
    isResumable(game) &&
    (request.level
      ? game.origin === 'level' && game.level?.number === request.level.number
      : game.origin === 'free' && !game.level) &&
    game.mode === request.mode &&
    (request.seed === undefined || request.seed === game.seed) &&
    (request.target === undefined || request.target === game.target);
  try {
    const pinned = pinnedId ? await loadGame(pinnedId) : null;
    const latest = pinned ? undefined : (await listGames()).games.find(fits);
    if (pinned) return playable(pinned);
    const saved = latest && (await loadGame(latest.id));
    if (saved && sameLevel(saved.record.setup.level, request.level)) return playable(saved);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Cancelled) throw error;
    showFailure(`${asSentence(error.message)} It is still in the library; here is a new board.`);
  }
  return startGame(request);
}

export function resume(game: Identity & { id: string }): void {
  navigate(
    isDaily(game) ? `#/daily/${game.seed}` : makePlayLink({ mode: game.mode, level: game.level }),
    game.id,
  );
}

/** Puts a new game into the library, and goes there to play it. */
export function playRecord(record: GameRecord, query = ''): void {
  const saved = new SavedGame(record);
  void saved.save();
  const { mode, level } = record.setup;
  navigate(makePlayLink({ mode, level }) + query, saved.id);
}

/** Plays a game that the inspector has made from an edited board, with the inspector still open. */
export function playSandbox(record: GameRecord): void {
  Object.assign(record.notes, today());
  playRecord(record, '?inspect');
}

/** Starts a level from a file. */
export function playLevel(level: Level): void {
  const request = { mode: 'rush', level } as const;
  navigate(makePlayLink(request), startGame(request).saved.id);
}

/** The viewer fills in the code once it has the game. */
export function watch(id: string, query = ''): void {
  navigate(`#/replay/${query}`, id);
}
