import type { JSX } from 'preact';
import { quote } from '../../game/refusal';
import { starsFor } from '../../game/scoring';
import { isDealt } from '../../game/setup';
import type { Route, ScreenProps } from '../../page/router';
import { Awaited } from '../../page/widgets/awaited';
import { BOARDWALK } from '../../replay/formats/boardwalk';
import { sameLevel } from '../../replay/formats/level-file';
import { REFUSE_FILE } from '../../replay/formats/refusals';
import { isUnlocked, levelWins } from '../../storage/progress/level-progress';
import { findGame, type OpenGame } from '../play/games';
import { parseRequest } from '../play/play-link';
import { GameSeries } from '../play/play-route';
import { LevelMap } from './level-map';

async function findLevelGame({ path: [, number], query, gameId }: Route): Promise<OpenGame> {
  const level = /^\d+$/.test(number) && BOARDWALK[Number(number) - 1];
  if (!level) throw REFUSE_FILE.noSuchLevel({ level: quote(number), count: BOARDWALK.length });
  return findGame({ ...parseRequest('rush', query), level }, gameId);
}

/** A file can give any level a number, so a win counts only on the Boardwalk's own. */
const countWins = ({ session }: OpenGame): (() => void) =>
  session.subscribe(() => {
    const { record, node, ending } = session;
    const { setup, notes } = record;
    const number = setup.level?.number ?? 0;
    const counts =
      sameLevel(setup.level, BOARDWALK[number - 1]) && isDealt(setup) && isUnlocked(number);
    if (!counts || ending?.status !== 'won') return;
    levelWins.add(number, {
      stars: starsFor(setup, node),
      score: node.score,
      assisted: notes.assisted,
    });
  });

export default function LevelsRoute({ route, stage }: ScreenProps): JSX.Element {
  if (route.path.length < 2) return <LevelMap />;
  return (
    <Awaited load={() => findLevelGame(route)} refusal="This level cannot start">
      {(game) => <GameSeries first={game} route={route} stage={stage} follow={countWins} />}
    </Awaited>
  );
}
