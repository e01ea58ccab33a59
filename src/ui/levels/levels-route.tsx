import type { JSX } from 'preact';
import { quote } from '../../game/refusal';
import type { Route, ScreenProps } from '../../page/router';
import { Awaited } from '../../page/widgets/awaited';
import { BOARDWALK } from '../../replay/formats/boardwalk';
import { REFUSE_FILE } from '../../replay/formats/refusals';
import { isUnlocked, levelWins } from '../../storage/progress/level-progress';
import { findGame, type OpenGame } from '../play/games';
import { parseRequest } from '../play/play-link';
import { GameSeries } from '../play/play-route';
import { BoardwalkScreen } from './boardwalk-screen';
import { LevelMap } from './level-map';
import { isOnBoardwalk } from './on-boardwalk';
import { followWins } from './wins';

async function findLevelGame({ path: [, number], query, gameId }: Route): Promise<OpenGame> {
  const level = /^\d+$/.test(number) && BOARDWALK[Number(number) - 1];
  if (!level) throw REFUSE_FILE.noSuchLevel({ level: quote(number), count: BOARDWALK.length });
  return findGame({ ...parseRequest('rush', query), level }, gameId);
}

/** A file can give any level a number, so a win counts only on the Boardwalk's own, as it is or was. */
const countWins = (game: OpenGame): (() => void) =>
  followWins(game, (level, win) => {
    const number = level.number ?? 0;
    if (isOnBoardwalk(level) && isUnlocked(number)) levelWins.add(number, win);
  });

export default function LevelsRoute({ route, stage }: ScreenProps): JSX.Element {
  if (route.path.length < 2) return <LevelMap from={route.query.get('from')} />;
  return (
    <Awaited load={() => findLevelGame(route)} refusal="This level cannot start">
      {(game) => (
        <GameSeries
          first={game}
          route={route}
          stage={stage}
          Screen={BoardwalkScreen}
          follow={countWins}
        />
      )}
    </Awaited>
  );
}
