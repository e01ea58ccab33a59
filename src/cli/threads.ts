import { Worker } from 'node:worker_threads';

/** Runs `script` once for each input, all at once, and hands on their messages until all have ended. */
export async function inThreads<Message>(
  script: URL,
  inputs: readonly unknown[],
  onMessage: (message: Message, thread: number) => void,
): Promise<void> {
  const workers = inputs.map((workerData) => new Worker(script, { workerData }));
  const finish = (worker: Worker, thread: number): Promise<unknown> =>
    new Promise((resolve, reject) => {
      worker.on('message', (message) => onMessage(message, thread));
      worker.on('exit', resolve).on('error', reject);
    });
  try {
    await Promise.all(workers.map(finish));
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
