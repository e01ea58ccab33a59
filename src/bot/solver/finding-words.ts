import { type Finding, isGraded, sumUp, type Ungraded, type Verdict } from '../grading';

const movesOf = (count: number): string => `${count} ${count === 1 ? 'move' : 'moves'}`;

/** What a move did to a puzzle, to follow its name. */
export function describeEffect({ fewest, loss }: Verdict): string {
  if (fewest?.after === null) return 'makes the puzzle impossible';
  if (loss > 0) return `makes the solution ${movesOf(loss)} longer`;
  return fewest?.after === 0 ? 'solves the puzzle' : 'keeps a shortest solution';
}

export const UNGRADED: Record<NonNullable<Ungraded['because']>, string> = {
  impossible: 'the puzzle was already impossible',
  unknown: 'the solver gave up here',
};

/** A puzzle's review in a sentence. It claims no more than the solver has proved. */
export function summarisePuzzle(findings: readonly Finding[]): string {
  const fatal = findings.findIndex((each) => isGraded(each) && each.fewest?.after === null);
  if (fatal >= 0) return `Move ${fatal + 1} made it impossible`;
  const open = findings.flatMap((each) => (isGraded(each) ? [] : each.because));
  if (open.includes('unknown')) return 'The solver gave up on some moves';
  if (open.length > 0) return 'This puzzle has no solution';
  const { loss } = sumUp(findings);
  return loss > 0 ? `${movesOf(loss)} more than needed` : 'No move was wasted';
}
