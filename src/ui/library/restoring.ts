import { causeOf } from '../../game/refusal-words';
import { formatNumber } from '../../language/format';
import { firstFew } from '../../page/move-words';
import { showFailure, showNews } from '../../page/widgets/toasts';
import { countOf } from '../../page/words';
import { type Restored, restoreBackup } from '../../storage/restore';
import { QUICK_MS } from '../../storage/slices';
import { restoring } from '../dialogs/long-job';

function describeCounts({ added, updated, known }: Restored): string {
  const later = updated > 0 ? `, ${formatNumber(updated)} brought up to date` : '';
  return `${countOf(added, 'game')} added, ${formatNumber(known)} already here${later}`;
}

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
  const counts = describeCounts(restored);
  const failures = refusals.map((refusal) => `Left out ${causeOf(refusal)}`);
  if (stopped === null) {
    showNews(`Backup restored, with its scores and levels: ${counts}.`, undefined, 'this screen');
  } else if (stopped === 'cancelled') {
    showNews(
      `Restore cancelled, with its scores and levels in: ${counts}. Restore it again for the rest.`,
      undefined,
      'this screen',
    );
  } else {
    failures.unshift(`The restore failed: ${causeOf(stopped)} It stopped with ${counts}.`);
  }
  if (failures.length > 0) showFailure(firstFew(failures));
}
