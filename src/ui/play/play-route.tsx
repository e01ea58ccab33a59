import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Mode } from '../../rules/modes';
import type { ScreenProps } from '../app';
import { navigate, pinGame } from '../router';
import { Awaited } from '../widgets/awaited';
import { showNews } from '../widgets/toasts';
import { findGame, type Game, setAside, startGame } from './games';
import { makePlayLink, parseWish, type Wish } from './play-link';
import { PlayScreen } from './play-screen';

/** Finds or starts the game that an address asks for. */
export function PlayRoute({ mode, route, stage }: ScreenProps & { mode: Mode }): JSX.Element {
  return (
    <Awaited
      load={async () => findGame(parseWish(mode, route.query), route.gameId)}
      refusal="This game cannot start"
    >
      {(game) => <Sitting first={game} route={route} stage={stage} />}
    </Awaited>
  );
}

interface SittingProps extends ScreenProps {
  readonly first: Game;
  /** Keeps an eye on each game, until the returned function is called. */
  readonly follow?: (game: Game) => () => void;
  /** What the daily game does differently. */
  readonly daily?: {
    again(game: Game): Game;
    readonly card: ComponentChildren;
    readonly result: ComponentChildren;
  };
}

/** One game after another, under one entry of the browser's history. */
export function Sitting({ first, route, stage, follow, daily }: SittingProps): JSX.Element {
  const [game, setGame] = useState(first);
  const { id } = game.saved;
  useLayoutEffect(() => pinGame(id), [id]);
  useLayoutEffect(() => follow?.(game), [game]);

  function restart(wish: Wish): void {
    // A day has one board, and its attempt waits while another game is played.
    if (daily) {
      if (game.session.ending) setGame(daily.again(game));
      else {
        navigate(makePlayLink(wish), startGame(wish).saved.id);
        showNews(
          'The daily game is waiting where you left it.',
          { label: 'Go back', run: () => history.back() },
          'this screen',
        );
      }
      return;
    }
    setAside(game);
    const fresh = startGame(wish);
    pinGame(fresh.saved.id, makePlayLink(wish));
    setGame(fresh);
  }

  return (
    <PlayScreen
      game={game}
      stage={stage}
      startsInspecting={route.query.has('inspect')}
      daily={daily}
      onRestart={restart}
    />
  );
}
