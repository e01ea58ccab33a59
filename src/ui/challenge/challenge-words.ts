import { mechanicsOf } from '../../game/ruleset';
import { isDealt } from '../../game/setup';
import { formatNumber } from '../../language/format';
import { countOf, gameTitle } from '../../page/words';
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
import { formatDate } from '../../storage/dates';
import type { Tool } from '../../view/look';
import { looksOf } from '../../view/looks';
import { isDaily } from '../daily/attempts';

/** For a rival who gave no name. */
export const NAMELESS = 'Your friend';

export function boardTitle({ setup, notes }: GameRecord): string {
  if (isDaily({ ...setup, ...notes }))
    return `Daily, ${formatDate(setup.seed, { day: 'numeric', month: 'long' })}`;
  return setup.level?.number ? `${gameTitle(setup)}, ${setup.level.name}` : gameTitle(setup);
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
    hints > 0 && countOf(hints, 'hint'),
    undos > 0 && countOf(undos, 'undo'),
    assisted && hints + undos === 0 && 'Assisted',
    ...toolsOf(record).map(({ name }) => name()),
    timeLimit && !hasTimes(record) && 'No clock',
    timeLimit && timeUsed(record.position) > timeLimit * 1000 && 'Over time',
  ].flatMap((word) => word || []);
}

/** The figure that a game is known by: its points, or a puzzle's moves. */
export const figureOf = ({ setup, position }: GameRecord): [figure: string, unit: string] =>
  setup.level?.puzzle
    ? [countOf(swapsTo(position), 'move'), '']
    : [formatNumber(position.score), ' points'];

/** How a game went, apart from its score. */
export function describeResult(record: GameRecord): string {
  const moves = countOf(swapsTo(record.position), 'move');
  const status = endingAt(record, record.position)?.status;
  if (!status) return `Stopped after ${moves}`;
  if (status === 'over' || !(record.setup.level || isRaceOn(record.setup))) return `In ${moves}`;
  if (record.setup.level?.puzzle)
    return `${status === 'won' ? 'Solved in' : 'Stuck after'} ${moves}`;
  // Either player may have met the goal and still be beaten, so this says nothing of winning.
  if (status === 'lost') return `Fell short after ${moves}`;
  return `${record.setup.level ? 'Goals' : 'Target'} met in ${moves}`;
}

/** What it takes to beat a game. */
export function describeTask(record: GameRecord): string {
  const terms = termsOf(record);
  const { moveLimit, target, timeLimit } = terms.rules;
  const board = isDealt(terms) ? 'the same board' : 'the same hand-made board';
  if (terms.level?.puzzle) return hasWon(record) ? 'Match it, or do better.' : 'Solve it.';
  if (terms.level) return `Win on ${board}${hasWon(record) ? ', with more points' : ''}.`;
  if (isRaceOn(terms))
    return `Reach ${formatNumber(target ?? 0)} on ${board}${hasWon(record) ? ' in fewer moves' : ''}.`;
  const limits = [
    moveLimit && countOf(moveLimit, 'move'),
    timeLimit && countOf(timeLimit, 'second'),
  ].filter(Boolean);
  return `Score more on ${board}${limits.length > 0 ? ` in ${limits.join(' and ')}` : ''}.`;
}

export function describeMargin({ by, margin }: Outcome, record: GameRecord): string {
  const { setup } = record;
  if (setup.level?.puzzle && margin === 0)
    return hasWon(record) ? 'The same number of moves' : 'Neither solved it';
  if (setup.level?.puzzle && by === 'goal') return 'The only one to solve it';
  if (by === 'help') return 'As few moves, and no help';
  if (margin === 0) return 'The same score';
  if (by === 'goal')
    return `The only one to ${setup.level ? 'meet the goals' : 'reach the target'}`;
  return `By ${countOf(Math.abs(margin), by === 'moves' ? 'move' : 'point')}`;
}
