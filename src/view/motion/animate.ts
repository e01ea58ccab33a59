import { type BoardState, stateAfter, type Transition } from '../../game/board-state';
import type { CoreEvents, EventOf, EventType, GameEvent } from '../../game/events';
import type { Clip, Clips, EventClip } from '../look';
import { debrisOf, loadedLooks, specialLookOf } from '../looks';
import type { BoardAnimation } from './animation';
import { Animator, restingPose } from './animator';
import { blastClip, comboClip, transformClip } from './clips/blasts';
import { cutTo } from './clips/cut';
import { fadeClip } from './clips/fades';
import { announceBonus, bonusClip, collectClip, crackClip, slideClip } from './clips/levels';
import { dealClip, endClip, landClip, shuffleClip, spawnClip, swapClip } from './clips/moves';
import { clearClip, craftClip, matchClip, scoreClip } from './clips/waves';

/** A fall is animated as it lands. */
const noClip: Clip<'fall'> = (_animator, _events, time) => time;

const CORE_CLIPS: Clips<keyof CoreEvents> = {
  swap: { play: swapClip, sound: () => 'swap' },
  match: { play: matchClip },
  combo: { play: comboClip, sound: () => 'combo' },
  transform: { play: transformClip },
  blast: { play: blastClip, sound: ({ source }) => specialLookOf(source.piece)?.sound },
  score: { play: scoreClip },
  crack: { play: crackClip, sound: ({ taffies }) => debrisOf(taffies[0].piece)?.sound },
  clear: { play: clearClip },
  collect: { play: collectClip },
  craft: { play: craftClip, sound: () => 'craft' },
  fall: { play: noClip, settles: true },
  spawn: { play: spawnClip, settles: true },
  land: { play: landClip, sound: () => 'land', settles: true },
  slide: { play: slideClip, settles: true },
  bonus: { play: bonusClip },
  shuffle: { play: shuffleClip },
  end: { play: endClip },
};

function clipFor(type: EventType): EventClip<EventType> {
  const tables: Partial<Clips<EventType>>[] = [
    CORE_CLIPS,
    ...loadedLooks().map(({ clips }) => clips),
  ];
  const clip = tables.find((table) => table[type])?.[type];
  if (!clip) throw new Error(`The look that animates a ${type} event has not been loaded`);
  return clip as EventClip<EventType>;
}

/** These only change numbers and words, so reduced motion has nothing to replace in them. */
const MOTIONLESS: readonly EventType[] = ['score', 'collect', 'end'];

/** A file can make one move cascade for hours. This many taffies are minutes of it, and quick to plan. */
const MOST_ACTORS = 1200;
/** A move whose end will be cut off anyway needs fewer. */
const MOST_BEFORE_A_CUT = 400;

/** Turns a transition, be it a whole move or a single step, into an animation. */
export function animate(transition: Transition, reducedMotion: boolean): BoardAnimation {
  const { before, events } = transition;
  const animator = new Animator(before, reducedMotion);
  const batches = batchesOf(events);
  const most = transition.end ? MOST_BEFORE_A_CUT : MOST_ACTORS;
  const isFull = (): boolean => animator.animation.actors.length > most;
  let [time, latest] = [0, 0];
  for (const [index, batch] of batches.entries()) {
    const [{ type }] = batch;
    if (isFull()) break;
    const after = stateAfter({ before: animator.boardState, events: batch });
    const { play, sound, settles } = clipFor(type);
    if (!settles) time = latest;
    if (type === 'bonus' && animator.animation.bonusAt === null && before.bonusMoves === 0)
      time = announceBonus(animator, time);
    if (type === 'match' || type === 'combo' || type === 'bonus')
      animator.animation.waves.push(time);
    if (after.moves !== animator.boardState.moves || type === 'bonus') {
      animator.tween(
        animator.animation.readout,
        { moves: after.moves + after.bonusMoves },
        time,
        0.01,
      );
    }
    if (type === 'land') animator.passingThrough = movedAgain(batches, index);

    if (reducedMotion && !MOTIONLESS.includes(type)) {
      const cue = sound?.(batch[0] as EventOf<EventType>);
      if (cue) animator.cue(cue, time);
      time = fadeClip(animator, batch, after, time);
    } else time = play(animator, batch as EventOf<EventType>[], time);
    latest = Math.max(latest, time, animator.landedAt ?? 0);
    animator.boardState = after;
  }
  time = latest;
  if (isFull() || transition.end) time = cutTo(animator, stateAfter(transition), time);

  // A transition that stops in mid-move leaves some taffies marked or sagging.
  for (const [serial, pieceState] of animator.boardState.pieces) {
    // A piece that has flown off stays in the world until it is cleared.
    const { leaves } = animator.actor(serial);
    if (Number.isFinite(leaves))
      animator.enter(serial, pieceState.piece, restingPose(pieceState), Math.max(leaves, time));
    animator.tween(animator.actor(serial).pose, restingPose(pieceState), time, 0.16);
  }
  animator.animation.seek(0);
  return animator.animation;
}

/** The taffies that move again after a landing, before the board has settled. */
function movedAgain(batches: readonly GameEvent[][], landing: number): Set<number> {
  const serials = new Set<number>();
  for (let index = landing + 1; index < batches.length; index++) {
    const [event] = batches[index];
    if (!clipFor(event.type).settles) break;
    for (const part of 'taffies' in event ? event.taffies : []) {
      if (typeof part === 'object' && 'to' in part) serials.add(part.taffy);
    }
  }
  return serials;
}

/** An animation of a new board arriving. */
export function animateDeal(boardState: BoardState): BoardAnimation {
  const animator = new Animator({ ...boardState, pieces: new Map() });
  dealClip(animator, boardState);
  animator.animation.seek(0);
  return animator.animation;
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
