import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { currentDate } from '../../page/today';
import { dailyLog } from '../../storage/progress/daily-log';
import { describeWait, untilNextMinute } from './daily-words';
import { t } from './messages/result';

/** The time until the player's next midnight, kept up to date. */
export function Wait(): JSX.Element {
  const [now, setNow] = useState(() => new Date());
  useLayoutEffect(() => {
    const look = (): void => setNow(new Date());
    const timer = setTimeout(look, untilNextMinute(now));
    // A timer stands still while the device sleeps.
    document.addEventListener('visibilitychange', look);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, [now]);
  return <time>{describeWait(now)}</time>;
}

/** The time until the next board, once today's has been played. */
export function NextBoard(): JSX.Element {
  const isPlayed = dailyLog.get(currentDate.value)?.result;
  return <span>{isPlayed ? t.nextBoard({ wait: () => <Wait /> }) : t.waiting()}</span>;
}
