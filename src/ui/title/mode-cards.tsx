import './mode-cards.css';
import { Flame, Signpost, Trophy, Users } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import boardwalkPicture from '../../../assets/scenery/parasol.svg';
import stopwatchPicture from '../../../assets/stopwatch.svg';
import ticTacToePicture from '../../../assets/tictactoe.svg';
import { CLASSIC_TARGETS } from '../../game/modes';
import { currentDate } from '../../page/today';
import { Select } from '../../page/widgets/fields';
import { Icon } from '../../page/widgets/icon';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { countOf, formatNumber } from '../../page/words';
import { isRace, type League, leagueOf } from '../../replay/ranking';
import { bestScores } from '../../storage/progress/best-scores';
import { dailyLog, dailyStreak } from '../../storage/progress/daily-log';
import {
  LEVEL_COUNT,
  levelWins,
  nextLevel,
  totalStars,
} from '../../storage/progress/level-progress';
import { changeSettings, settings } from '../../storage/settings';
import { makePlayLink } from '../play/play-link';

const TARGETS = CLASSIC_TARGETS.map(
  (target) => [target, target === null ? 'Endless' : formatNumber(target)] as const,
);

function Best({ league }: { league: League }): JSX.Element {
  const { unassisted, assisted } = bestScores;
  const format = (figure: number): string =>
    isRace(league) ? countOf(figure, 'move') : formatNumber(figure);
  const [clean, helped] = [unassisted.get(league), assisted.get(league)];
  return (
    <p class="mode-best">
      <Icon shape={Trophy} />
      <span>
        {clean !== undefined && <strong>Best {format(clean)}</strong>}
        {helped !== undefined && <span>Assisted {format(helped)}</span>}
        {clean === undefined && helped === undefined && 'No best yet'}
      </span>
    </p>
  );
}

function DailyStanding(): JSX.Element {
  const today = currentDate.value;
  const result = dailyLog.get(today)?.result;
  const streak = dailyStreak(today);
  return (
    <p class="mode-best">
      <Icon shape={Flame} />
      <span>
        {result ? <strong>Today {formatNumber(result.score)}</strong> : 'Open today'}
        {streak > 0 && <span>Streak {streak}</span>}
      </span>
    </p>
  );
}

interface ModeCardProps {
  readonly title: string;
  readonly about: string;
  readonly href: string;
  readonly colour: 'coral' | 'sea' | 'leaf' | 'sun' | 'grape';
  readonly picture: ComponentChildren;
  readonly children: ComponentChildren;
}

function ModeCard({ title, about, href, colour, picture, children }: ModeCardProps): JSX.Element {
  return (
    <li class={`card mode mode-${colour}`}>
      <div class="mode-picture" aria-hidden="true">
        {picture}
      </div>
      <h2>
        <a href={href}>{title}</a>
      </h2>
      <p class="label mode-about">{about}</p>
      <div class="mode-foot">{children}</div>
    </li>
  );
}

export function ModeCards(): JSX.Element {
  const target = settings.value.classicTarget;
  return (
    <ul class="modes">
      <ModeCard
        title="Boardwalk"
        about={`${LEVEL_COUNT} levels along the pier.`}
        href="#/levels"
        colour="sea"
        picture={<img src={boardwalkPicture} alt="" />}
      >
        <p class="mode-best">
          <Icon shape={Signpost} />
          <span>
            <strong>{levelWins.get(LEVEL_COUNT) ? 'All won' : `Level ${nextLevel()}`}</strong>
            {totalStars() > 0 && <span>{countOf(totalStars(), 'star')}</span>}
          </span>
        </p>
      </ModeCard>
      <ModeCard
        title="Rush"
        about="25 moves for three stars."
        href="#/play/rush"
        colour="coral"
        picture={<TaffyRow pieces="R-" />}
      >
        <Best league="rush" />
      </ModeCard>
      <ModeCard
        title="Blitz"
        about="Sixty seconds. Don’t blink."
        href="#/play/blitz"
        colour="grape"
        picture={<img src={stopwatchPicture} alt="" />}
      >
        <Best league="blitz" />
      </ModeCard>
      <ModeCard
        title="Classic"
        about="A race to the target."
        href={makePlayLink({ mode: 'classic', target })}
        colour="sea"
        picture={<TaffyRow pieces="O" />}
      >
        <Best league={leagueOf('classic', target)} />
        <Select
          label="Classic target"
          options={TARGETS}
          value={target}
          onChange={(classicTarget) => changeSettings({ classicTarget })}
        />
      </ModeCard>
      <ModeCard
        title="Zen"
        about="No limit, no target, no hurry."
        href="#/play/zen"
        colour="leaf"
        picture={<TaffyRow pieces="G" />}
      >
        <Best league="zen" />
      </ModeCard>
      <ModeCard
        title="Daily"
        about="One Rush board for everyone."
        href="#/daily"
        colour="sun"
        picture={<TaffyRow pieces="*" />}
      >
        <DailyStanding />
      </ModeCard>
      <ModeCard
        title="Tic-Tac-Toe"
        about="Crosses, rings and liquorice."
        href="#/tictactoe"
        colour="grape"
        picture={<img src={ticTacToePicture} alt="" />}
      >
        <p class="mode-best">
          <Icon shape={Users} />1 or 2 players
        </p>
      </ModeCard>
    </ul>
  );
}
