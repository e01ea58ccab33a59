import './grades.css';
import type { JSX } from 'preact';
import { type Finding, type Grade, isGraded, type Verdict } from '../../bot/grading';
import { describeReason } from '../../bot/reason-words';
import { describeEffect } from '../../bot/solver/finding-words';
import { makeMove } from '../../game/cell-names';
import type { Size } from '../../game/grid';
import type { Words } from '../../language/language';
import type { MoveSummary } from '../../replay/summary';
import { actionName } from '../viewer/action-words';
import { t as names } from './messages/grades';
import { t } from './messages/verdicts';

/** The signs that chess players use, so that a grade does not rest on colour alone. */
const GRADE_SIGNS: Record<Grade, Words> = {
  best: () => '!',
  good: t.goodSign,
  inaccuracy: () => '?!',
  mistake: () => '?',
  blunder: () => '??',
};

export const gradeName = (grade: Grade): string => names[grade]();

export const isFault = ({ grade }: Pick<Verdict, 'grade'>): boolean =>
  grade !== 'best' && grade !== 'good';

/** The moves that were faults. */
export const worstFirst = <Node,>(verdicts: Iterable<[Node, Verdict]>): [Node, Verdict][] =>
  [...verdicts]
    .filter(([, verdict]) => isFault(verdict))
    .sort(([, a], [, b]) => a.accuracy - b.accuracy || b.loss - a.loss);

export function GradeBadge({ grade }: { grade: Grade }): JSX.Element {
  const name = gradeName(grade);
  return (
    <span class={`grade grade-${grade}`} role="img" aria-label={name} title={name}>
      {GRADE_SIGNS[grade]()}
    </span>
  );
}

/** Two sentences: the grade, and why. */
export function describeVerdict(
  size: Size,
  finding: Finding,
  played: MoveSummary,
): [string, string] {
  if (!isGraded(finding)) {
    const move = actionName(size, finding.move);
    if (!finding.because) return [`${move}.`, t.onlySwaps()];
    return [t.notGraded({ move }), finding.because === 'unknown' ? t.unknown() : t.impossible()];
  }
  const { grade, loss, reason, fewest } = finding;
  const [move, best] = [finding.move, finding.best].map((each) => makeMove(size, each));
  const does = describeReason(reason);
  if (fewest) {
    const rest = fewest.after ? t.toGo({ count: fewest.after }) : '';
    return [
      t.moveDoes({ move, does: describeEffect(finding) }),
      loss > 0 ? t.moveDoes({ move: best, does }) : rest,
    ];
  }
  // The player's own move may have cascaded too, and the coach must not seem to have missed that.
  const better = reason.code === 'cascade' && played.waves > 1 ? t.betterCascade : t.better;
  return [
    t.graded({ move, grade }),
    loss === 0 ? t.itDoes({ does }) : better({ move: best, does, loss }),
  ];
}
