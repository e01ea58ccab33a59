import { BookmarkPlus, Library, Paintbrush } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { route as current, navigate, pinGame, type Route, type ScreenProps } from '../page/router';
import { Awaited } from '../page/widgets/awaited';
import { Button } from '../page/widgets/button';
import { showNews } from '../page/widgets/toasts';
import { readLevelFile } from '../replay/formats/level-file';
import { makeLevelCode, makeLevelLink, unpackLevelCode } from '../replay/formats/level-link';
import { splitLink } from '../replay/formats/link';
import { loadGame } from '../storage/games/library';
import { keyOfLevel, otherWins } from '../storage/progress/level-progress';
import { shelved } from '../storage/shelf';
import {
  type ExitsProps,
  type LevelHome,
  LevelHomeContext,
  RemixButton,
} from '../ui/levels/level-home';
import { followWins } from '../ui/levels/wins';
import { findGame, type OpenGame, putAway } from '../ui/play/games';
import { GameSeries } from '../ui/play/play-route';
import { draftOf } from './draft/draft';
import { t } from './messages/levels';
import { isOnShelf, keep } from './shelf/shelving';

/** A game from the library comes without a code, and brings its own level. */
async function findLevelGame({ gameId }: Route): Promise<OpenGame> {
  const code = splitLink(location.hash, 'level')?.code ?? '';
  const pinned = !code && gameId ? await loadGame(gameId) : null;
  const level = pinned?.record.setup.level ?? readLevelFile(unpackLevelCode(code));
  return findGame({ mode: 'rush', level }, gameId);
}

const isWatching = (): boolean => current.peek().path[0] === 'replay';

const countWins = (game: OpenGame): (() => void) =>
  followWins(game, (level, win) => otherWins.add(keyOfLevel(level), win));

function GuestExits({ level }: ExitsProps): JSX.Element {
  const draft = useMemo(() => draftOf(level), [level]);
  function keepIt(): void {
    if (keep(draft)) showNews(t.kept());
  }
  return (
    <>
      {isOnShelf(draft) ? (
        <Button look="quiet" icon={Library} label={t.yours()} href="#/workshop" />
      ) : (
        <Button look="quiet" icon={BookmarkPlus} label={t.keep()} onClick={keepIt} />
      )}
      <RemixButton source={() => makeLevelCode(level)} />
    </>
  );
}

function homeOf({ query, from }: Route): LevelHome {
  const id = query.get('test') ?? '';
  if (!shelved(id)) return { Exits: GuestExits };
  let hasLeft = false;
  function leave(): void {
    // A double tap would go back twice.
    if (hasLeft) return;
    hasLeft = true;
    if (from === 'workshop') history.back();
    else navigate(`#/workshop/${id}`);
  }
  return {
    Exits: () => <Button look="quiet" icon={Paintbrush} label={t.edit()} onClick={leave} />,
    backToEditor: leave,
  };
}

function LevelGames({ game, route, stage }: ScreenProps & { game: OpenGame }): JSX.Element {
  const home = useMemo(() => homeOf(route), []);
  useLayoutEffect(() => {
    const { level } = game.saved.record.setup;
    const query = location.hash.replace(/^[^?]*/, '');
    if (level) pinGame(game.saved.id, makeLevelLink(level) + query);
  }, []);
  function follow(played: OpenGame): () => void {
    const stop = countWins(played);
    return () => {
      stop();
      // A trial is not a game for "Continue" to offer.
      if (home.backToEditor && !isWatching()) putAway(played);
    };
  }
  return (
    <LevelHomeContext.Provider value={home}>
      <GameSeries first={game} route={route} stage={stage} follow={follow} keepsAddress />
    </LevelHomeContext.Provider>
  );
}

export default function LevelRoute(props: ScreenProps): JSX.Element {
  return (
    <Awaited load={() => findLevelGame(props.route)} refusal={t.cannotOpen()}>
      {(game) => <LevelGames game={game} {...props} />}
    </Awaited>
  );
}
