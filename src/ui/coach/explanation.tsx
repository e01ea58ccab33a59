import { Eye, Search } from 'lucide';
import type { JSX } from 'preact';
import { isGraded, sumUp } from '../../bot/grading';
import { summarisePuzzle } from '../../bot/solver/finding-words';
import { Button } from '../../page/widgets/button';
import type { ReplayController } from '../viewer/replay-controller';
import type { Coach } from './coach';
import { describeVerdict, GradeBadge, worstFirst } from './grades';

interface ExplanationProps {
  readonly controller: ReplayController;
  readonly coach: Coach;
}

/** Not a component, so that its button keeps the focus when it turns into "Show me". */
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
            ? `${isPartial ? 'So far: ' : ''}${summarisePuzzle(findings)}`
            : accuracy === null
              ? 'No swap is graded'
              : `${Math.round(accuracy)}% accurate${isPartial ? ' so far' : ''}`}
          .
        </strong>{' '}
        {controller.replay.current.ply > 0
          ? 'This move is not reviewed yet.'
          : 'Choose a move to have it explained.'}
      </p>
      {worst && (
        <Button
          look="quiet"
          icon={Search}
          label="Worst move"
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
          Move {node.ply}: {verdict}
        </strong>{' '}
        {reason}
      </p>
      <Button
        look="quiet"
        icon={Eye}
        label="Show me"
        onClick={() => controller.compare(node, better)}
      />
    </div>
  );
}
