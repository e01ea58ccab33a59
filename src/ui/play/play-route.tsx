import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Mode } from '../../rules/modes';
import type { Stage } from '../../view/stage/stage';
import { pinGame, type Route } from '../router';
import { Awaited } from '../widgets/awaited';
import { findGame, type Game, setAside, startGame } from './games';
import { makePlayLink, parseWish, type Wish } from './play-link';
import { PlayScreen } from './play-screen';

/** Finds or starts the game that an address asks for. */
export function PlayRoute({
  mode,
  route,
  stage,
}: {
  mode: Mode;
  route: Route;
  stage: Stage;
}): JSX.Element {
  return (
    <Awaited
      load={async () => findGame(parseWish(mode, route.query), route.gameId)}
      refusal="This game cannot start"
    >
      {(game) => <Sitting first={game} route={route} stage={stage} />}
    </Awaited>
  );
}

/** One game after another, under one entry of the browser's history. */
function Sitting({
  first,
  route,
  stage,
}: {
  first: Game;
  route: Route;
  stage: Stage;
}): JSX.Element {
  const [game, setGame] = useState(first);
  const { id } = game.saved;
  useLayoutEffect(() => pinGame(id), [id]);

  function restart(wish: Wish): void {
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
      onRestart={restart}
    />
  );
}
