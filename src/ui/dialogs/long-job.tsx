import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Words } from '../../language/language';
import { Dialog } from '../../page/widgets/dialog';
import { Working } from '../../page/widgets/working';
import { cancelWork, type Doing, longWork, type Progress } from '../../storage/slices';
import { t } from './messages/jobs';

type Job = Progress & { readonly cancel: () => void };

/** How many games of a large backup have been restored; null while none is. */
export const restoring = signal<Job | null>(null);

interface JobWords {
  readonly title: Words;
  readonly unit: 'move' | 'wave' | 'game';
}

const WORDS: Record<Doing, JobWords> = {
  opening: { title: t.opening, unit: 'move' },
  exporting: { title: t.exporting, unit: 'move' },
  searching: { title: t.searching, unit: 'move' },
  playing: { title: t.playing, unit: 'wave' },
};

function JobDialog({ title, unit, job }: JobWords & { job: Job }): JSX.Element {
  const { done, total, cancel } = job;
  return (
    <Dialog title={title()} uninvited onClose={cancel}>
      <Working
        label={total === null ? t.count({ unit, done }) : t.countOutOf({ unit, done, total })}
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
  return job && <JobDialog title={t.restoring} unit="game" job={job} />;
}
