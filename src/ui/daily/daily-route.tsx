import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { navigate, type ScreenProps } from '../../page/router';
import { currentDate } from '../../page/today';
import { Awaited } from '../../page/widgets/awaited';
import { showAdvice } from '../../page/widgets/toasts';
import { dailyLog } from '../../storage/progress/daily-log';
import { gameOnScreen } from '../game-on-screen';
import type { OpenGame } from '../play/games';
import { GameSeries } from '../play/play-route';
import { DailyExtras } from './daily-extras';
import { findDaily, startDaily } from './daily-game';
import { DailyResult } from './daily-result';
import { praiseOf } from './daily-words';
import { t } from './messages/daily';

const again = ({ session }: OpenGame): OpenGame => startDaily(session.record.setup.seed, true);

/** A game under way, or its result, is not snatched away when its day is over. */
const offerToday = ({ session: { record } }: OpenGame): (() => void) =>
  currentDate.subscribe((today) => {
    if (record.setup.seed >= today || record.size === 0) return;
    showAdvice(t.newBoard(), { label: t.playIt(), run: () => navigate('#/daily') });
  });

export default function DailyRoute({ route, stage }: ScreenProps): JSX.Element {
  const asked = route.path[1];
  const today = currentDate.value;
  const [loadedOn, setLoadedOn] = useState(today);
  useLayoutEffect(() => {
    const record = gameOnScreen();
    if (today !== loadedOn && (!record || (!asked && record.size === 0))) setLoadedOn(today);
  }, [today]);

  return (
    <Awaited key={loadedOn} load={() => findDaily(asked, route.gameId)} refusal={t.cannotStart()}>
      {(game) => (
        <GameSeries
          first={game}
          route={route}
          stage={stage}
          follow={asked ? undefined : offerToday}
          daily={{
            again,
            rivals: <DailyExtras setup={game.saved.record.setup} />,
            result: (score) => <DailyResult date={game.saved.record.setup.seed} score={score} />,
            praise: (score) => praiseOf(score, dailyLog.get(game.saved.record.setup.seed)),
          }}
        />
      )}
    </Awaited>
  );
}
