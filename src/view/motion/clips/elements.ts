import type { Damage } from '../../../ecs/events';
import { FUDGE } from '../../../rules/elements';
import { parsePiece } from '../../../rules/notation';
import { EMPTY } from '../../../rules/piece';
import { SLOT } from '../../../rules/quest';
import { elementFlavour, ROPE } from '../../paint-element';
import { CREAM, flavourOf, SUN } from '../../palette';
import { type Pose, poseAt } from '../../pose';
import type { Clip } from '../choreograph';
import { type Director, MARKED, pointOf } from '../director';
import { crumbs, snappedRope, splash } from '../effects/elements';
import { flare, ring, twinkle } from '../effects/sparks';

const SLIDE_TIME = 0.1;
const FLIGHT_TIME = 0.55;
/** Of one goal in one wave; more would only hide the board. */
const MOST_FLIGHTS = 10;

/** Puts what a hit leaves in the place of what it struck, jolted into `shaken`. */
function replace(
  director: Director,
  { taffy, cell, leaves }: Damage,
  shaken: Partial<Pose>,
  time: number,
): void {
  const { x, y } = pointOf(cell);
  director.leave(director.actor(taffy), time);
  if (parsePiece(leaves) === EMPTY) return;
  const { pose } = director.enter(taffy, parsePiece(leaves), { ...poseAt(x, y), ...shaken }, time);
  director.tween(pose, poseAt(x, y), time, 0.26, 'back.out(2.5)');
}

/** When a blast reached it, or else when the wave bursts. */
const struckAt = (director: Director, taffy: number, time: number): number =>
  (director.burstTimes.get(taffy) ?? time) + 0.002;

export const crackClip: Clip<'crack'> = (director, [{ taffies }], time) => {
  for (const hit of taffies) {
    const [piece, start] = [parsePiece(hit.piece), struckAt(director, hit.taffy, time)];
    replace(director, hit, { scale: 0.82, roll: 0.16, flash: 0.7 }, start);
    director.burstTimes.delete(hit.taffy);
    const colour = elementFlavour(piece)?.tint ?? CREAM;
    const count = parsePiece(hit.leaves) === EMPTY ? 9 : 5;
    director.effect(crumbs(pointOf(hit.cell), colour, hit.taffy, count, start));
    director.cue(piece === FUDGE ? 'squelch' : 'crack', start);
  }
  return time;
};

export const untieClip: Clip<'untie'> = (director, [{ taffies }], time) => {
  for (const hit of taffies) {
    const start = struckAt(director, hit.taffy, time);
    replace(director, hit, { scale: 1.25, flash: 0.5 }, start);
    director.burstTimes.delete(hit.taffy);
    director.effect(snappedRope(pointOf(hit.cell), elementFlavour(ROPE)?.tint ?? CREAM, start));
    director.cue('snap', start);
  }
  return time;
};

export const wipeClip: Clip<'wipe'> = (director, [{ taffies }], time) => {
  const standees = [...director.tableau.taffies];
  for (const hit of taffies) {
    const at = pointOf(hit.cell);
    const above = standees.find(
      ([, { row, col, marked }]) => marked && row === at.y && col === at.x,
    );
    const start = struckAt(director, above?.[0] ?? hit.taffy, time);
    replace(director, hit, { scale: 0.8, flash: 0.6 }, start);
    director.effect(splash(at, hit.taffy, start));
  }
  director.cue('slurp', time);
  return time;
};

export const slideClip: Clip<'slide'> = (director, [{ taffies }], time) => {
  // It follows straight on from the landing, without the pause that parts two waves.
  const start = Math.min(time, director.landedAt ?? time);
  let end = start;
  for (const { taffy, from, to } of taffies) {
    const { pose } = director.actor(taffy);
    const lean = 0.5 * (pointOf(to).x - pointOf(from).x);
    const arrival = director.tween(pose, pointOf(to), start, SLIDE_TIME, 'none');
    director.tween(pose, { roll: lean }, arrival - SLIDE_TIME, SLIDE_TIME / 2);
    director.tween(pose, { roll: 0 }, arrival, 0.12);
    end = Math.max(end, arrival);
  }
  director.landedAt = end;
  return end;
};

