import { Share2 } from 'lucide';
import type { JSX } from 'preact';
import { copyText } from '../../page/download';
import { currentDate } from '../../page/today';
import { Button } from '../../page/widgets/button';
import { showFailure, showNews } from '../../page/widgets/toasts';
import { type Day, dailyLog, dailyStreak, medalOf } from '../../storage/progress/daily-log';
import { describeMedal, resultText } from './daily-words';
import { Medal } from './medal';
import { t } from './messages/result';
import { NextBoard } from './next-board';

async function share(date: string, day: Day): Promise<void> {
  const page = location.origin + location.pathname;
  const text = resultText(date, day, dailyStreak(currentDate.value), page);
  if (await copyText(text)) showNews(t.copied());
  else showFailure(t.notCopied({ text }));
}

/** On the results card: the medal of the attempt that counts, and a way to share it. */
export function DailyResult({ date, score }: { date: string; score: number }): JSX.Element | null {
  const day = dailyLog.get(date);
  if (!day?.result) return null;
  return (
    <div class="daily-result">
      <Medal name={medalOf(day)} />
      <p>
        <strong>{describeMedal(day, score)}</strong>
        <span>{t.firstAttempt({ score: day.result.score })}</span>
        <NextBoard />
      </p>
      <Button look="main" icon={Share2} label={t.share()} onClick={() => share(date, day)} />
    </div>
  );
}
