import { causeOf } from '../../game/refusal-words';
import { firstFew } from '../../page/move-words';
import { showFailure, showNews } from '../../page/widgets/toasts';
import { restoreBackup } from '../../storage/restore';
import { QUICK_MS } from '../../storage/slices';
import { restoring } from '../dialogs/long-job';
import { t } from './messages/opening';

/** Restores a backup under a progress bar, and says truly how far it got. */
export async function restore(backup: Record<string, unknown>): Promise<void> {
  const stop = new AbortController();
  const showAt = performance.now() + QUICK_MS / 2;
  const restored = await restoreBackup(backup, {
    signal: stop.signal,
    onProgress(progress) {
      if (performance.now() > showAt) restoring.value = { ...progress, cancel: () => stop.abort() };
    },
  }).finally(() => {
    restoring.value = null;
  });

  const { stopped, refusals } = restored;
  const counts = t.counts(restored);
  const failures = refusals.map((refusal) => t.leftOut({ cause: causeOf(refusal) }));
  if (stopped === null) {
    showNews(t.restored({ counts }), undefined, 'this screen');
  } else if (stopped === 'cancelled') {
    showNews(t.cancelled({ counts }), undefined, 'this screen');
  } else {
    failures.unshift(t.restoreFailed({ cause: causeOf(stopped), counts }));
  }
  if (failures.length > 0) showFailure(firstFew(failures));
}
