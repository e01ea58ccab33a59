import {
  BrainCircuit,
  Crown,
  Eye,
  Flag,
  type IconNode,
  Mountain,
  Rocket,
  Star,
  Timer,
  Zap,
} from 'lucide';
import { sumUp } from '../../bot/grading';
import { ALL_STARS } from '../../game/scoring';
import { isHard } from '../../replay/formats/boardwalk';
import { type Achievement, craftedAtOnce, winsLevel } from '../../view/achievement';
import { MECHANICS_ACHIEVEMENTS } from '../../view/achievements';
import type { PlayedDeed } from './deeds';
import { t } from './messages/achievements';

/** One without pieces has an icon. */
export type Badge = Achievement<PlayedDeed> & { readonly icon?: IconNode };

const FEWEST_FOR_ACCURACY = 20;
const SPRINT_MOVES = 25;
/** The levels before this one leave moves to spare on purpose. */
const FIRST_TIGHT_LEVEL = 17;

/** How many moves in a row, up to this one, pass a test. */
function runOf(deed: PlayedDeed, passes: (deed: PlayedDeed) => boolean): number {
  let length = 0;
  for (let at: PlayedDeed | undefined = deed; at && passes(at); at = at.previous) length++;
  return length;
}

const levelOf = ({ setup }: PlayedDeed): number => setup.level?.number ?? 0;
const rushScore = ({ league, score }: PlayedDeed): number => (league === 'rush' ? score : 0);

const OF_MOVES: readonly Badge[] = [
  {
    key: 'twins',
    name: t.twins,
    task: t.twinsTask,
    pieces: ['Y|', 'P-'],
    measure: (deed) => craftedAtOnce(deed).length,
    needs: 2,
  },
  {
    key: 'confectioner',
    name: t.confectioner,
    task: t.confectionerTask,
    pieces: ['R+'],
    measure: (deed) => runOf(deed, (each) => craftedAtOnce(each).length > 0),
    needs: 4,
  },
  {
    key: 'chain-reaction',
    name: t.chain,
    task: t.chainTask,
    pieces: ['G+', 'O-'],
    measure: ({ action, combo, summary }) =>
      action.type === 'swap' && !combo ? summary.blasts : 0,
    needs: 5,
  },
  {
    key: 'sugar-rush',
    name: t.sugarRush,
    task: t.sugarRushTask,
    pieces: [],
    icon: Zap,
    measure: ({ setup, action, summary }) =>
      action.type === 'swap' && !setup.level ? summary.points : 0,
    needs: 2000,
  },
];

const OF_GAMES: readonly Badge[] = [
  {
    key: 'top-of-the-bill',
    name: t.topOfTheBill,
    task: t.topOfTheBillTask,
    pieces: [],
    icon: Star,
    measure: rushScore,
    needs: 6500,
  },
  {
    key: 'five-figures',
    name: t.fiveFigures,
    task: t.fiveFiguresTask,
    pieces: [],
    icon: Crown,
    measure: rushScore,
    needs: 10_000,
  },
  {
    key: 'quick-hands',
    name: t.quickHands,
    task: t.quickHandsTask,
    pieces: [],
    icon: Timer,
    measure: ({ setup, score, elapsed }) =>
      elapsed <= 1000 * (setup.rules.timeLimit ?? -1) ? score : 0,
    needs: 8000,
  },
  {
    key: 'sprinter',
    name: t.sprinter,
    task: () => t.sprinterTask({ moves: SPRINT_MOVES }),
    pieces: [],
    icon: Rocket,
    measure: ({ setup, move, score }) =>
      setup.mode === 'classic' && move <= SPRINT_MOVES ? score : 0,
    needs: 2000,
  },
  {
    key: 'home-early',
    name: t.homeEarly,
    task: () => t.homeEarlyTask({ level: FIRST_TIGHT_LEVEL }),
    pieces: [],
    icon: Flag,
    measure: (deed) =>
      levelOf(deed) >= FIRST_TIGHT_LEVEL && winsLevel(deed)
        ? (deed.setup.rules.moveLimit ?? 0) - deed.move
        : 0,
    needs: 12,
  },
  {
    key: 'hard-candy',
    name: t.hardCandy,
    task: t.hardCandyTask,
    pieces: [],
    icon: Mountain,
    measure: (deed) => (isHard(levelOf(deed)) ? deed.stars : 0),
    needs: ALL_STARS,
  },
  {
    key: 'sharp-eye',
    name: t.sharpEye,
    task: t.sharpEyeTask,
    pieces: [],
    icon: Eye,
    measure: (deed) => runOf(deed, ({ findings, move }) => findings[move - 1]?.grade === 'best'),
    needs: 10,
  },
  {
    key: 'master-puller',
    name: t.master,
    task: () => t.masterTask({ moves: FEWEST_FOR_ACCURACY }),
    pieces: [],
    icon: BrainCircuit,
    // Rounded as the review shows it.
    measure: ({ move, findings }) =>
      move === findings.length && move >= FEWEST_FOR_ACCURACY
        ? Math.round(sumUp(findings).accuracy ?? 0)
        : 0,
    needs: 90,
  },
];

export const ACHIEVEMENTS: readonly Badge[] = [...MECHANICS_ACHIEVEMENTS, ...OF_MOVES, ...OF_GAMES];
