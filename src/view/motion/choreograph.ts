import type { EventOf, EventType, GameEvent } from '../../ecs/events';
import { type Passage, type Tableau, tableauAfter } from '../../ecs/tableau';
import { blastClip, comboClip, transformClip } from './clips/blasts';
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
};

/** Turns a passage, be it a whole move or a single step, into a reel. */
export function choreograph({ before, events }: Passage, reducedMotion: boolean): Reel {
  const director = new Director(before);
  let time = 0;
  for (const batch of batchesOf(events)) {
    const [{ type }] = batch;
    const after = tableauAfter({ before: director.tableau, events: batch });
    if (type === 'match' || type === 'combo') director.reel.waves.push(time);
    if (type === 'swap') director.tween(director.reel.readout, { moves: after.moves }, time, 0.01);

    const clip = CLIPS[type] as Clip<EventType> | undefined;
    if (reducedMotion && type !== 'score') time = fadeClip(director, batch, after, time);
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
