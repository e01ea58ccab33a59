import { mechanicsOf } from '../../game/ruleset';
import { isDealt } from '../../game/setup';
import { levelName } from '../../page/level-words';
import { gameTitle } from '../../page/words';
import {
  hasTimes,
  hasWon,
  isRaceOn,
  type Outcome,
  swapsTo,
  termsOf,
  toolsUsed,
} from '../../replay/challenge';
import { endingAt, type GameRecord } from '../../replay/record';
import { timeUsed } from '../../replay/tree';
import type { Tool } from '../../view/look';
import { looksOf } from '../../view/looks';
import { isDaily } from '../daily/attempts';
import { formatDay } from '../daily/daily-words';
import { t } from './messages/terms';

/** What to call the other player, who may have given no name, or be the player's own earlier self. */
export const rivalName = (name: string, isGhost?: boolean): string =>
  isGhost ? t.ghost() : name || t.friend();

export function boardTitle({ setup, notes }: GameRecord): string {
  if (isDaily({ ...setup, ...notes })) return t.daily({ date: formatDay(setup.seed) });
  return setup.level?.number
    ? t.level({ title: gameTitle(setup), name: levelName(setup.level) })
    : gameTitle(setup);
}

/** The looks of the game's mechanics must have been loaded. */
export function toolsOf(record: GameRecord): Tool[] {
  const used = toolsUsed(record);
  return looksOf(mechanicsOf(record.setup))
    .flatMap(({ tools }) => tools ?? [])
    .filter(({ type }) => used.includes(type));
}

/** Every kind of help that a game had, in a word or two each. */
export function helpIn(record: GameRecord): string[] {
  const { undos, hints, assisted } = record.notes;
  const { timeLimit } = record.setup.rules;
  return [
    hints > 0 && t.hints({ count: hints }),
    undos > 0 && t.undos({ count: undos }),
    assisted && hints + undos === 0 && t.assisted(),
    ...toolsOf(record).map(({ name }) => name()),
    timeLimit && !hasTimes(record) && t.noClock(),
    timeLimit && timeUsed(record.position) > timeLimit * 1000 && t.overTime(),
  ].flatMap((word) => word || []);
}

/** How a game went, apart from its score: the case of a message. */
export function resultOf(record: GameRecord): { how: string; moves: number } {
  const { setup, position } = record;
  const status = endingAt(record, position)?.status;
  const result = (how: string): { how: string; moves: number } => ({
    how,
    moves: swapsTo(position),
  });
  if (!status) return result('stopped');
  if (status === 'over' || !(setup.level || isRaceOn(setup))) return result('played');
  if (setup.level?.puzzle) return result(status === 'won' ? 'solved' : 'stuck');
  // Either player may have met the goal and still be beaten, so this says nothing of winning.
  if (status === 'lost') return result('short');
  return result(setup.level ? 'goals' : 'target');
}

export const describeResult = (record: GameRecord): string => t.result(resultOf(record));

/** What it takes to beat a game. */
export function describeTask(record: GameRecord): string {
  const terms = termsOf(record);
  const { moveLimit, target, timeLimit } = terms.rules;
  const facts = { isDealt: isDealt(terms), hasWon: hasWon(record) };
  if (terms.level?.puzzle) return facts.hasWon ? t.matchIt() : t.solveIt();
  if (terms.level) return t.win(facts);
  if (isRaceOn(terms)) return t.reach({ ...facts, target: target ?? 0 });
  const limit = moveLimit ? (timeLimit ? 'both' : 'moves') : timeLimit ? 'seconds' : 'none';
  return t.outscore({ ...facts, limit, moves: moveLimit ?? 0, seconds: timeLimit ?? 0 });
}

export function describeMargin({ by, margin }: Outcome, record: GameRecord): string {
  const { level } = record.setup;
  if (level?.puzzle && margin === 0) return hasWon(record) ? t.sameMoves() : t.neither();
  if (level?.puzzle && by === 'goal') return t.onlySolver();
  if (by === 'help') return t.byNoHelp();
  if (margin === 0) return t.sameScore();
  if (by === 'goal') return level ? t.onlyGoals() : t.onlyTarget();
  const lead = Math.abs(margin);
  return by === 'moves' ? t.byMoves({ moves: lead }) : t.byPoints({ points: lead });
}
