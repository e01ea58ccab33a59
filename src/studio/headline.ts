import { capitalise } from '../page/words';
import { dailyLog, medalOf } from '../storage/progress/daily-log';
import { isDaily } from '../ui/daily/attempts';
import type { Footage } from './footage';

export interface Headline {
  readonly title: string;
  readonly isTriumph: boolean;
}

/** Over a result. It is made for others to see, so it says neither "you" nor "lost". */
export function headlineOf({ record: { setup, notes }, line, length, ending }: Footage): Headline {
  if (!ending) return { title: 'So far', isTriumph: false };
  const day = isDaily({ ...setup, ...notes }) ? dailyLog.get(setup.seed) : undefined;
  const medal = day?.result?.score === line[length].score && medalOf(day);
  if (medal) return { title: `${capitalise(medal)} medal!`, isTriumph: true };
  const isTriumph = ending.status === 'won';
  if (setup.level?.puzzle) return { title: isTriumph ? 'Solved!' : 'Stuck!', isTriumph };
  return { title: isTriumph ? 'Winner!' : 'Final score', isTriumph };
}
