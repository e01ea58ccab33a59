import { createSetup } from '../../game/setup';
import { createRecord, endingAt, type GameRecord } from '../../replay/record';
import { addDays, isDate, localDate } from '../../storage/dates';
import { startDate } from '../../storage/games/identity';
import { listGames, loadGame } from '../../storage/games/library';
import { isSameGame } from '../../storage/games/save';
import { SavedGame } from '../../storage/games/saved-game';
import { firstBegun } from '../../storage/games/summary';
import { dailiesSeen, dailyLog } from '../../storage/progress/daily-log';
import { Cancelled } from '../../storage/slices';
import { type OpenGame, playable } from '../play/games';
import { REFUSE_ADDRESS } from '../refusals';

export function startDaily(date: string, playedBefore: boolean): OpenGame {
  dailyLog.add(date, { onTheDay: date === localDate() });
  const setup = createSetup({ mode: 'rush', seed: date });
  const notes = { date: startDate(), origin: 'daily', assisted: playedBefore } as const;
  return playable(SavedGame.add(createRecord(setup, notes)));
}

/** A damaged attempt stays in the library, and does not bar the way to another. */
function passOverDamage(error: unknown): null {
  if (error instanceof Cancelled) throw error;
  return null;
}

/** A game of another day is kept to only while it is under way. */
const isPast = (record: GameRecord): boolean =>
  record.setup.seed !== localDate() &&
  (record.size === 0 || endingAt(record, record.position) !== null);

/** The game pinned to this history entry, else the day's latest attempt, else its first. */
export async function findDaily(
  asked: string | undefined,
  pinnedId: string | null,
): Promise<OpenGame> {
  const found = pinnedId ? await loadGame(pinnedId).catch(passOverDamage) : null;
  const isStale = found && asked === undefined && isPast(found.record);
  const pinned = found && !found.received && !isStale ? found : null;
  const date = pinned?.record.setup.seed ?? asked ?? localDate();

  if (!isDate(date)) throw REFUSE_ADDRESS.notADate({ text: date });

  const sameSeed = (await listGames()).games.filter(
    ({ mode, seed, level, received }) => mode === 'rush' && !level && seed === date && !received,
  );
  const latest = firstBegun(
    sameSeed.filter(({ origin, setAside }) => origin === 'daily' && !setAside),
  );
  const saved = pinned ?? (latest && (await loadGame(latest.id).catch(passOverDamage)));
  const attemptId = saved?.id ?? latest?.id;
  const rehearsed =
    dailiesSeen.get(date) === true ||
    sameSeed.some(({ id, size }) => size > 0 && !(attemptId && isSameGame(id, attemptId)));
  if (saved) {
    const game = playable(saved);
    // Practice that came after an attempt was over did not help it.
    if (rehearsed && !game.session.ending && !saved.record.notes.assisted)
      game.session.noteHelp('preview');
    return game;
  }

  const begun = dailyLog.all.has(date);
  if (!begun && date > localDate()) {
    const isTomorrow = date === addDays(localDate(), 1);
    throw isTomorrow ? REFUSE_ADDRESS.outTomorrow({ date }) : REFUSE_ADDRESS.notOutYet({ date });
  }
  return startDaily(date, begun || rehearsed);
}
