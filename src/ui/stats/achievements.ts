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
    name: 'Twins',
    task: 'Make two specials at once with your own swap.',
    pieces: ['Y|', 'P-'],
    measure: (deed) => craftedAtOnce(deed).length,
    needs: 2,
  },
  {
    key: 'confectioner',
    name: 'Confectioner',
    task: 'Make a special with each of four swaps in a row.',
    pieces: ['R+'],
    measure: (deed) => runOf(deed, (each) => craftedAtOnce(each).length > 0),
    needs: 4,
  },
  {
    key: 'chain-reaction',
    name: 'Chain reaction',
    task: 'Set off five specials with one swap that is no combo.',
    pieces: ['G+', 'O-'],
    measure: ({ action, combo, summary }) =>
      action.type === 'swap' && !combo ? summary.blasts : 0,
    needs: 5,
  },
  {
    key: 'sugar-rush',
    name: 'Sugar rush',
    task: 'Score 2,000 with one swap, outside the Boardwalk.',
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
    name: 'Top of the bill',
    task: 'Reach 6,500 in Rush or a daily game, for three stars.',
    pieces: [],
    icon: Star,
    measure: rushScore,
    needs: 6500,
  },
  {
    key: 'five-figures',
    name: 'Five figures',
    task: 'Reach 10,000 in Rush or a daily game.',
    pieces: [],
    icon: Crown,
    measure: rushScore,
    needs: 10_000,
  },
  {
    key: 'quick-hands',
    name: 'Quick hands',
    task: 'Reach 8,000 in Blitz.',
    pieces: [],
    icon: Timer,
    measure: ({ setup, score, elapsed }) =>
      elapsed <= 1000 * (setup.rules.timeLimit ?? -1) ? score : 0,
    needs: 8000,
  },
  {
    key: 'sprinter',
    name: 'Sprinter',
    task: `Reach 2,000 in Classic within ${SPRINT_MOVES} moves.`,
    pieces: [],
    icon: Rocket,
    measure: ({ setup, move, score }) =>
      setup.mode === 'classic' && move <= SPRINT_MOVES ? score : 0,
    needs: 2000,
  },
  {
    key: 'home-early',
    name: 'Home early',
    task: `Win level ${FIRST_TIGHT_LEVEL} or a later one with 12 moves left.`,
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
    name: 'Hard candy',
    task: 'Win three stars on a hard level.',
    pieces: [],
    icon: Mountain,
    measure: (deed) => (isHard(levelOf(deed)) ? deed.stars : 0),
    needs: ALL_STARS,
  },
  {
    key: 'sharp-eye',
    name: 'Sharp eye',
    task: 'Play ten best moves in a row, by the coach’s review.',
    pieces: [],
    icon: Eye,
    measure: (deed) => runOf(deed, ({ findings, move }) => findings[move - 1]?.grade === 'best'),
    needs: 10,
  },
  {
    key: 'master-puller',
    name: 'Master puller',
    task: `Get 90% accuracy in the review of a game of ${FEWEST_FOR_ACCURACY} moves or more.`,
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
