import type { Level } from '../../game/level';
import { isDealt } from '../../game/setup';
import type { Puzzle } from '../../replay/formats/puzzle-book';
import type { Session } from '../../replay/session';
import { localDate } from '../../storage/dates';
import type { MedalName } from '../../storage/progress/daily-log';
import {
  puzzleDays,
  puzzlesHelped,
  puzzlesSolved,
  type Solve,
} from '../../storage/progress/puzzles';
import { bestSolveOf, dayBegun, findShipped, keyOf } from './book';

/** For so long, help with a puzzle counts in every game of it. */
export const SITTING_MS = 3_600_000;

export const medalFor = ({ moves, assisted }: Solve, fewest: number): MedalName =>
  assisted ? 'bronze' : moves <= fewest ? 'gold' : 'silver';

export function medalOn({ level, fewest }: Puzzle): MedalName | null {
  const best = bestSolveOf(level);
  return best ? medalFor(best, fewest) : null;
}

/** A time far ahead was read off a wrong clock, and must not bar gold until it comes. */
export const isHelpFresh = (level: Level): boolean =>
  Math.abs(Date.now() - (puzzlesHelped.get(keyOf(level)) ?? -Infinity)) < SITTING_MS;

/** Help from another tab shows at once, though the game is marked only with its next move. */
export const isHelped = ({ record, ending }: Session, level: Level): boolean =>
  record.notes.assisted || (ending?.status !== 'won' && isHelpFresh(level));

/** A board that the inspector has edited is no longer the puzzle. */
export const earnsMarks = ({ record: { notes, setup } }: Session): boolean =>
  notes.origin !== 'sandbox' && isDealt(setup);

/** Marks a game as assisted while help from any other is fresh, and stores its solution. Returns a function that stops that. */
export function followMarks(session: Session, level: Level): () => void {
  const { record } = session;
  function look(): void {
    if (!record.notes.assisted && isHelpFresh(level)) session.noteHelp('preview');
  }
  look();
  return session.subscribe(({ type }) => {
    look();
    if (type !== 'played' || session.ending?.status !== 'won' || !earnsMarks(session)) return;
    // A solved game takes no more help, and this may have come in another tab since the move before.
    record.notes.assisted ||= isHelpFresh(level);
    puzzlesSolved.add(keyOf(level), { moves: session.node.ply, assisted: record.notes.assisted });
    // Midnight does not rob a player who is in the middle of it.
    const date = findShipped(level, [dayBegun(record), localDate()])?.date;
    if (date) puzzleDays.add(date, true);
  });
}
