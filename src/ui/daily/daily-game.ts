import { createSetup } from '../../game/setup';
import { createRecord } from '../../replay/record';
import { dailyLog, noteDay } from '../../storage/daily-log';
import { addDays, isDate, localDate } from '../../storage/dates';
import { listGames, loadGame } from '../../storage/library';
import { Cancelled } from '../../storage/reading';
import { SavedGame } from '../../storage/saved-game';
import { type OpenGame, playable, today } from '../play/games';
import { REFUSE_ADDRESS } from '../refusals';

export function startDaily(date: string, playedBefore: boolean): OpenGame {
  noteDay(date, { onTheDay: date === localDate() });
  const setup = createSetup({ mode: 'rush', seed: date });
  const saved = new SavedGame(
    createRecord(setup, { ...today(), origin: 'daily', assisted: playedBefore }),
  );
  void saved.save();
  return playable(saved);
}

/** A damaged attempt stays in the library, and does not bar the way to another. */
function passOverDamage(error: unknown): null {
  if (error instanceof Cancelled) throw error;
  return null;
}

/** The game pinned to this history entry, else the day's latest attempt, else its first. */
export async function findDaily(
  asked: string | undefined,
  pinnedId: string | null,
): Promise<OpenGame> {
  const { games } = await listGames();
  const date = games.find(({ id }) => id === pinnedId)?.seed ?? asked ?? localDate();

  if (!isDate(date)) throw REFUSE_ADDRESS.notADate({ text: date });

  const sameSeed = games.filter(
    ({ mode, seed, level }) => mode === 'rush' && !level && seed === date,
  );
  const attempt =
    sameSeed.find(({ id }) => id === pinnedId) ??
    sameSeed.find(({ origin, setAside }) => origin === 'daily' && !setAside);
  const rehearsed = sameSeed.some((game) => game !== attempt && game.size > 0);
  const saved = attempt && (await loadGame(attempt.id).catch(passOverDamage));
  if (saved) {
    if (rehearsed && attempt.status === 'playing') saved.record.notes.assisted = true;
    return playable(saved);
  }

  const begun = date in dailyLog.value.days;
  if (!begun && date > localDate()) {
    const isTomorrow = date === addDays(localDate(), 1);
    throw isTomorrow ? REFUSE_ADDRESS.outTomorrow({ date }) : REFUSE_ADDRESS.notOutYet({ date });
  }
  return startDaily(date, begun || rehearsed);
}
