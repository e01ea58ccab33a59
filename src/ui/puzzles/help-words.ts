import type { Level } from '../../game/level';
import { formatTime } from '../../language/format';
import type { Session } from '../../replay/session';
import { puzzlesHelped } from '../../storage/progress/puzzles';
import { bestSolveOf, keyOf } from './book';
import { earnsMarks, isHelped, isHelpFresh, medalFor, SITTING_MS } from './marks';
import { t } from './messages/help';
import type { Shortest } from './use-shortest';

/** The time of day, so long after the last help with a puzzle. */
const clockAfterHelp = (level: Level, ms: number): string =>
  formatTime((puzzlesHelped.get(keyOf(level)) ?? 0) + ms, { timeStyle: 'short' });

/** What asking for help would cost, in a line. */
export function describeCost(session: Session, level: Level, shortest: Shortest | null): string {
  const best = bestSolveOf(level);
  if (shortest?.solvable === false || !earnsMarks(session)) return t.noMedal();
  if (best && shortest && medalFor(best, shortest.atLeast) === 'gold') return t.goldSafe();
  if (isHelpFresh(level)) return t.bronzeUntil({ time: clockAfterHelp(level, SITTING_MS) });
  return isHelped(session, level) ? t.bronzeHere() : t.costsGold();
}

/** Why a game is marked "With help", and until when. */
export function explainHelp({ record }: Session, level: Level, isChallenge: boolean): string {
  const isAsked = record.notes.hints > 0;
  if (!isHelpFresh(level))
    return `${isAsked ? t.asked() : t.helped()} ${isChallenge ? t.goldOutside() : t.goldOnRestart()}`;
  const cause = (isAsked ? t.askedAt : t.helpedAt)({ time: clockAfterHelp(level, 0) });
  const time = clockAfterHelp(level, SITTING_MS);
  return `${cause} ${(isChallenge ? t.goldOutsideFrom : t.goldFrom)({ time })}`;
}
