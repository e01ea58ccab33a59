import { CircleAlert, LayoutGrid } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Refusal } from '../../game/refusal';
import { describeRefusal } from '../../game/refusal-words';
import { t as notices } from '../../page/messages/notices';
import { route as current, navigate, type ScreenProps } from '../../page/router';
import { currentDate } from '../../page/today';
import { Awaited } from '../../page/widgets/awaited';
import { Button } from '../../page/widgets/button';
import { Notice } from '../../page/widgets/notice';
import { showAdvice } from '../../page/widgets/toasts';
import { PUZZLES } from '../../replay/formats/puzzle-book';
import { loadLooks } from '../../view/looks';
import { gameOnScreen } from '../game-on-screen';
import { type OpenGame, putAway } from '../play/games';
import { GameSeries } from '../play/play-route';
import type { PlayScreenProps } from '../play/play-screen';
import { type Asked, findPuzzleGame, type OpenPuzzle, puzzleAt } from './find-puzzle';
import { t } from './messages/route';
import { PuzzleList } from './puzzle-list';
import { mechanicsOfLevel } from './puzzle-picture';
import { PuzzleScreen } from './puzzle-screen';

/** A puzzle that was only looked at leaves no card in the library. */
const tidyUp = (game: OpenGame) => (): void => {
  if (game.saved.record.size === 0 && current.peek().path[0] !== 'replay') putAway(game);
};

function PuzzleGames({ game, date, route, stage }: ScreenProps & OpenPuzzle): JSX.Element {
  const Screen = useMemo(
    () => (props: PlayScreenProps) => <PuzzleScreen {...props} date={date} />,
    [],
  );
  const today = currentDate.value;
  useLayoutEffect(() => {
    // A game under way, or its result, is not snatched away when its day is over.
    if (date && date < today && route.path.length === 2 && gameOnScreen()?.size)
      showAdvice(t.newOneOut(), {
        label: t.playIt(),
        run: () => navigate('#/puzzles/daily'),
      });
  }, [today]);
  return (
    <GameSeries
      first={game}
      route={route}
      stage={stage}
      Screen={Screen}
      follow={tidyUp}
      keepsAddress
    />
  );
}

function OnePuzzle(props: ScreenProps): JSX.Element {
  const { path, gameId } = props.route;
  const today = currentDate.value;
  const [loadedOn, setLoadedOn] = useState(today);
  useLayoutEffect(() => {
    if (!gameOnScreen()?.size) setLoadedOn(today);
  }, [today]);

  let asked: Asked;
  try {
    asked = puzzleAt(path.slice(1), loadedOn);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const back = <Button look="main" icon={LayoutGrid} label={t.all()} href="#/puzzles" />;
    return (
      <Notice icon={CircleAlert} title={t.noSuchPuzzle()} actions={back}>
        {describeRefusal(error)}
      </Notice>
    );
  }
  return (
    <Awaited key={asked.date} load={() => findPuzzleGame(asked, gameId)} refusal={t.cannotStart()}>
      {(open) => <PuzzleGames {...open} {...props} />}
    </Awaited>
  );
}

const loadPictures = (): Promise<unknown> =>
  loadLooks([...new Set(PUZZLES.flatMap(({ level }) => mechanicsOfLevel(level)))]);

export default function PuzzlesRoute(props: ScreenProps): JSX.Element {
  if (props.route.path.length > 1) return <OnePuzzle {...props} />;
  return (
    <Awaited load={loadPictures} refusal={notices.notLoaded()}>
      {() => <PuzzleList />}
    </Awaited>
  );
}
