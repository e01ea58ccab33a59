import { CircleAlert } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Mode } from '../../rules/modes';
import { Refusal } from '../../rules/refusal';
import { stage } from '../environment';
import { pinGame, type Route } from '../router';
import { Notice, NoWebGl } from '../widgets/notice';
import { asSentence } from '../words';
import { type Game, resumeGame, startGame, type Wish } from './games';
import { makePlayLink, parseWish } from './play-link';
import { PlayScreen } from './play-screen';

/** Finds or starts the game that an address asks for. */
export function PlayRoute({ mode, route }: { mode: Mode; route: Route }): JSX.Element | null {
  const [game, setGame] = useState<Game | Refusal | null>(null);

  useLayoutEffect(() => {
    try {
      const wish = parseWish(mode, route.query);
      const found = resumeGame(wish, route.gameId) ?? startGame(wish);
      pinGame(found.id);
      setGame(found);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setGame(error);
    }
  }, [mode, route]);

  function restart(wish: Wish): void {
    const fresh = startGame(wish);
    pinGame(fresh.id, makePlayLink(wish));
    setGame(fresh);
  }

  if (!stage) return <NoWebGl />;
  if (game instanceof Refusal) {
    return (
      <Notice icon={CircleAlert} title="This game cannot start">
        {asSentence(game.message)}
      </Notice>
    );
  }
  return game && <PlayScreen game={game} stage={stage} onRestart={restart} />;
}
