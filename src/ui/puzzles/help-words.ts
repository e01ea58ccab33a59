import type { Level } from '../../game/level';
import type { Session } from '../../replay/session';
import { puzzlesHelped } from '../../storage/progress/puzzles';
import { bestSolveOf, keyOf } from './book';
import { earnsMarks, isHelped, isHelpFresh, medalFor, SITTING_MS } from './marks';
import type { Shortest } from './use-shortest';

export const HELP_RULE =
  'Undo and Restart are free. A hint, “Where did I go wrong?”, a review, the inspector, someone else’s solution, or the Workshop’s solution or “Mark the first moves” is help, and puts gold and silver out of reach on this puzzle for an hour.';

/** The time of day, so long after the last help with a puzzle. */
const clockAfterHelp = (level: Level, ms: number): string =>
  new Date((puzzlesHelped.get(keyOf(level)) ?? 0) + ms).toLocaleTimeString([], {
    timeStyle: 'short',
  });

/** What asking for help would cost, in a line. */
export function describeCost(session: Session, level: Level, shortest: Shortest | null): string {
  const best = bestSolveOf(level);
  if (shortest?.solvable === false || !earnsMarks(session)) return 'No medal is at stake';
  if (best && shortest && medalFor(best, shortest.atLeast) === 'gold')
    return 'Your gold is safe, even with help';
  if (isHelpFresh(level)) return `Only bronze until ${clockAfterHelp(level, SITTING_MS)}`;
  return isHelped(session, level)
    ? 'Only bronze in this game'
    : 'Asking or a hint costs gold for an hour';
}

/** Why a game is marked "With help", and until when. */
export function explainHelp({ record }: Session, level: Level, isChallenge: boolean): string {
  const isAsked = record.notes.hints > 0;
  const again = isChallenge ? 'a game outside this challenge' : 'a new game';
  if (isHelpFresh(level))
    return `${isAsked ? 'You asked for a hint or an answer in this game, and last' : 'You'} had help with this puzzle at ${clockAfterHelp(level, 0)}. From ${clockAfterHelp(level, SITTING_MS)}, ${again} can earn gold again.`;
  const cause = isAsked
    ? 'You asked for a hint or an answer in this game.'
    : 'You had help in this game, or knew the board or some moves when it began.';
  return `${cause} ${isChallenge ? 'A game outside this challenge' : 'Restart begins a game that'} can earn gold.`;
}
