import './daily-extras.css';
import { CalendarDays, Flame, Share2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Setup } from '../../rules/setup';
import { type Day, dailyLog, dailyStreak, noteDay } from '../../storage/daily-log';
import { localDate } from '../../storage/dates';
import { askBot } from '../coach/ask-bot';
import { copyText } from '../download';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import { showFailure, showNews } from '../widgets/toasts';
import { formatNumber } from '../words';
import { Calendar } from './calendar';

/** The first attempt, in a form that gives nothing of the board away. */
function resultText(
  date: string,
  { score, stars, assisted }: NonNullable<Day['result']>,
  par?: number,
): string {
  const streak = dailyStreak(localDate());
  return [
    `Taffy Tangle ${date}`,
    `${'★'.repeat(stars).padEnd(3, '☆')} ${formatNumber(score)}${par ? `, par ${formatNumber(par)}` : ''}${assisted ? ' (assisted)' : ''}`,
    ...(streak > 1 ? [`${streak} days in a row`] : []),
    `${location.origin}${location.pathname}#/daily/${date}`,
  ].join('\n');
}

async function share(text: string): Promise<void> {
  if (await copyText(text)) showNews('Your result is copied, ready to paste.');
  else showFailure(`The browser did not allow copying, so here it is: ${text}`);
}

/** Par, streak, calendar and sharing, on a card under the score. */
export function DailyExtras({ setup }: { setup: Setup }): JSX.Element {
  const date = setup.seed;
  const { par, result } = dailyLog.value.days[date] ?? {};
  const [calendarOpen, setCalendarOpen] = useState(false);
  const streak = dailyStreak(localDate());

  useLayoutEffect(() => {
    if (par !== undefined) return;
    return askBot(
      'play',
      { setup, mostMoves: setup.rules.moveLimit ?? 0 },
      { done: ({ score }) => noteDay(date, { par: score }) },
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
      {result && (
        <Button
          look="main"
          iconOnly
          icon={Share2}
          label="Share result"
          onClick={() => share(resultText(date, result, par))}
        />
      )}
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
