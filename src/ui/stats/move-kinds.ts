import { type Finding, isGraded } from '../../bot/grading';
import type { Reason } from '../../bot/reason';
import { describeReason } from '../../bot/reason-words';
import type { Chances } from '../../storage/studies';
import { isFault } from '../coach/grades';

/** What moves with this reason have in common, in words: "makes a rainbow". */
function kindOf(reason: Reason): string {
  switch (reason.code) {
    case 'makes':
    case 'fires':
      return describeReason({ ...reason, gain: undefined });
    case 'clears':
      return 'clears more than three';
    case 'collects':
      return 'collects a wanted colour';
    case 'needsLuck':
      return 'leaves a last chance';
    default:
      return describeReason(reason);
  }
}

/** Sorts a review's moves by what the best move did. One is missed if an inaccuracy or worse was played. */
export function chancesIn(findings: readonly Finding[]): Chances[] {
  const kinds = new Map<string, Chances>();
  for (const [index, finding] of findings.entries()) {
    if (!isGraded(finding)) continue;
    const kind = kindOf(finding.reason);
    const chances = kinds.get(kind) ?? { kind, offered: 0, missed: 0, move: 0, loss: 0 };
    kinds.set(kind, chances);
    chances.offered++;
    if (!isFault(finding)) continue;
    chances.missed++;
    if (finding.loss > chances.loss)
      Object.assign(chances, { move: index + 1, loss: finding.loss });
  }
  return [...kinds.values()];
}