export const deliverClip: Clip<'deliver'> = (director, [{ taffies }], time) => {
  let end = time;
  for (const { taffy, cell } of taffies) {
    const [actor, at] = [director.actor(taffy), pointOf(cell)];
    const lifted = director.tween(actor.pose, { scale: 1.45, z: 1, turn: Math.PI * 2 }, time, 0.3);
    director.leave(actor, lifted);
    director.effect(
      flare(at, SUN, 2.8, time, 0.5),
      ring(at, SUN, 1.2, time, 0.4),
      twinkle(at, taffy, time),
    );
    end = Math.max(end, lifted);
  }
  director.cue('cherry', time);
  return end;
};

export const spreadClip: Clip<'spread'> = (
  director,
  [
    {
      from,
      fudge,
      taffies: [victim],
    },
  ],
  time,
) => {
  const [source, at] = [pointOf(from), pointOf(fudge.cell)];
  const oozing = {
    ...poseAt(source.x, source.y),
    scale: 0.7,
    squash: source.y === at.y ? 1.25 : 0.8,
    z: -0.01,
  };
  const { pose } = director.enter(fudge.taffy, FUDGE, oozing, time + 0.001);
  const arrival = director.tween(pose, at, time, 0.3, 'sine.inOut');
  director.tween(pose, { scale: 1, squash: 1, z: 0 }, time + 0.15, 0.3, 'back.out(3)');
  const swallowed = director.actor(victim.taffy);
  director.leave(
    swallowed,
    director.tween(swallowed.pose, { scale: 0, roll: 1.5 }, time + 0.05, 0.25, 'power1.in'),
  );
  director.cue('gulp', time);
  return arrival + 0.15;
};

/** What a goal wanted flies to its counter, which counts each thing as it arrives. */
export const collectClip: Clip<'collect'> = (director, events, time) => {
  for (const { goal, cells, wanted } of events) {
    const flown = director.reducedMotion ? [] : cells.slice(0, MOST_FLIGHTS);
    for (const [index, cell] of flown.entries()) {
      director.flight({
        goal,
        ...pointOf(cell),
        start: time + index * 0.035,
        duration: FLIGHT_TIME,
      });
    }
    const arrival = time + (flown.length > 0 ? FLIGHT_TIME - 0.03 : 0);
    const counted = director.tween(
      director.reel.readout.wanted,
      { [SLOT[goal]]: wanted },
      arrival,
      0.035 * flown.length || 0.3,
      'none',
    );
    if (wanted === 0) director.cue('goal', counted);
    else if (cells.length > 0) director.cue('tick', arrival);
  }
  return time;
};

export const bonusClip: Clip<'bonus'> = (director, [{ taffies }], time) => {
  for (const { taffy, cell, piece: name } of taffies) {
    const [at, piece] = [pointOf(cell), parsePiece(name)];
    if (director.actor(taffy).piece !== piece) {
      director.leave(director.actor(taffy), time + 0.001);
      director.enter(taffy, piece, { ...poseAt(at.x, at.y), scale: 1.7, flash: 1 }, time + 0.001);
      director.effect(flare(at, flavourOf(piece).tint, 2.4, time, 0.35), twinkle(at, taffy, time));
    }
    director.tween(director.actor(taffy).pose, MARKED, time, 0.2);
    director.hitTimes.delete(taffy);
  }
  director.cue('craft', time);
  return time + 0.22;
};

/** Opens a won level's bonus, and returns when its first volley may begin. */
export function announceBonus(director: Director, time: number): number {
  director.caption({
    style: 'banner',
    text: 'Sweet finish!',
    colour: SUN,
    ...director.centre,
    start: time + 0.3,
    duration: 1.1,
  });
  director.cue('combo', time + 0.3);
  director.reel.bonusAt = time + 1.2;
  return director.reel.bonusAt;
}
