import type { Level } from '../../game/level';
import { quote, refusals } from '../../game/refusal';
import { sameLevel } from '../../replay/formats/level-file';
import { PUZZLES } from '../../replay/formats/puzzle-book';
import { addDays, isDate } from '../../storage/dates';
import { findGame, type OpenGame } from '../play/games';
import { REFUSE_ADDRESS } from '../refusals';
import { dayBegun } from './book';
import { puzzleOf } from './daily-puzzle';
import { t } from './messages/route';

const REFUSE = refusals({
  noSuchPuzzle: ({ text, count }: { text: string; count: number }) =>
    t.noSuchNumber({ text: quote(text), count }),
});

export interface Asked {
  readonly level: Level;
  /** Of a puzzle of the day. */
  readonly date?: string;
}

/** The puzzle that the parts of an address after `puzzles` name. */
export function puzzleAt([text, day]: readonly string[], today: string): Asked {
  if (text.toLowerCase() !== 'daily') {
    const puzzle = /^\d+$/.test(text) && PUZZLES[Number(text) - 1];
    if (!puzzle) throw REFUSE.noSuchPuzzle({ text, count: PUZZLES.length });
    return { level: puzzle.level };
  }
  const date = day ?? today;
  if (!isDate(date)) throw REFUSE_ADDRESS.notADate({ text: date });
  if (date === addDays(today, 1)) throw REFUSE_ADDRESS.outTomorrow({ date });
  if (date > today) throw REFUSE_ADDRESS.notOutYet({ date });
  return { level: puzzleOf(date).level, date };
}

export interface OpenPuzzle {
  readonly game: OpenGame;
  readonly date?: string;
}

/** The game that is pinned to the history entry may be of an earlier day, and is kept to only while it is under way. */
export async function findPuzzleGame(
  { level, date }: Asked,
  pinnedId: string | null,
): Promise<OpenPuzzle> {
  const request = { mode: 'rush', level } as const;
  const game = await findGame(request, pinnedId);
  const { record, ending } = game.session;
  if (sameLevel(record.setup.level, level)) return { game, date };
  if (date && record.size > 0 && ending?.status !== 'won') return { game, date: dayBegun(record) };
  return { game: await findGame(request, null), date };
}
