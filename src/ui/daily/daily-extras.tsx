import './daily-extras.css';
import { CalendarDays, Flame } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Setup } from '../../game/setup';
import { currentDate } from '../../page/today';
import { Button } from '../../page/widgets/button';
import { Icon } from '../../page/widgets/icon';
import { formatNumber } from '../../page/words';
import { dailyLog, dailyStreak } from '../../storage/progress/daily-log';
import { askBot } from '../coach/ask-bot';
import { Calendar } from './calendar';

/** Par, streak and calendar, on a card under the score. */
export function DailyExtras({ setup }: { setup: Setup }): JSX.Element {
  const date = setup.seed;
  const { par } = dailyLog.get(date) ?? {};
  const [calendarOpen, setCalendarOpen] = useState(false);
  const streak = dailyStreak(currentDate.value);

  useLayoutEffect(() => {
    if (par !== undefined) return;
    return askBot(
      'play',
      { setup, mostMoves: setup.rules.moveLimit ?? 0 },
      { done: ({ score }) => dailyLog.add(date, { onTheDay: false, par: score }) },
    );
  }, [date, par]);

  return (
    <div class="card daily">
      <p>
        <span>
          <span class="label">Par</span>{' '}
          <strong>{par === undefined ? '…' : formatNumber(par)}</strong>
        </span>
        <span class="label">
          <Icon shape={Flame} /> Streak {streak}
        </span>
      </p>
      <Button
        look="quiet"
        iconOnly
        icon={CalendarDays}
        label="Calendar"
        onClick={() => setCalendarOpen(true)}
      />
      {calendarOpen && <Calendar shown={date} onClose={() => setCalendarOpen(false)} />}
    </div>
  );
}
