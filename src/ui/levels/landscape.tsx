import './landscape.css';
import type { JSX } from 'preact';
import { type Daylight, downTheMap, stretchOfPart } from './daylight';
import {
  FIRST_STOP,
  LAST_STOP,
  MAP_HEIGHT,
  middleOf,
  PARTS,
  pathAlong,
  placed,
  pointAt,
  stopOfPart,
} from './trail';

/** By stretch, as their names begin with its number. */
const PICTURES = Object.values(
  import.meta.glob<string>('../../../assets/scenery/map/[0-9]-*.svg', {
    eager: true,
    import: 'default',
  }),
);

const HALF_DECK = 9;

/** The walk is cut at each signpost, so that drawing one screenful does not trace all of it. */
function piecesOfWalk(aside = 0): { d: string; pathLength?: number }[] {
  const cuts = [FIRST_STOP, ...PARTS.map(stopOfPart), LAST_STOP];
  return cuts.slice(1).map((cut, index) => ({
    d: pathAlong(cuts[index], cut, aside),
    // A rail is measured in tenths of a stop, so that its lamps come out even at each cut.
    pathLength: aside ? 10 * (cut - cuts[index]) : undefined,
  }));
}

function Gradient({ of }: { of: Exclude<keyof Daylight, 'water'> }): JSX.Element {
  return (
    <linearGradient id={`walk-${of}`} gradientUnits="userSpaceOnUse" x2="0" y2={MAP_HEIGHT}>
      {downTheMap((light) => [light[of]]).map(([offset, colour]) => (
        <stop key={offset} offset={offset} stop-color={colour} />
      ))}
    </linearGradient>
  );
}

/** The sea, the scenery and the planks: all that lies under the levels. */
export function Landscape(): JSX.Element {
  const water = downTheMap((light) => light.water).map(
    ([offset, colour]) => `${colour} ${offset * 100}%`,
  );
  const walk = piecesOfWalk();
  const rails = [...piecesOfWalk(-HALF_DECK), ...piecesOfWalk(HALF_DECK)];
  const layers = {
    shadow: walk,
    piles: walk,
    beam: walk,
    deck: walk,
    planks: walk,
    shade: walk,
    rail: rails,
    lamps: rails,
    posts: rails,
  };
  return (
    <>
      <div class="map-water" style={{ background: `linear-gradient(${water})` }} />
      <div class="map-sky" />
      <div class="map-shore" />
      {PARTS.map((part) => (
        <img
          key={part}
          class="map-part"
          style={placed(middleOf(part))}
          src={PICTURES[stretchOfPart(part)]}
          alt=""
        />
      ))}
      <svg class="map-walk" viewBox={`0 0 100 ${MAP_HEIGHT}`} aria-hidden="true">
        <Gradient of="shade" />
        <Gradient of="lamps" />
        {Object.entries(layers).map(([layer, paths]) => (
          <g key={layer} class={`walk-${layer}`}>
            {paths.map((path) => (
              <path key={path.d} {...path} />
            ))}
          </g>
        ))}
      </svg>
      <i class="map-pavilion" style={placed(pointAt(LAST_STOP))} />
    </>
  );
}
