import './calendar.css';
import { ChevronLeft, ChevronRight } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../language/format';
import { currentDate } from '../../page/today';
import { Button } from '../../page/widgets/button';
import { Dialog } from '../../page/widgets/dialog';
import { Star } from '../../page/widgets/star';
import { countOf } from '../../page/words';
import { addDays, formatDate } from '../../storage/dates';
import { dailyLog, medalOf } from '../../storage/progress/daily-log';
import { Medal } from './medal';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

function DayLink({ date, today }: { date: string; today: string }): JSX.Element {
  const day = dailyLog.get(date);
  const number = Number(date.slice(8));
  if (date > today && !day) return <span>{number}</span>;
  const { result } = day ?? {};
  const medal = day && medalOf(day);
  const state = result
    ? `${formatNumber(result.score)}, ${countOf(result.stars, 'star')}${medal ? `, ${medal} medal` : ''}${result.assisted ? ', assisted' : ''}`
    : day
      ? 'begun'
      : 'not played';
  const label = `${formatDate(date, { day: 'numeric', month: 'long' })}: ${state}`;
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
    <Dialog title="Daily games" onClose={onClose}>
      <div class="calendar-month">
        <Button
          look="quiet"
          iconOnly
          icon={ChevronLeft}
          label="Earlier month"
          onClick={() => setMonth(firstOfMonth(addDays(month, -1)))}
        />
        <h3 aria-live="polite">{formatDate(month, { month: 'long', year: 'numeric' })}</h3>
        <Button
          look="quiet"
          iconOnly
          icon={ChevronRight}
          label="Later month"
          disabled={next > today}
          onClick={() => setMonth(next)}
        />
      </div>
      <div class="calendar" style={{ '--first': ((new Date(month).getUTCDay() + 6) % 7) + 1 }}>
        {WEEKDAYS.map((name) => (
          <b key={name} aria-hidden="true">
            {name}
          </b>
        ))}
        {days.map((date) => (
          <DayLink key={date} date={date} today={today} />
        ))}
      </div>
      <p class="label">
        {result &&
          `Your first attempt on ${formatDate(shown, { day: 'numeric', month: 'long' })} scored ${formatNumber(result.score)}${result.assisted ? ', assisted' : ''}. `}
        Three bots play each board too: reach a bot’s score to win its medal. Only the first attempt
        counts, and only games begun on their own day make a streak.
      </p>
    </Dialog>
  );
}
