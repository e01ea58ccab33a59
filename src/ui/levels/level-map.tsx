import './level-map.css';
import { ArrowLeft, FolderOpen } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../page/widgets/button';
import { FileButton } from '../../page/widgets/file-button';
import { Star } from '../../page/widgets/star';
import { BOARDWALK } from '../../replay/formats/boardwalk';
import { nextLevel, totalStars } from '../../storage/progress/level-progress';
import { openFiles } from '../library/opening';
import { keepPlace } from './keep-place';
import { Stop } from './stop';
import { STRETCH_NAMES } from './stretches';
import {
  coves,
  MAP_HEIGHT,
  pathTo,
  placed,
  pointAt,
  STALL,
  stopOfLevel,
  stopOfSign,
  WALKS_END,
  WHOLE_WALK,
} from './trail';

/** From the shore outward; each is a class in the stylesheet. */
const SCENERY = [
  'parasol',
  'boat',
  'castle',
  'buoy',
  'boat',
  'huts',
  'buoy',
  'parasol',
  'castle',
  'boat',
];

export function LevelMap(): JSX.Element {
  const next = nextLevel();
  const sea = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!sea.current) return;
    sea.current.querySelector('ol')?.children[next - 1].scrollIntoView({ block: 'center' });
    return keepPlace(sea.current);
  }, []);

  return (
    <div class="map">
      <header class="card map-head">
        <Button look="quiet" iconOnly icon={ArrowLeft} label="Home" href="#/" />
        <h1>The Boardwalk</h1>
        <p>
          <Star earned /> {totalStars()}
          <span class="label"> / {3 * BOARDWALK.length}</span>
          <span class="unseen"> stars</span>
        </p>
        <FileButton
          look="quiet"
          iconOnly
          icon={FolderOpen}
          label="Open a level file"
          onFiles={openFiles}
        />
      </header>
      <div ref={sea} class="map-sea">
        <div class="map-land" style={{ '--height': MAP_HEIGHT }}>
          <div class="map-headland" />
          <div class="map-shore" />
          {coves().map((cove, index) => (
            <i key={index} class={`scenery scenery-${SCENERY[index]}`} style={placed(cove)} />
          ))}
          <svg viewBox={`0 0 100 ${MAP_HEIGHT}`} aria-hidden="true">
            {['shadow', 'posts', 'beam', 'deck', 'planks'].map((part) => (
              <path key={part} class={`walk-${part}`} d={WHOLE_WALK} />
            ))}
            <path class="walk-trodden" d={pathTo(stopOfLevel(next))} />
          </svg>
          <i class="scenery scenery-stall" style={placed(STALL)} />
          <i class="scenery scenery-lighthouse" style={placed(WALKS_END)} />
          {STRETCH_NAMES.map((name, stretch) => (
            <h2 key={name} class="signpost" style={placed(pointAt(stopOfSign(stretch)))}>
              {name}
            </h2>
          ))}
          <ol aria-label="Levels">
            {BOARDWALK.map((level, index) => (
              <Stop key={level} level={level} number={index + 1} />
            ))}
          </ol>
        </div>
      </div>
    </div>
  );
}
