import { type Finding, isGraded, sumUp, type Verdict } from '../grading';
import { t } from './messages/findings';

/** What a move did to a puzzle, to follow its name. */
export function describeEffect({ fewest, loss }: Verdict): string {
  if (fewest?.after === null) return t.ruins();
  if (loss > 0) return t.lengthens({ count: loss });
  return fewest?.after === 0 ? t.solves() : t.keepsShortest();
}

/** A puzzle's review in a sentence. It claims no more than the solver has proved. */
export function summarisePuzzle(findings: readonly Finding[]): string {
  const fatal = findings.findIndex((each) => isGraded(each) && each.fewest?.after === null);
  if (fatal >= 0) return t.fatalMove({ move: fatal + 1 });
  const open = findings.flatMap((each) => (isGraded(each) ? [] : each.because));
  if (open.includes('unknown')) return t.gaveUp();
  if (open.length > 0) return t.noSolution();
  const { loss } = sumUp(findings);
  return loss > 0 ? t.wasted({ count: loss }) : t.noneWasted();
}
