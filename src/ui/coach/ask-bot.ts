import type { JobName, Jobs, Reply } from '../../bot/jobs';
import { showFailure } from '../../page/widgets/toasts';
import { t } from './messages/ask-bot';

type Progress<Name extends JobName> =
  Parameters<Jobs[Name]> extends [unknown, (progress: infer P) => void] ? P : never;

interface Listeners<Name extends JobName> {
  readonly done: (result: ReturnType<Jobs[Name]>) => void;
  readonly progress?: (progress: Progress<Name>) => void;
  readonly failed?: () => void;
}

/** A worker that has finished a job is kept for the next, since its code is compiled by then. */
let idle: Worker | null = null;

/** Runs a job off the page's thread. Returns a function that calls it off, after which nothing is heard. */
export function askBot<Name extends JobName>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  listeners: Listeners<Name>,
): () => void {
  let worker: Worker | null =
    idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  idle = null;
  const cancel = (): void => {
    worker?.terminate();
    worker = null;
  };

  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (!worker) return;
    if ('progress' in data) return listeners.progress?.(data.progress as Progress<Name>);
    idle?.terminate();
    [idle, worker] = [worker, null];
    listeners.done(data.result as ReturnType<Jobs[Name]>);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    cancel();
    showFailure(event.message ? t.failed({ cause: event.message }) : t.notLoaded());
    listeners.failed?.();
  };
  worker.postMessage({ name, input });
  return cancel;
}
