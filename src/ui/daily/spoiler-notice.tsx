import { Eye, EyeOff, Play } from 'lucide';
import type { JSX } from 'preact';
import { currentDate } from '../../page/today';
import { Button } from '../../page/widgets/button';
import { Notice } from '../../page/widgets/notice';
import { dailiesSeen } from '../../storage/progress/daily-log';
import { formatDay } from './daily-words';
import { t } from './messages/spoiler';

/** Stands before someone's daily game, until the player has chosen to see it. */
export function SpoilerNotice({ date }: { date: string }): JSX.Element {
  const today = currentDate.value;
  return (
    <Notice
      icon={EyeOff}
      title={t.title()}
      actions={
        <>
          {date > today ? (
            <Button look="main" label={t.notNow()} href="#/replays" />
          ) : (
            <Button look="main" icon={Play} label={t.playFirst()} href={`#/daily/${date}`} />
          )}
          <Button
            look="quiet"
            icon={Eye}
            label={t.watch()}
            onClick={() => dailiesSeen.add(date, true)}
          />
        </>
      }
    >
      {t.warning({ isToday: date === today, date: formatDay(date) })}
    </Notice>
  );
}
