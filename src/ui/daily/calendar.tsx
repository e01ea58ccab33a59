import './calendar.css';
import { ChevronLeft, ChevronRight } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { currentDate } from '../../page/today';
import { Button } from '../../page/widgets/button';
import { Dialog } from '../../page/widgets/dialog';
import { Star } from '../../page/widgets/star';
import { addDays, formatDate } from '../../storage/dates';
import { dailyLog, medalOf } from '../../storage/progress/daily-log';
import { formatDay } from './daily-words';
import { Medal } from './medal';
import { t } from './messages/calendar';

/** Any week from Monday on, for the names of its days. */
const WEEK = Array.from({ length: 7 }, (_, day) => addDays('2024-01-01', day));

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

function DayLink({ date, today }: { date: string; today: string }): JSX.Element {
  const day = dailyLog.get(date);
  const number = Number(date.slice(8));
  if (date > today && !day) return <span>{number}</span>;
  const { result } = day ?? {};
  const medal = day && medalOf(day);
  const label = result
    ? t.played({ ...result, date: formatDay(date), medal: medal ?? 'none' })
    : (day ? t.begun : t.notPlayed)({ date: formatDay(date) });
  return (
    <a
      href={`#/daily/${date}`}
      class={result ? 'calendar-done' : day && 'calendar-begun'}
      aria-label={label}
      title={label}
      aria-current={date === today ? 'date' : undefined}
    >
      {number}
      {medal && <Medal name={medal} />}
      {result && (
        <span>
          {[1, 2, 3].map((star) => (
            <Star key={star} earned={result.stars >= star} />
          ))}
        </span>
      )}
    </a>
  );
}

/** A month of daily games, any of which can be played. */
export function Calendar({ shown, onClose }: { shown: string; onClose: () => void }): JSX.Element {
  const [month, setMonth] = useState(firstOfMonth(shown));
  const today = currentDate.value;
  const next = firstOfMonth(addDays(month, 31));
  const days = Array.from({ length: 31 }, (_, index) => addDays(month, index)).filter(
    (date) => date < next,
  );
  const { result } = dailyLog.get(shown) ?? {};

  return (
    <Dialog title={t.title()} onClose={onClose}>
      <div class="calendar-month">
        <Button
          look="quiet"
          iconOnly
          icon={ChevronLeft}
          label={t.earlier()}
          onClick={() => setMonth(firstOfMonth(addDays(month, -1)))}
        />
        <h3 aria-live="polite">{formatDate(month, { month: 'long', year: 'numeric' })}</h3>
        <Button
          look="quiet"
          iconOnly
          icon={ChevronRight}
          label={t.later()}
          disabled={next > today}
          onClick={() => setMonth(next)}
        />
      </div>
      <div class="calendar" style={{ '--first': ((new Date(month).getUTCDay() + 6) % 7) + 1 }}>
        {WEEK.map((date) => (
          <b key={date} aria-hidden="true">
            {formatDate(date, { weekday: 'short' })}
          </b>
        ))}
        {days.map((date) => (
          <DayLink key={date} date={date} today={today} />
        ))}
      </div>
      <p class="label">
        {result && t.firstAttempt({ ...result, date: formatDay(shown) })} {t.rules()}
      </p>
    </Dialog>
  );
}
