import './grades.css';
import type { JSX } from 'preact';
import { type Finding, type Grade, isGraded, type Verdict } from '../../bot/grading';
import { describeReason } from '../../bot/reason-words';
import { describeEffect, UNGRADED } from '../../bot/solver/finding-words';
import { makeAction } from '../../game/actions';
import { makeMove } from '../../game/cell-names';
import type { Size } from '../../game/grid';
import { asSentence, countOf } from '../../page/words';
import type { MoveSummary } from '../../replay/summary';

/** The signs that chess players use, so that a grade does not rest on colour alone. */
const GRADE_SIGNS: Record<Grade, string> = {
  best: '!',
  good: 'ok',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

export const isFault = ({ grade }: Pick<Verdict, 'grade'>): boolean =>
  grade !== 'best' && grade !== 'good';

/** The moves that were faults. */
export const worstFirst = <Node,>(verdicts: Iterable<[Node, Verdict]>): [Node, Verdict][] =>
  [...verdicts]
    .filter(([, verdict]) => isFault(verdict))
    .sort(([, a], [, b]) => a.accuracy - b.accuracy || b.loss - a.loss);

export function GradeBadge({ grade }: { grade: Grade }): JSX.Element {
  return (
    <span class={`grade grade-${grade}`} role="img" aria-label={grade} title={grade}>
      {GRADE_SIGNS[grade]}
    </span>
  );
}

const OPENINGS: Record<Grade, string> = {
  best: 'is best',
  good: 'is good',
  inaccuracy: 'is an inaccuracy',
  mistake: 'is a mistake',
  blunder: 'is a blunder',
};

/** Two sentences: the grade, and why. */
export function describeVerdict(
  size: Size,
  finding: Finding,
  played: MoveSummary,
): [string, string] {
  if (!isGraded(finding) && finding.because)
    return [
      `${makeAction(size, finding.move)} is not graded.`,
      asSentence(UNGRADED[finding.because]),
    ];
  if (!isGraded(finding))
    return [`${makeAction(size, finding.move)}.`, 'The coach grades only swaps.'];
  const { move, best, grade, loss, reason, fewest } = finding;
  if (fewest) {
    const rest = fewest.after ? `${countOf(fewest.after, 'move')} to go.` : '';
    return [
      `${makeMove(size, move)} ${describeEffect(finding)}.`,
      loss > 0 ? `${makeMove(size, best)} ${describeReason(reason)}.` : rest,
    ];
  }
  // The player's own move may have cascaded too, and the coach must not seem to have missed that.
  const also = reason.code === 'cascade' && played.waves > 1 ? 'also ' : '';
  return [
    `${makeMove(size, move)} ${OPENINGS[grade]}.`,
    loss === 0
      ? `It ${describeReason(reason)}.`
      : `${makeMove(size, best)} ${also}${describeReason(reason)}, worth ${countOf(loss, 'point')} more.`,
  ];
}
