import { effect, signal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { revisit } from '../../page/router';
import { openDialogs } from '../../page/widgets/dialog';
import { useOwned } from '../../page/widgets/use-owned';
import { PlayScreen, type PlayScreenProps } from '../play/play-screen';
import { Clock } from './clock';
import { ClockInPlay } from './clock-context';
import { Dial, Urgency } from './dial';
import { Shutter } from './shutter';

/** Tells a clock when the page is hidden or under a dialog, until the returned function is called. */
function watchPresence(clock: Clock): () => void {
  const isHidden = signal(document.hidden);
  const watching = new AbortController();
  for (const type of ['visibilitychange', 'pagehide', 'pageshow']) {
    const note = (): void => {
      isHidden.value = document.hidden || type === 'pagehide';
    };
    addEventListener(type, note, { capture: true, signal: watching.signal });
  }
  const stop = effect(() => {
    const isAway = isHidden.value || openDialogs.value > 0;
    untracked(() => clock.setAway(isAway));
  });
  return () => {
    watching.abort();
    stop();
  };
}

function AgainstTheClock({ limit, ...props }: PlayScreenProps & { limit: number }): JSX.Element {
  const { session } = props.game;
  const clock = useOwned(() => new Clock(session, revisit), [session]);
  useLayoutEffect(() => watchPresence(clock), [clock]);
  const phase = clock.phase.value;
  const isCovered = phase === 'paused' || phase === 'counting in';
  return (
    <ClockInPlay.Provider value={clock}>
      <PlayScreen
        {...props}
        timing={{
          lap: clock.lap,
          setInspected: (isInspected) => clock.setInspected(isInspected),
          isCovered,
          dial: <Dial clock={clock} limit={limit} />,
          overlay: (
            <>
              <Urgency clock={clock} />
              <Shutter clock={clock} limit={limit} isDown={isCovered} />
            </>
          ),
        }}
      />
    </ClockInPlay.Provider>
  );
}

/** The play screen, with a clock if its game has one. */
export function TimedScreen(props: PlayScreenProps): JSX.Element {
  const { timeLimit } = props.game.session.record.setup.rules;
  return timeLimit ? <AgainstTheClock {...props} limit={timeLimit} /> : <PlayScreen {...props} />;
}
