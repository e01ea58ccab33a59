import { createRecord } from '../../replay/record';
import { quote, Refusal } from '../../rules/refusal';
import { createSetup } from '../../rules/setup';
import { dailyLog, noteDay } from '../../storage/daily-log';
import { addDays, isDate, localDate } from '../../storage/dates';
import { listGames, loadGame } from '../../storage/library';
import { Cancelled } from '../../storage/reading';
import { SavedGame } from '../../storage/saved-game';
import { type Game, playable, today } from '../play/games';

export function startDaily(date: string, playedBefore: boolean): Game {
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
export async function findDaily(asked: string | undefined, pinnedId: string | null): Promise<Game> {
  const { games } = await listGames();
  const date = games.find(({ id }) => id === pinnedId)?.seed ?? asked ?? localDate();

  if (!isDate(date)) throw new Refusal(`${quote(date)} is not a date like 2026-12-25`);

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
    throw new Refusal(
      `the game for ${date} is not out yet${date === addDays(localDate(), 1) ? '; come back tomorrow' : ''}`,
    );
  }
  return startDaily(date, begun || rehearsed);
}
