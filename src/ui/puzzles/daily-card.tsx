import './daily-card.css';
import { Flame, Play } from 'lucide';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t as common } from '../../page/messages/common';
import { currentDate } from '../../page/today';
import { Button } from '../../page/widgets/button';
import { Icon } from '../../page/widgets/icon';
import { useLooks } from '../../page/widgets/use-looks';
import { formatDate } from '../../storage/dates';
import { puzzleDays, puzzleStreak } from '../../storage/progress/puzzles';
import { Medal } from '../daily/medal';
import { Wait } from '../daily/next-board';
import { puzzleOf, weekOf } from './daily-puzzle';
import { medalOn } from './marks';
import { t } from './messages/list';
import { t as screen } from './messages/screen';
import { mechanicsOfLevel, PuzzlePicture } from './puzzle-picture';

/** The days in a row, and once today's puzzle is solved, the time until the next. */
export function Streak(): JSX.Element {
  const today = currentDate.value;
  const streak = puzzleStreak(today);
  return (
    <p class="puzzle-streak">
      {streak > 0 && (
        <strong>
          <Icon shape={Flame} /> {t.streak({ count: streak })}
        </strong>
      )}
      {puzzleDays.get(today) && <span>{t.nextIn({ wait: () => <Wait /> })}</span>}
    </p>
  );
}

function Day({ date }: { date: string }): JSX.Element {
  const puzzle = useMemo(() => puzzleOf(date), [date]);
  const isOut = date <= currentDate.value;
  const medal = isOut ? medalOn(puzzle) : null;
  const face = (
    <>
      <Medal name={medal} />
      {formatDate(date, { weekday: 'short' })}
    </>
  );
  if (!isOut)
    return (
      <li aria-hidden="true">
        <span>{face}</span>
      </li>
    );
  const name = formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' });
  return (
    <li>
      <a
        href={`#/puzzles/daily/${date}`}
        aria-label={t.day({ date: name, medal: medal ?? 'none' })}
        aria-current={date === currentDate.value ? 'date' : undefined}
      >
        {face}
      </a>
    </li>
  );
}

/** Today's puzzle, and the way to the others of its week. */
export function DailyCard({ isMain }: { isMain: boolean }): JSX.Element {
  const today = currentDate.value;
  const { level, fewest } = useMemo(() => puzzleOf(today), [today]);
  const isReady = useLooks(mechanicsOfLevel(level));
  const isSolved = puzzleDays.get(today);
  return (
    <section class="card puzzle-feature" aria-label={screen.ofTheDay()}>
      {isReady && <PuzzlePicture level={level} />}
      <div>
        <h2>{screen.ofTheDay()}</h2>
        <p class="label">
          {formatDate(today, { day: 'numeric', month: 'long' })} · {common.moves({ count: fewest })}
        </p>
        <Streak />
        <Button
          look={isMain && !isSolved ? 'main' : 'quiet'}
          icon={Play}
          label={isSolved ? t.playAgain() : t.playToday()}
          href="#/puzzles/daily"
        />
      </div>
      <ol class="puzzle-week" aria-label={t.week()}>
        {weekOf(today).map((date) => (
          <Day key={date} date={date} />
        ))}
      </ol>
    </section>
  );
}
