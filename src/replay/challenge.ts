import { ruleOfAction } from '../game/action-rules';
import type { ActionType } from '../game/actions';
import { SCORE_GOAL, wantedByName } from '../game/goals';
import type { Rules } from '../game/modes';
import type { Setup } from '../game/setup';
import { writeSetup } from './formats/write-file';
import { isRace, leagueOf } from './ranking';
import { endingAt, type GameRecord, gameAt } from './record';
import { type MoveNode, pathTo, subtreeOf } from './tree';

/** One player's side of a challenge. The game counts as far as its `position`. */
export interface Entry {
  /** Empty if the player gave none. */
  readonly name: string;
  readonly record: GameRecord;
}

export interface Challenge extends Entry {
  /** If it was sent back: the game that it was played against. */
  readonly answers?: Entry;
}

export const swapsTo = (end: MoveNode): number =>
  pathTo(end).filter(({ action }) => action?.type === 'swap').length;

/** Nothing but the player, or a board that is stuck, ends such a game. */
const isEndless = ({ moveLimit, target, timeLimit }: Rules): boolean =>
  moveLimit === null && target === null && !timeLimit;

/** The start that whoever takes a challenge gets. An endless game stops after as many moves as theirs. */
export function termsOf({ setup, position }: GameRecord): Setup {
  if (!isEndless(setup.rules)) return setup;
  return { ...setup, rules: { ...setup.rules, moveLimit: swapsTo(position) } };
}

/** Whether two games deal the same taffies by the same rules, however long they last. */
export function sameBoard(a: Setup, b: Setup): boolean {
  const [first, second] = [a, b].map((setup) => {
    const { rules, ...start } = writeSetup(setup);
    const others = Object.entries({ ...rules, moveLimit: null, target: null, stars: null }).sort();
    return JSON.stringify([start, others]);
  });
  return first === second;
}

/** Whether `answer` was played on the terms that `challenge` sets. */
export function isAnswerTo(answer: GameRecord, challenge: GameRecord): boolean {
  const [given, asked] = [answer.setup, termsOf(challenge)];
  return (
    sameBoard(given, asked) &&
    given.rules.moveLimit === asked.rules.moveLimit &&
    given.rules.target === asked.rules.target
  );
}

/** Whether the fewest moves win, and not the most points. */
export const isRaceOn = ({ mode, rules, level }: Setup): boolean =>
  Boolean(level?.puzzle) || (rules.moveLimit === null && isRace(leagueOf(mode, rules.target)));

export const hasWon = (record: GameRecord): boolean =>
  endingAt(record, record.position)?.status === 'won';

/** Whether any line of a game, even one that was taken back, is won. */
export const holdsSolution = ({ root }: GameRecord): boolean =>
  subtreeOf(root).some(({ ending }) => ending?.status === 'won');

/** Points matter in a puzzle only where they are a goal. */
export const isUnscored = ({ level }: Setup): boolean =>
  Boolean(level?.puzzle && !(SCORE_GOAL.name in level.goals));

/** How much of a level's goals has been met at a move, from 0 to 1. */
export function goalsMetAt(record: GameRecord, node: MoveNode): number {
  const goals = Object.entries(record.setup.level?.goals ?? {});
  const lacking = wantedByName(gameAt(record, node).world);
  return goals.reduce((sum, [goal, all]) => sum + 1 - lacking[goal] / all, 0) / goals.length;
}

export interface Outcome {
  /** What decided it: that only one met the goal, or fewer moves, or doing without help, or more points. */
  readonly by: 'goal' | 'moves' | 'help' | 'points';
  /** Above 0 if the first game wins, and 0 for a draw. */
  readonly margin: number;
}

export function compareGames(first: GameRecord, second: GameRecord): Outcome {
  const isRacing = isRaceOn(first.setup);
  const goal = Number(hasWon(first)) - Number(hasWon(second));
  if (goal !== 0 && (isRacing || first.setup.level)) return { by: 'goal', margin: goal };
  const fewer = swapsTo(second.position) - swapsTo(first.position);
  if (isRacing && hasWon(first) && fewer !== 0) return { by: 'moves', margin: fewer };
  // Points count for nothing in a puzzle.
  if (first.setup.level?.puzzle) {
    const cleaner = Number(second.notes.assisted) - Number(first.notes.assisted);
    return hasWon(first) && cleaner !== 0
      ? { by: 'help', margin: cleaner }
      : { by: 'moves', margin: 0 };
  }
  return { by: 'points', margin: first.position.score - second.position.score };
}

/** The actions that cost stars, in the order of their first use. */
export const toolsUsed = ({ position }: GameRecord): ActionType[] => [
  ...new Set(
    pathTo(position).flatMap(({ action }) =>
      action && ruleOfAction(action.type).mostStars !== undefined ? action.type : [],
    ),
  ),
];

/** Whether a game has a clock, and knows when each move was made. */
export const hasTimes = ({ setup, position }: GameRecord): boolean =>
  Boolean(setup.rules.timeLimit) &&
  pathTo(position).every(({ action, thinkMs }) => action?.type !== 'swap' || thinkMs !== null);
