import { Eye, EyeOff, Play } from 'lucide';
import type { JSX } from 'preact';
import { currentDate } from '../../page/today';
import { Button } from '../../page/widgets/button';
import { Notice } from '../../page/widgets/notice';
import { formatDate } from '../../storage/dates';
import { dailiesSeen } from '../../storage/progress/daily-log';

/** Stands before someone's daily game, until the player has chosen to see it. */
export function SpoilerNotice({ date }: { date: string }): JSX.Element {
  const today = currentDate.value;
  const day = date === today ? 'today' : formatDate(date, { day: 'numeric', month: 'long' });
  return (
    <Notice
      icon={EyeOff}
      title="Play it yourself first?"
      actions={
        <>
          {date > today ? (
            <Button look="main" label="Not now" href="#/replays" />
          ) : (
            <Button look="main" icon={Play} label="Play mine first" href={`#/daily/${date}`} />
          )}
          <Button
            look="quiet"
            icon={Eye}
            label="Watch anyway"
            onClick={() => dailiesSeen.add(date, true)}
          />
        </>
      }
    >
      This is someone’s daily game for {day}. Watching it shows what will fall, so your own attempt
      would count as assisted.
    </Notice>
  );
}
