import type { JSX } from 'preact';
import { GRADES, sumUp, type Verdict } from '../../bot/grading';
import { formatNumber } from '../../page/words';
import { GradeBadge } from './grades';

/** A review so far: skill, luck, and how many moves got each grade. */
export function Findings({ verdicts }: { verdicts: readonly Verdict[] }): JSX.Element {
  const { accuracy, luck } = sumUp(verdicts);
  return (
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
  );
}
