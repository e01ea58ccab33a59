import type { JSX } from 'preact';
import { quote } from '../../game/refusal';
import type { Route, ScreenProps } from '../../page/router';
import { Awaited } from '../../page/widgets/awaited';
import { BOARDWALK } from '../../replay/formats/boardwalk';
import { REFUSE_FILE } from '../../replay/formats/refusals';
import { findGame, type OpenGame } from '../play/games';
import { parseRequest } from '../play/play-link';
import { GameSeries } from '../play/play-route';
import { BoardwalkScreen } from './boardwalk-screen';
import { countWins } from './boardwalk-wins';
import { t } from './messages/level';

async function findLevelGame({ path: [, number], query, gameId }: Route): Promise<OpenGame> {
  const level = /^\d+$/.test(number) && BOARDWALK[Number(number) - 1];
  if (!level) throw REFUSE_FILE.noSuchLevel({ level: quote(number), count: BOARDWALK.length });
  return findGame({ ...parseRequest('rush', query), level }, gameId);
}

export default function LevelsRoute({ route, stage }: ScreenProps): JSX.Element {
  return (
    <Awaited load={() => findLevelGame(route)} refusal={t.cannotStart()}>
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
