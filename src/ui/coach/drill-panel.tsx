import './drill-panel.css';
import { ArrowRight, Check, Eye, GraduationCap, X } from 'lucide';
import type { JSX } from 'preact';
import { Button } from '../../page/widgets/button';
import { Icon } from '../../page/widgets/icon';
import { useKeys } from '../../page/widgets/use-keys';
import { t as viewer } from '../viewer/messages/viewer';
import type { Drill } from './drill';
import { t } from './messages/drill';
import { t as review } from './messages/review';

export function DrillPanel({ drill, onClose }: { drill: Drill; onClose: () => void }): JSX.Element {
  const [index, state] = [drill.index.value, drill.state.value];
  useKeys({ escape: onClose });
  const settled = state === 'solved' || state === 'shown';
  const isLast = index === drill.mistakes.length - 1;
  return (
    <section class={`card viewer-panel drill drill-${state}`} aria-label={review.learn()}>
      <header>
        <Icon shape={state === 'solved' ? Check : GraduationCap} />
        <h2>{t.title({ number: index + 1, count: drill.mistakes.length })}</h2>
        <Button look="quiet" iconOnly icon={X} label={t.back()} onClick={onClose} />
      </header>
      <p role="status" aria-label={viewer.game()}>
        {drill.message.value()}
      </p>
      <div class="viewer-actions">
        {!settled && (
          <Button look="quiet" icon={Eye} label={review.showMe()} onClick={() => drill.reveal()} />
        )}
        <Button
          look={settled ? 'main' : 'quiet'}
          icon={ArrowRight}
          label={isLast ? t.done() : settled ? t.next() : t.skip()}
          onClick={isLast ? onClose : () => drill.pose(index + 1)}
        />
      </div>
    </section>
  );
}
