import { dailyLog, medalOf } from '../storage/progress/daily-log';
import { isDaily } from '../ui/daily/attempts';
import { t as daily } from '../ui/daily/messages/result';
import type { Footage } from './footage';
import { t } from './messages/frames';

export interface Headline {
  readonly title: string;
  readonly isTriumph: boolean;
}

/** Over a result. It is made for others to see, so it says neither "you" nor "lost". */
export function headlineOf({ record: { setup, notes }, line, length, ending }: Footage): Headline {
  if (!ending) return { title: t.soFar(), isTriumph: false };
  const day = isDaily({ ...setup, ...notes }) ? dailyLog.get(setup.seed) : undefined;
  const medal = day?.result?.score === line[length].score && medalOf(day);
  if (medal) return { title: daily.won({ medal }), isTriumph: true };
  const isTriumph = ending.status === 'won';
  if (setup.level?.puzzle) return { title: isTriumph ? t.solved() : t.stuck(), isTriumph };
  return { title: isTriumph ? t.winner() : t.finalScore(), isTriumph };
}
