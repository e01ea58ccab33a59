import type { Collection } from '../storage/collection';
import { bestScores } from '../storage/progress/best-scores';
import { challengeTries } from '../storage/progress/challenge-tries';
import { dailiesSeen, dailyLog } from '../storage/progress/daily-log';
import { lessonsSeen } from '../storage/progress/lessons-seen';
import { levelWins, otherWins } from '../storage/progress/level-progress';
import { puzzleDays, puzzlesHelped, puzzlesSolved } from '../storage/progress/puzzles';
import { reviews } from '../storage/progress/reviews';
import { earnings, nearest } from '../storage/progress/stats';
import { shelf } from '../storage/shelf';
import { rivalries } from '../tictactoe/rivalry';

/** Every kind of stored thing but games and preferences. */
export const COLLECTIONS: readonly Collection<unknown>[] = [
  bestScores.unassisted,
  bestScores.assisted,
  dailyLog,
  dailiesSeen,
  levelWins,
  rivalries,
  shelf,
  otherWins,
  lessonsSeen,
  challengeTries,
  earnings,
  nearest,
  reviews,
  puzzlesSolved,
  puzzlesHelped,
  puzzleDays,
];
