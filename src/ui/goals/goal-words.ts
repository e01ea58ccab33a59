import { countOf, formatNumber } from '../../page/words';
import { GOALS, type Goal, goalsOf, type Level } from '../../rules/level';
import { KINDS } from '../../rules/piece';
import { SLOT } from '../../rules/quest';

/** "12 red hearts", "3 layers of syrup". */
export function amountOf(goal: Goal, amount: number): string {
  if (goal === 'score') return countOf(amount, 'point');
  if (goal === 'syrup') return `${countOf(amount, 'layer')} of syrup`;
  if (goal === 'brittle') return `${countOf(amount, 'block')} of brittle`;
  if (goal === 'cherries') return amount === 1 ? '1 cherry' : `${formatNumber(amount)} cherries`;
  return countOf(amount, `${goal} ${KINDS[GOALS.indexOf(goal) - 1].shape}`);
}

export function taskOf(goal: Goal, amount: number): string {
  if (goal === 'syrup') return 'Wipe up all the syrup';
  if (goal === 'brittle') return 'Break all the brittle';
  const verb = goal === 'score' ? 'Score' : goal === 'cherries' ? 'Bring down' : 'Collect';
  return `${verb} ${amountOf(goal, amount)}`;
}

export const openGoals = (level: Level, wanted: readonly number[]): Goal[] =>
  goalsOf(level).filter((goal) => wanted[SLOT[goal]] > 0);

/** What a level still lacks, as a list in words. */
export function describeWanted(level: Level, wanted: readonly number[]): string {
  return new Intl.ListFormat('en-GB').format(
    openGoals(level, wanted).map((goal) => amountOf(goal, wanted[SLOT[goal]])),
  );
}
