import type { EventOf, EventType, GameEvent } from '../../ecs/events';
import { type Passage, type Tableau, tableauAfter } from '../../ecs/tableau';
import { blastClip, comboClip, transformClip } from './clips/blasts';
import { cutTo } from './clips/cut';
import {
  announceBonus,
  bonusClip,
  collectClip,
  crackClip,
  deliverClip,
  slideClip,
  spreadClip,
  untieClip,
  wipeClip,
} from './clips/elements';
import { fadeClip } from './clips/fades';
import { dealClip, landClip, shuffleClip, spawnClip, swapClip } from './clips/moves';
import { clearClip, craftClip, matchClip, scoreClip } from './clips/waves';
import { Director, restingPose } from './director';
import type { Reel } from './reel';

/** Animates the events that one system emitted, and returns when the next clip may begin. */
export type Clip<Type extends EventType> = (
  director: Director,
  events: readonly EventOf<Type>[],
  time: number,
) => number;

const CLIPS: { readonly [Type in EventType]?: Clip<Type> } = {
  swap: swapClip,
  match: matchClip,
  combo: comboClip,
  transform: transformClip,
  blast: blastClip,
  score: scoreClip,
  clear: clearClip,
  craft: craftClip,
  spawn: spawnClip,
  land: landClip,
  shuffle: shuffleClip,
  crack: crackClip,
  untie: untieClip,
  wipe: wipeClip,
  slide: slideClip,
  deliver: deliverClip,
  spread: spreadClip,
  collect: collectClip,
  bonus: bonusClip,
};

/** These only change numbers, so reduced motion has nothing to replace in them. */
const MOTIONLESS: readonly EventType[] = ['score', 'collect'];

/** A file can make one move cascade for hours. This many taffies are minutes of it, and enough. */
const MOST_ACTORS = 3000;

/** Turns a passage, be it a whole move or a single step, into a reel. */
export function choreograph({ before, events }: Passage, reducedMotion: boolean): Reel {
  const director = new Director(before, reducedMotion);
  const batches = batchesOf(events);
  let time = 0;
  for (const [index, batch] of batches.entries()) {
    const [{ type }] = batch;
    if (director.reel.actors.length > MOST_ACTORS) {
      time = cutTo(director, tableauAfter({ before, events }), time);
      break;
    }
    const after = tableauAfter({ before: director.tableau, events: batch });
    if (type === 'bonus' && director.reel.bonusAt === null && before.bonusMoves === 0)
      time = announceBonus(director, time);
    if (type === 'match' || type === 'combo' || type === 'bonus') director.reel.waves.push(time);
    if (type === 'swap' || type === 'bonus') {
      director.tween(director.reel.readout, { moves: after.moves + after.bonusMoves }, time, 0.01);
    }
    if (type === 'land') director.passingThrough = movedAgain(batches, index);

    const clip = CLIPS[type] as Clip<EventType> | undefined;
    if (reducedMotion && !MOTIONLESS.includes(type)) time = fadeClip(director, batch, after, time);
    else if (clip) time = clip(director, batch as EventOf<EventType>[], time);
    director.tableau = after;
  }

  // A passage that stops in mid-move leaves some taffies marked or sagging.
  for (const [serial, standee] of director.tableau.taffies) {
    director.tween(director.actor(serial).pose, restingPose(standee), time, 0.16);
  }
  director.reel.seek(0);
  return director.reel;
}

const SETTLING: readonly EventType[] = ['slide', 'fall', 'spawn', 'land'];

/** The taffies that move again after a landing, before the board has settled. */
function movedAgain(batches: readonly GameEvent[][], landing: number): Set<number> {
  const serials = new Set<number>();
  for (let index = landing + 1; SETTLING.includes(batches[index]?.[0].type); index++) {
    const [event] = batches[index];
    if (event.type === 'slide' || event.type === 'fall')
      for (const { taffy } of event.taffies) serials.add(taffy);
  }
  return serials;
}

/** A reel of a new board arriving. */
export function choreographDeal(tableau: Tableau): Reel {
  const director = new Director({ ...tableau, taffies: new Map() });
  dealClip(director, tableau);
  director.reel.seek(0);
  return director.reel;
}

/** Neighbouring events of one type, which come from one run of one system. */
function batchesOf(events: readonly GameEvent[]): GameEvent[][] {
  const batches: GameEvent[][] = [];
  for (const event of events) {
    const last = batches.at(-1);
    if (last?.[0].type === event.type) last.push(event);
    else batches.push([event]);
  }
  return batches;
}
