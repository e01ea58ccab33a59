import { type Finding, isGraded } from '../../bot/grading';
import type { Reason } from '../../bot/reason';
import { describeReason, isPlainCode } from '../../bot/reason-words';
import type { Words } from '../../language/language';
import type { Chances } from '../../storage/studies';
import { isFault } from '../coach/grades';
import { t } from './messages/stats';

/** Kinds whose reasons differ in a detail that does not matter here. */
const BROAD: Partial<Record<string, Words>> = {
  clears: t.clears,
  collects: t.collects,
  needsLuck: t.needsLuck,
};

/** What moves with this reason have in common. It is stored, so it is a code and not words. */
function kindOf(reason: Reason): string {
  if (reason.code === 'makes') return `makes ${reason.special}`;
  return reason.code === 'progress' ? `progress ${reason.progress}` : reason.code;
}

/** "makes a rainbow". */
export function describeKind(kind: string): string {
  const [code, detail] = kind.split(' ');
  if (code === 'makes') return describeReason({ code, special: detail, cells: [] });
  if (code === 'progress') return describeReason({ code, progress: detail, cells: [] });
  if (BROAD[code]) return BROAD[code]();
  return code === 'fires' || isPlainCode(code) ? describeReason({ code, cells: [] }) : '';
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
