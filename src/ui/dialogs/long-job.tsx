import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from '../../page/widgets/dialog';
import { Working } from '../../page/widgets/working';
import { formatNumber } from '../../page/words';
import { cancelReading, longReading, type Progress } from '../../storage/reading';

type Job = Progress & { readonly cancel: () => void };

/** How many games of a large backup have been restored; null while none is. */
export const restoring = signal<Job | null>(null);

function JobDialog({ title, unit, job }: { title: string; unit: string; job: Job }): JSX.Element {
  const { done, total, cancel } = job;
  return (
    <Dialog title={title} uninvited onClose={cancel}>
      <Working
        label={`${unit} ${formatNumber(done)} of ${formatNumber(total)}`}
        done={done}
        total={total}
        onCancel={cancel}
      />
    </Dialog>
  );
}

/** Shows for as long as a game or a backup is taking its time. A long game in a backup can be skipped. */
export function LongJob(): JSX.Element | null {
  if (longReading.value) {
    const job = { ...longReading.value, cancel: cancelReading };
    return <JobDialog title="Opening a long game" unit="Move" job={job} />;
  }
  const job = restoring.value;
  return job && <JobDialog title="Restoring the backup" unit="Game" job={job} />;
}
