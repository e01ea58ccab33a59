import { JOBS, type JobName, type Reply } from '../../bot/jobs';

type Job = (input: unknown, report: (progress: unknown) => void) => unknown;

const reply = (message: Reply): void => postMessage(message);

addEventListener(
  'message',
  ({ data: { name, input } }: MessageEvent<{ name: JobName; input: unknown }>) => {
    reply({ result: (JOBS[name] as Job)(input, (progress) => reply({ progress })) });
  },
);
