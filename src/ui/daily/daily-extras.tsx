import './daily-extras.css';
import { CalendarDays, Flame } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Setup } from '../../game/setup';
import { formatNumber } from '../../language/format';
import { currentDate } from '../../page/today';
import { Button } from '../../page/widgets/button';
import { Icon } from '../../page/widgets/icon';
import { type Day, dailyLog, dailyStreak } from '../../storage/progress/daily-log';
import { askBot } from '../coach/ask-bot';
import { Calendar } from './calendar';
import { t } from './messages/daily';
import { RivalList } from './rival-list';

/** Rivals, streak and calendar, on a card under the score. */
export function DailyExtras({ setup }: { setup: Setup }): JSX.Element {
  const date = setup.seed;
  const day = dailyLog.get(date) ?? { onTheDay: false };
  const [calendarOpen, setCalendarOpen] = useState(false);
  const hasRivals = day.rivals?.gold !== undefined;

  useLayoutEffect(() => {
    if (hasRivals) return;
    const note = (rivals: Day['rivals'], par?: number): void =>
      void dailyLog.add(date, { onTheDay: false, rivals, par: dailyLog.get(date)?.par ?? par });
    return askBot('rivals', setup, {
      progress: (first) => note(first),
      done: ({ gold }) => note({ gold }, gold.at(-1)),
    });
  }, [date, hasRivals]);

  return (
    <div class="card daily">
      <RivalList day={day} />
      <p class="label daily-streak">
        <Icon shape={Flame} /> <span>{t.streak()}</span>{' '}
        {formatNumber(dailyStreak(currentDate.value))}
      </p>
      <Button
        look="quiet"
        iconOnly
        icon={CalendarDays}
        label={t.calendar()}
        onClick={() => setCalendarOpen(true)}
      />
      {calendarOpen && <Calendar shown={date} onClose={() => setCalendarOpen(false)} />}
    </div>
  );
}
