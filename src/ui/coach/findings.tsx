import type { JSX } from 'preact';
import { type Finding, GRADES, isGraded, sumUp, type Verdict } from '../../bot/grading';
import type { Size } from '../../game/grid';
import { formatNumber } from '../../page/words';
import { describeVerdict, GradeBadge } from './grades';

interface FindingsProps {
  readonly size: Size;
  readonly verdicts: readonly Verdict[];
  /** On the move that the board is about to show. */
  readonly coming: Finding | undefined;
}

/** A review so far: skill, luck, how many moves got each grade, and the verdict on the coming one. */
export function Findings({ size, verdicts, coming }: FindingsProps): JSX.Element {
  const { accuracy, luck } = sumUp(verdicts);
  return (
    <>
      <div class="review-totals">
        <dl>
          <div>
            <dt class="label">Accuracy</dt>
            <dd>{accuracy === null ? '–' : `${Math.round(accuracy)}%`}</dd>
          </div>
          <div>
            <dt class="label">Luck of the refills</dt>
            <dd>{`${luck > 0 ? '+' : ''}${formatNumber(luck)}`}</dd>
          </div>
        </dl>
        <ul>
          {GRADES.map((grade) => (
            <li key={grade}>
              <span aria-hidden="true">
                <GradeBadge grade={grade} />
              </span>
              <small>{grade}</small> {verdicts.filter((verdict) => verdict.grade === grade).length}
            </li>
          ))}
        </ul>
      </div>
      <p class="review-verdict">
        {coming && isGraded(coming) && <GradeBadge grade={coming.grade} />}
        {coming
          ? describeVerdict(size, coming)
          : 'Step to a move to see what the coach makes of it.'}
      </p>
    </>
  );
}
