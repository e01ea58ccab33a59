import './journey.css';
import { Map as MapIcon, Play } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import skipper from '../../../assets/mascot/idle.svg';
import { formatNumber } from '../../language/format';
import { t as common } from '../../page/messages/common';
import { t as modes } from '../../page/messages/modes';
import { navigate, route } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { Star } from '../../page/widgets/star';
import { unseen } from '../../page/widgets/unseen';
import { gameTitle } from '../../page/words';
import { listGames } from '../../storage/games/library';
import type { Summary } from '../../storage/games/summary';
import { challengeOf } from '../../storage/progress/challenge-tries';
import { levelWins, nextLevel, totalStars } from '../../storage/progress/level-progress';
import { isDaily } from '../daily/attempts';
import { STRETCH_NAMES, stretchOf } from '../levels/stretches';
import { isResumable, resume } from '../play/games';
import { warnOfErasure } from './erasure-warning';
import { t } from './messages/title';

/** A level without stars is a puzzle, in which the score is beside the point. */
const progressOf = ({ level, stars, moves, score }: Summary): string =>
  level && stars === null ? common.moves({ count: moves }) : formatNumber(score);

function kindOf(game: Summary): string {
  if (challengeOf(game.id)) return common.challenge();
  return isDaily(game) ? common.daily() : gameTitle(game);
}

function StartButton(): JSX.Element {
  // Undefined until the library has answered.
  const [latest, setLatest] = useState<Summary | null>();
  useLayoutEffect(() => {
    void listGames().then(({ games }) => {
      setLatest(games.find((game) => isResumable(game) && game.size > 0) ?? null);
      if (route.peek().path.length === 0) void warnOfErasure(games);
    });
  }, []);
  if (latest === undefined) return <div class="title-start" />;
  const level = nextLevel();
  // Someone who has won every level still has a new board each day.
  const [detail, address] = levelWins.get(level)
    ? [common.daily(), '#/daily']
    : [modes.level({ number: String(level) }), `#/levels/${level}`];
  return (
    <Button
      class="title-start"
      look="main"
      icon={Play}
      label={latest ? t.resume() : common.play()}
      detail={latest ? `${kindOf(latest)} · ${progressOf(latest)}` : detail}
      onClick={() => (latest ? resume(latest) : navigate(address))}
    />
  );
}

/** Where the player stands on the Boardwalk, and the one thing to do next. */
export function Journey({ prize }: { prize: ComponentChildren }): JSX.Element {
  return (
    <div class="card journey">
      <img src={skipper} alt="" />
      <h2>{STRETCH_NAMES[stretchOf(nextLevel())]()}</h2>
      <p class="journey-stars">
        <Star earned />
        {t.stars({ count: totalStars(), unseen })}
      </p>
      <div class="journey-prize">{prize}</div>
      <div class="journey-ways">
        <StartButton />
        <Button
          look="quiet"
          class="journey-map"
          icon={MapIcon}
          label={common.boardwalk()}
          href="#/levels"
        />
      </div>
    </div>
  );
}
