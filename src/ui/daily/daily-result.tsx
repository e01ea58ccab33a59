import { Share2 } from 'lucide';
import type { JSX } from 'preact';
import type { Setup } from '../../game/setup';
import { copyText } from '../../page/download';
import { currentDate } from '../../page/today';
import { Button } from '../../page/widgets/button';
import { showFailure, showNews } from '../../page/widgets/toasts';
import { formatNumber } from '../../page/words';
import { type Day, dailyLog, dailyStreak } from '../../storage/progress/daily-log';

/** The first attempt, in a form that gives nothing of the board away. */
function resultText(
  date: string,
  { score, stars, assisted }: NonNullable<Day['result']>,
  par?: number,
): string {
  const streak = dailyStreak(currentDate.value);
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

/** On the results card: the attempt that counts against par, and a way to share it. */
export function DailyResult({ setup: { seed: date } }: { setup: Setup }): JSX.Element | null {
  const { par, result } = dailyLog.get(date) ?? {};
  if (!result) return null;
  return (
    <div class="daily-result">
      <p>
        <strong>First attempt {formatNumber(result.score)}</strong>
        <span>
          {par ? `${Math.round((100 * result.score) / par)}% of par` : 'Working out par…'}
        </span>
      </p>
      <Button
        look="main"
        icon={Share2}
        label="Share result"
        onClick={() => share(resultText(date, result, par))}
      />
    </div>
  );
}
