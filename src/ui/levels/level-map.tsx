import './level-map.css';
import { ArrowLeft, FolderOpen, Play } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { levelName } from '../../page/level-words';
import { t as common } from '../../page/messages/common';
import { useScenery } from '../../page/scenery/use-scenery';
import { useMusic } from '../../page/use-music';
import { Button } from '../../page/widgets/button';
import { FileButton } from '../../page/widgets/file-button';
import { Icon } from '../../page/widgets/icon';
import { Star } from '../../page/widgets/star';
import { unseen } from '../../page/widgets/unseen';
import { BOARDWALK } from '../../replay/formats/boardwalk';
import { levelWins, totalStars } from '../../storage/progress/level-progress';
import { GoalIcon } from '../goals/goal-icon';
import { openFiles } from '../library/opening';
import { StallButton } from '../pier/stall-button';
import { STALLS } from '../pier/stalls';
import { keepPlace } from './keep-place';
import { Landscape } from './landscape';
import { Marker } from './marker';
import { t } from './messages/map';
import { Stop } from './stop';
import { StretchCheer } from './stretch-cheer';
import { STRETCH_NAMES, stretchOf } from './stretches';
import { LAST_STOP, MAP_HEIGHT, PARTS, placed, pointAt, stopOfPart, stopOfStall } from './trail';
import { useWalk } from './use-walk';

function MapHead(): JSX.Element {
  return (
    <header class="card map-head">
      <Button look="quiet" iconOnly icon={ArrowLeft} label={common.home()} href="#/" />
      <h1>{t.title()}</h1>
      <p>
        <Star earned />{' '}
        {t.stars({
          stars: totalStars(),
          most: 3 * BOARDWALK.length,
          small: (text) => <span class="label">{text}</span>,
          unseen,
        })}
      </p>
      <FileButton
        look="quiet"
        iconOnly
        icon={FolderOpen}
        label={t.openFile()}
        onFiles={openFiles}
      />
    </header>
  );
}

/** Each stands on a jetty inside a bend of the walk. */
function Stalls(): JSX.Element {
  return (
    <ul aria-label={t.stalls()}>
      {STALLS.map((stall, index) => {
        if (stopOfStall(index) > LAST_STOP) return null;
        const bend = pointAt(stopOfStall(index));
        return (
          <li
            key={stall.stars}
            class={`jetty ${bend.x < 50 ? 'jetty-right' : ''}`}
            style={placed(bend)}
          >
            <StallButton stall={stall} />
          </li>
        );
      })}
    </ul>
  );
}

/** The way to the next level, however far the map has been scrolled. */
function NextUp({ number, onSkip }: { number: number; onSkip: (() => void) | null }): JSX.Element {
  const level = BOARDWALK[number - 1];
  const content = (
    <>
      <GoalIcon goal={Object.keys(level.goals)[0]} />
      <span class="next-up-words">
        <small>{t.play({ number })}</small> <span>{levelName(level)}</span>
      </span>
      <Icon shape={Play} />
    </>
  );
  return onSkip ? (
    <button type="button" class="map-skip" onClick={onSkip}>
      <span class="button button-main next-up">{content}</span>
    </button>
  ) : (
    <a class="button button-main next-up" href={`#/levels/${number}`}>
      {content}
    </a>
  );
}

/** `from` is the level that has just been won, if the map is only on the way to the next. */
export function LevelMap({ from }: { from: string | null }): JSX.Element {
  const { level, phase, isCheering, arrive, skip } = useWalk(from);
  const stretch = stretchOf(level);
  // The map hides the backdrop, but the level that follows finds its scenery ready.
  useScenery(stretch);
  useMusic({ mood: 'seaside', stretch });
  const landscape = useMemo(() => <Landscape />, []);
  const sea = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!sea.current) return;
    sea.current.querySelector('ol')?.children[level - 1].scrollIntoView({ block: 'center' });
    return keepPlace(sea.current);
  }, []);

  return (
    <div class="map">
      <MapHead />
      {isCheering && <StretchCheer stretch={stretch} />}
      {(skip || !levelWins.get(level)) && <NextUp number={level} onSkip={skip} />}
      <div ref={sea} class="map-sea">
        <div class="map-land" style={{ '--height': MAP_HEIGHT }}>
          {landscape}
          {STRETCH_NAMES.slice(0, PARTS.length).map((name, part) => (
            <h2 key={part} class="signpost" style={placed(pointAt(stopOfPart(part)))}>
              {name()}
            </h2>
          ))}
          <ol aria-label={t.levels()}>
            {BOARDWALK.map((_, index) => (
              <Stop
                key={index}
                number={index + 1}
                phase={index + 1 === level ? phase : 'standing'}
              />
            ))}
          </ol>
          <Stalls />
          <Marker level={level} isWalking={phase === 'walking'} onArrival={arrive} />
        </div>
      </div>
    </div>
  );
}
