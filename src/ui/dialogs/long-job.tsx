import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatNumber } from '../../language/format';
import { Dialog } from '../../page/widgets/dialog';
import { Working } from '../../page/widgets/working';
import { cancelWork, type Doing, longWork, type Progress } from '../../storage/slices';

type Job = Progress & { readonly cancel: () => void };

/** How many games of a large backup have been restored; null while none is. */
export const restoring = signal<Job | null>(null);

const WORDS: Record<Doing, { title: string; unit: string }> = {
  opening: { title: 'Opening a long game', unit: 'Move' },
  exporting: { title: 'Exporting the events', unit: 'Move' },
  searching: { title: 'Searching the game', unit: 'Move' },
  playing: { title: 'What a cascade!', unit: 'Wave' },
};

function JobDialog({ title, unit, job }: { title: string; unit: string; job: Job }): JSX.Element {
  const { done, total, cancel } = job;
  return (
    <Dialog title={title} uninvited onClose={cancel}>
      <Working
        label={`${unit} ${formatNumber(done)}${total === null ? '' : ` of ${formatNumber(total)}`}`}
        done={done}
        total={total}
        onCancel={cancel}
      />
    </Dialog>
  );
}

/** Shows for as long as something is taking its time. A long game in a backup can be skipped. */
export function LongJob(): JSX.Element | null {
  const work = longWork.value;
  if (work) return <JobDialog {...WORDS[work.doing]} job={{ ...work, cancel: cancelWork }} />;
  const job = restoring.value;
  return job && <JobDialog title="Restoring the backup" unit="Game" job={job} />;
}
