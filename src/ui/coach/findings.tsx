import type { JSX } from 'preact';
import { type Finding, GRADES, isGraded, sumUp, type Verdict } from '../../bot/grading';
import { formatNumber, formatNumberAs, formatPercent } from '../../language/format';
import type { Coach } from './coach';
import { GradeBadge, gradeName } from './grades';
import { t } from './messages/review';

function figuresOf(verdicts: readonly Verdict[]): string[][] {
  const { accuracy, luck } = sumUp(verdicts);
  return [
    [t.accuracy(), accuracy === null ? '–' : formatPercent(accuracy / 100)],
    [t.luck(), formatNumberAs(luck, { signDisplay: 'exceptZero' })],
  ];
}

function puzzleFiguresOf([first]: readonly Finding[], played: number): string[][] {
  const fewest = isGraded(first)
    ? first.fewest?.before
    : first.because === 'unknown'
      ? '?'
      : t.none();
  return [
    [t.fewest(), String(fewest)],
    [t.played(), formatNumber(played)],
  ];
}

/** A review so far: two figures, and how many moves got each grade. It has at least one finding. */
export function Findings({ coach, isPuzzle }: { coach: Coach; isPuzzle: boolean }): JSX.Element {
  const verdicts = [...coach.verdicts.value.values()];
  const figures = isPuzzle
    ? puzzleFiguresOf([...coach.findings.value.values()], coach.line.value.length)
    : figuresOf(verdicts);
  return (
    <div class="review-totals">
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt class="label">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <ul>
        {GRADES.filter((grade) => !isPuzzle || grade !== 'good').map((grade) => (
          <li key={grade}>
            <span aria-hidden="true">
              <GradeBadge grade={grade} />
            </span>
            <small>{gradeName(grade)}</small>{' '}
            {formatNumber(verdicts.filter((verdict) => verdict.grade === grade).length)}
          </li>
        ))}
      </ul>
    </div>
  );
}
