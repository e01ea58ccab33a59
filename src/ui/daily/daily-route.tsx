import type { JSX } from 'preact';

import type { ScreenProps } from '../../page/router';
import { Awaited } from '../../page/widgets/awaited';
import type { OpenGame } from '../play/games';
import { GameSeries } from '../play/play-route';
import { DailyExtras } from './daily-extras';
import { findDaily, startDaily } from './daily-game';
import { DailyResult } from './daily-result';

const again = ({ session }: OpenGame): OpenGame => startDaily(session.record.setup.seed, true);

export default function DailyRoute({ route, stage }: ScreenProps): JSX.Element {
  return (
    <Awaited load={() => findDaily(route.path[1], route.gameId)} refusal="This game cannot start">
      {(game) => (
        <GameSeries
          first={game}
          route={route}
          stage={stage}
          daily={{
            again,
            card: <DailyExtras setup={game.saved.record.setup} />,
            result: <DailyResult setup={game.saved.record.setup} />,
          }}
        />
      )}
    </Awaited>
  );
}
