import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { levelWins, totalStars } from '../../storage/progress/level-progress';
import { Tutor } from '../lessons/tutor';
import { PlayScreen, type PlayScreenProps } from '../play/play-screen';
import { Prizes } from './prizes';

/** The play screen, with lessons and with what a win brings. */
export function BoardwalkScreen(props: PlayScreenProps): JSX.Element {
  const number = props.game.session.record.setup.level?.number ?? 0;
  const before = useMemo(() => ({ stars: totalStars(), win: levelWins.get(number) }), [props.game]);
  return (
    <PlayScreen
      {...props}
      journey={{
        makeGuide: (controller) => new Tutor(controller),
        prizes: <Prizes from={before.stars} to={totalStars()} />,
        // After a first win, the way leads over the map.
        onward: before.win ? `#/levels/${number + 1}` : `#/levels?from=${number}`,
      }}
    />
  );
}
