import './drill-panel.css';
import { ArrowRight, Check, Eye, GraduationCap, X } from 'lucide';
import type { JSX } from 'preact';
import { Button } from '../../page/widgets/button';
import { Icon } from '../../page/widgets/icon';
import { useKeys } from '../../page/widgets/use-keys';
import type { Drill } from './drill';

export function DrillPanel({ drill, onClose }: { drill: Drill; onClose: () => void }): JSX.Element {
  const [index, state] = [drill.index.value, drill.state.value];
  useKeys({ escape: onClose });
  const settled = state === 'solved' || state === 'shown';
  const isLast = index === drill.mistakes.length - 1;
  return (
    <section class={`card viewer-panel drill drill-${state}`} aria-label="Learn from your mistakes">
      <header>
        <Icon shape={state === 'solved' ? Check : GraduationCap} />
        <h2>
          Mistake {index + 1} of {drill.mistakes.length}
        </h2>
        <Button look="quiet" iconOnly icon={X} label="Back to the review" onClick={onClose} />
      </header>
      <p role="status" aria-label="Game">
        {drill.message.value}
      </p>
      <div class="viewer-actions">
        {!settled && (
          <Button look="quiet" icon={Eye} label="Show me" onClick={() => drill.reveal()} />
        )}
        <Button
          look={settled ? 'main' : 'quiet'}
          icon={ArrowRight}
          label={isLast ? 'Done' : settled ? 'Next' : 'Skip'}
          onClick={isLast ? onClose : () => drill.pose(index + 1)}
        />
      </div>
    </section>
  );
}
