import { Eye, Search } from 'lucide';
import type { JSX } from 'preact';
import { isGraded, sumUp } from '../../bot/grading';
import { summarisePuzzle } from '../../bot/solver/finding-words';
import { formatPercent } from '../../language/format';
import { Button } from '../../page/widgets/button';
import { isTimeUp } from '../viewer/action-words';
import type { ReplayController } from '../viewer/replay-controller';
import type { Coach } from './coach';
import { describeVerdict, GradeBadge, worstFirst } from './grades';
import { t } from './messages/review';

interface ExplanationProps {
  readonly controller: ReplayController;
  readonly coach: Coach;
}

/** Not a component, so that its button keeps the focus when it turns into {t.showMe()}. */
function overview({ controller, coach }: ExplanationProps): JSX.Element {
  const findings = [...coach.findings.value.values()];
  const { accuracy } = sumUp(findings);
  const [worst] = worstFirst(coach.verdicts.value);
  const isPartial = coach.findings.value.size < controller.replay.length;
  return (
    <div class="review-verdict">
      <p>
        <strong>
          {controller.record.setup.level?.puzzle
            ? t.puzzleSummary({ isPartial, summary: summarisePuzzle(findings) })
            : accuracy === null
              ? t.noneGraded()
              : (isPartial ? t.accurateSoFar : t.accurate)({
                  percent: formatPercent(accuracy / 100),
                })}
        </strong>{' '}
        {controller.replay.current.ply > 0 ? t.notYet() : t.choose()}
      </p>
      {worst && (
        <Button
          look="quiet"
          icon={Search}
          label={t.worst()}
          onClick={() => controller.act((replay) => replay.poise(worst[0]))}
        />
      )}
    </div>
  );
}

/** What the coach makes of the move that is marked in the list. */
export function Explanation({ controller, coach }: ExplanationProps): JSX.Element {
  controller.revision.value;
  const node = controller.replay.current;
  const finding = coach.findings.value.get(node);
  if (!finding) return overview({ controller, coach });
  const better = isGraded(finding) && finding.loss > 0 ? finding.best : null;
  const [verdict, reason] = describeVerdict(controller.record.setup.rules, finding, node.summary);
  return (
    <div class={`review-verdict review-${finding.grade}`}>
      <p>
        <strong>
          {isGraded(finding) && (
            <span aria-hidden="true">
              <GradeBadge grade={finding.grade} />
            </span>
          )}
          {isTimeUp(node) ? verdict : t.verdict({ move: node.ply, verdict })}
        </strong>{' '}
        {reason}
      </p>
      <Button
        look="quiet"
        icon={Eye}
        label={t.showMe()}
        onClick={() => controller.compare(node, better)}
      />
    </div>
  );
}
