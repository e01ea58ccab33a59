import './mode-cards.css';
import type { ComponentChildren, JSX } from 'preact';
import stopwatchPicture from '../../../assets/stopwatch.svg';
import ticTacToePicture from '../../../assets/tictactoe.svg';
import { CLASSIC_TARGETS } from '../../game/modes';
import { formatNumber } from '../../language/format';
import { currentDate } from '../../page/today';
import { Select } from '../../page/widgets/fields';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { countOf } from '../../page/words';
import { isRace, type League, leagueOf } from '../../replay/ranking';
import { bestScores } from '../../storage/progress/best-scores';
import { dailyLog, dailyStreak } from '../../storage/progress/daily-log';
import { puzzleStreak, puzzlesSolved } from '../../storage/progress/puzzles';
import { changeSettings, settings } from '../../storage/settings';
import { makePlayLink } from '../play/play-link';

const TARGETS = CLASSIC_TARGETS.map(
  (target) => [target, target === null ? 'Endless' : formatNumber(target)] as const,
);

/** The best scores of a league, or until there is one, a few words about the mode. */
function Best({ league, about }: { league: League; about: string }): JSX.Element {
  const { unassisted, assisted } = bestScores;
  const format = (figure: number): string =>
    isRace(league) ? countOf(figure, 'move') : formatNumber(figure);
  const [clean, helped] = [unassisted.get(league), assisted.get(league)];
  return (
    <p>
      {clean !== undefined && <strong>Best {format(clean)}</strong>}
      {helped !== undefined && <span>Assisted {format(helped)}</span>}
      {clean === undefined && helped === undefined && about}
    </p>
  );
}

function DailyStanding(): JSX.Element {
  const today = currentDate.value;
  const result = dailyLog.get(today)?.result;
  const streak = dailyStreak(today);
  return (
    <p>
      {result ? <strong>Today {formatNumber(result.score)}</strong> : 'Open today'}
      {streak > 0 && <span>Streak {streak}</span>}
    </p>
  );
}

function PuzzleStanding(): JSX.Element {
  const solved = puzzlesSolved.all.size;
  const streak = puzzleStreak(currentDate.value);
  return (
    <p>
      {solved > 0 ? <strong>{solved} solved in all</strong> : 'No luck needed'}
      {streak > 0 && <span>Streak {streak}</span>}
    </p>
  );
}

interface ModeCardProps {
  readonly title: string;
  readonly href: string;
  readonly picture: ComponentChildren;
  readonly children: ComponentChildren;
}

function ModeCard({ title, href, picture, children }: ModeCardProps): JSX.Element {
  return (
    <li class="mode">
      <div class="mode-picture" aria-hidden="true">
        {picture}
      </div>
      <h2>
        <a href={href}>{title}</a>
      </h2>
      {children}
    </li>
  );
}

export function ModeCards(): JSX.Element {
  const target = settings.value.classicTarget;
  return (
    <ul class="modes" aria-label="More games">
      <ModeCard title="Puzzles" href="#/puzzles" picture={<TaffyRow pieces="P+" />}>
        <PuzzleStanding />
      </ModeCard>
      <ModeCard title="Daily" href="#/daily" picture={<TaffyRow pieces="*" />}>
        <DailyStanding />
      </ModeCard>
      <ModeCard title="Rush" href="#/play/rush" picture={<TaffyRow pieces="R-" />}>
        <Best league="rush" about="25 moves" />
      </ModeCard>
      <ModeCard title="Blitz" href="#/play/blitz" picture={<img src={stopwatchPicture} alt="" />}>
        <Best league="blitz" about="Sixty seconds" />
      </ModeCard>
      <ModeCard title="Zen" href="#/play/zen" picture={<TaffyRow pieces="G" />}>
        <Best league="zen" about="No hurry" />
      </ModeCard>
      <ModeCard
        title="Classic"
        href={makePlayLink({ mode: 'classic', target })}
        picture={<TaffyRow pieces="O" />}
      >
        <Best league={leagueOf('classic', target)} about="Race to a target" />
        <Select
          label="Classic target"
          options={TARGETS}
          value={target}
          onChange={(classicTarget) => changeSettings({ classicTarget })}
        />
      </ModeCard>
      <ModeCard
        title="Tic-Tac-Toe"
        href="#/tictactoe"
        picture={<img src={ticTacToePicture} alt="" />}
      >
        <p>1 or 2 players</p>
      </ModeCard>
    </ul>
  );
}
