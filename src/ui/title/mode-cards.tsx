import './mode-cards.css';
import type { ComponentChildren, JSX } from 'preact';
import stopwatchPicture from '../../../assets/stopwatch.svg';
import ticTacToePicture from '../../../assets/tictactoe.svg';
import { CLASSIC_TARGETS, MODES } from '../../game/modes';
import { formatNumber } from '../../language/format';
import { t as common } from '../../page/messages/common';
import { t as modes } from '../../page/messages/modes';
import { currentDate } from '../../page/today';
import { Select } from '../../page/widgets/fields';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { targetTitle } from '../../page/words';
import { isRace, type League, leagueOf } from '../../replay/ranking';
import { bestScores } from '../../storage/progress/best-scores';
import { dailyLog, dailyStreak } from '../../storage/progress/daily-log';
import { puzzleStreak, puzzlesSolved } from '../../storage/progress/puzzles';
import { changeSettings, settings } from '../../storage/settings';
import { makePlayLink } from '../play/play-link';
import { t } from './messages/title';

/** The best scores of a league, or until there is one, a few words about the mode. */
function Best({ league, about }: { league: League; about: string }): JSX.Element {
  const { unassisted, assisted } = bestScores;
  const format = (figure: number): string =>
    isRace(league) ? common.moves({ count: figure }) : formatNumber(figure);
  const [clean, helped] = [unassisted.get(league), assisted.get(league)];
  return (
    <p>
      {clean !== undefined && <strong>{t.best({ result: format(clean) })}</strong>}
      {helped !== undefined && <span>{t.bestAssisted({ result: format(helped) })}</span>}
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
      {result ? <strong>{t.today({ score: result.score })}</strong> : t.openToday()}
      {streak > 0 && <span>{t.streak({ days: streak })}</span>}
    </p>
  );
}

function PuzzleStanding(): JSX.Element {
  const solved = puzzlesSolved.all.size;
  const streak = puzzleStreak(currentDate.value);
  return (
    <p>
      {solved > 0 ? <strong>{t.solved({ count: solved })}</strong> : t.aboutPuzzles()}
      {streak > 0 && <span>{t.streak({ days: streak })}</span>}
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
    <ul class="modes" aria-label={t.moreGames()}>
      <ModeCard title={common.puzzles()} href="#/puzzles" picture={<TaffyRow pieces="P+" />}>
        <PuzzleStanding />
      </ModeCard>
      <ModeCard title={common.daily()} href="#/daily" picture={<TaffyRow pieces="*" />}>
        <DailyStanding />
      </ModeCard>
      <ModeCard title={modes.rush()} href="#/play/rush" picture={<TaffyRow pieces="R-" />}>
        <Best league="rush" about={common.moves({ count: Number(MODES.rush.moveLimit) })} />
      </ModeCard>
      <ModeCard
        title={modes.blitz()}
        href="#/play/blitz"
        picture={<img src={stopwatchPicture} alt="" />}
      >
        <Best league="blitz" about={t.aboutBlitz()} />
      </ModeCard>
      <ModeCard title={modes.zen()} href="#/play/zen" picture={<TaffyRow pieces="G" />}>
        <Best league="zen" about={t.aboutZen()} />
      </ModeCard>
      <ModeCard
        title={modes.classic()}
        href={makePlayLink({ mode: 'classic', target })}
        picture={<TaffyRow pieces="O" />}
      >
        <Best league={leagueOf('classic', target)} about={t.aboutClassic()} />
        <Select
          label={t.classicTarget()}
          options={CLASSIC_TARGETS.map((choice) => [choice, targetTitle(choice)] as const)}
          value={target}
          onChange={(classicTarget) => changeSettings({ classicTarget })}
        />
      </ModeCard>
      <ModeCard
        title={modes.ticTacToe()}
        href="#/tictactoe"
        picture={<img src={ticTacToePicture} alt="" />}
      >
        <p>{t.aboutTicTacToe()}</p>
      </ModeCard>
    </ul>
  );
}
