import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MODES, type Mode } from '../../game/modes';
import { t as notices } from '../../page/messages/notices';
import type { ScreenProps } from '../../page/router';
import { navigate, pinGame } from '../../page/router';
import { Awaited } from '../../page/widgets/awaited';
import { showNews } from '../../page/widgets/toasts';
import { findGame, type OpenGame, setAside, startGame } from './games';
import { t } from './messages/games';
import { type GameRequest, makePlayLink, parseRequest } from './play-link';
import { PlayScreen, type PlayScreenProps } from './play-screen';
import type { DailyResults } from './results';

/** Finds or starts the game that an address asks for. */
export function PlayRoute({ mode, route, stage }: ScreenProps & { mode: Mode }): JSX.Element {
  async function load(): Promise<Pick<GameSeriesProps, 'first' | 'Screen'>> {
    const first = await findGame(parseRequest(mode, route.query), route.gameId);
    const isTimed = first.saved.record.setup.rules.timeLimit || MODES[mode].timeLimit;
    return {
      first,
      Screen: isTimed ? (await import('../clock/timed-screen')).TimedScreen : PlayScreen,
    };
  }
  return (
    <Awaited load={load} refusal={notices.cannotStart()}>
      {(found) => <GameSeries {...found} route={route} stage={stage} />}
    </Awaited>
  );
}

interface GameSeriesProps extends ScreenProps {
  readonly first: OpenGame;
  readonly Screen?: ComponentType<PlayScreenProps>;
  /** Keeps an eye on each game, until the returned function is called. */
  readonly follow?: (game: OpenGame) => () => void;
  /** It already names every game of the series. */
  readonly keepsAddress?: boolean;
  /** What the daily game does differently. */
  readonly daily?: DailyResults & {
    again(game: OpenGame): OpenGame;
    readonly rivals: ComponentChildren;
  };
}

/** One game after another, under one entry of the browser's history. */
export function GameSeries({
  first,
  Screen = PlayScreen,
  route,
  stage,
  follow,
  keepsAddress,
  daily,
}: GameSeriesProps): JSX.Element {
  const [game, setGame] = useState(first);
  const { id } = game.saved;
  useLayoutEffect(() => pinGame(id), [id]);
  useLayoutEffect(() => follow?.(game), [game]);

  function restart(request: GameRequest): void {
    // A day has one board, and its attempt waits while another game is played.
    if (daily) {
      if (game.session.ending) setGame(daily.again(game));
      else {
        navigate(makePlayLink(request), startGame(request).saved.id);
        showNews(t.dailyWaits, { label: t.goBack, run: () => history.back() }, 'this screen');
      }
      return;
    }
    setAside(game);
    const fresh = startGame(request);
    pinGame(fresh.saved.id, keepsAddress ? undefined : makePlayLink(request));
    setGame(fresh);
  }

  return (
    <Screen
      game={game}
      stage={stage}
      startsInspecting={route.query.has('inspect')}
      rivals={daily?.rivals}
      daily={daily}
      onRestart={restart}
    />
  );
}
