import type { TaffyAt } from '../../../ecs/events';
import type { ComboName } from '../../../rules/combos';
import { parsePiece } from '../../../rules/notation';
import { ACROSS, DOWN, specialOf, WRAPPED } from '../../../rules/piece';
import { type Colour, CREAM, flavourOf, rainbowTint, SUN } from '../../palette';
import { distance, type Point, poseAt } from '../../pose';
import type { Clip } from '../animate';
import { type Animator, MARKED, pointOf } from '../animator';
import { flare, ring } from '../effects/sparks';
import { arc, BEAM_SPEED, beam, implosion, shockWave } from '../effects/specials';
import { mark } from './waves';

const ARC_FLIGHT = 0.16;
const CHARGE_TIME = 0.3;

const COMBO_TITLES: Record<ComboName, string> = {
  'striped-striped': 'Crossfire!',
  'striped-wrapped': 'Big pull!',
  'wrapped-wrapped': 'Sugar quake!',
  'rainbow-plain': '',
  'rainbow-striped': 'Stripe storm!',
  'rainbow-wrapped': 'Fireworks!',
  'rainbow-rainbow': 'Clean sweep!',
};

const tintOf = ({ piece }: TaffyAt): Colour => flavourOf(parsePiece(piece)).tint;

/** Marks each victim as a front that spreads from `from` reaches it; returns the last such time. */
function sweep(
  animator: Animator,
  from: Point,
  victims: readonly TaffyAt[],
  speed: number,
  time: number,
): number {
  let last = time;
  for (const { taffy, cell } of victims) {
    const reached = time + distance(from, pointOf(cell)) / speed;
    mark(animator, taffy, reached);
    last = Math.max(last, reached);
  }
  return last;
}

function fireBeam(
  animator: Animator,
  from: Point,
  across: boolean,
  tint: Colour,
  time: number,
): void {
  animator.effect(beam(from, across, animator.boardState, tint, time));
}

function explode(animator: Animator, at: Point, tint: Colour, reach: number, time: number): void {
  animator.effect(
    flare(at, tint, reach * 2.3, time, 0.38),
    ring(at, tint, reach * 1.2, time, 0.4),
    ring(at, CREAM, reach * 0.85, time + 0.07, 0.36),
    shockWave(at, reach, time),
  );
  animator.cue('boom', time);
}

/** Sends an arc to each victim, nearest first; returns when the last one strikes. */
function fireArcs(
  animator: Animator,
  from: Point,
  victims: readonly TaffyAt[],
  time: number,
): number {
  const away = ({ cell }: TaffyAt): number => distance(from, pointOf(cell));
  const gap = Math.min(0.022, 0.26 / Math.max(1, victims.length));
  const last = time + victims.length * gap + ARC_FLIGHT;
  victims
    .toSorted((a, b) => away(a) - away(b))
    .forEach((victim, index) => {
      const start = time + index * gap;
      mark(animator, victim.taffy, start + ARC_FLIGHT);
      if (away(victim) === 0) return;
      animator.effect(
        arc(from, pointOf(victim.cell), rainbowTint(index), start, ARC_FLIGHT, last + 0.14),
      );
    });
  animator.effect(flare(from, SUN, 3, time, last - time + 0.2));
  animator.cue('arcs', time);
  return last;
}

export const blastClip: Clip<'blast'> = (animator, blasts, time) => {
  let last = time;
  let startedAtOnce = 0;
  for (const { source, taffies } of blasts) {
    // A special fires just after it is hit, so the eye can follow a chain from link to link.
    const hitAt = animator.hitTimes.get(source.taffy) ?? Number.NEGATIVE_INFINITY;
    const start = hitAt < time ? time + 0.03 * startedAtOnce++ : hitAt + 0.07;
    const [from, tint] = [pointOf(source.cell), tintOf(source)];
    const special = specialOf(parsePiece(source.piece));
    let done = start + 0.08;

    if (special === ACROSS || special === DOWN) {
      fireBeam(animator, from, special === ACROSS, tint, start);
      animator.cue('beam', start);
      last = Math.max(last, sweep(animator, from, taffies, BEAM_SPEED, start));
    } else if (special === WRAPPED) {
      explode(animator, from, tint, 1.75, start);
      last = Math.max(last, sweep(animator, from, taffies, 14, start));
    } else done = fireArcs(animator, from, taffies, start);
    animator.burstTimes.set(source.taffy, done);
    last = Math.max(last, done);
  }
  return last + 0.03;
};

export const comboClip: Clip<'combo'> = (animator, [{ name, cell, taffies }], time) => {
  const at = pointOf(cell);
  const core = taffies.find((taffy) => taffy.cell === cell) ?? taffies[0];
  const tint = tintOf(core);
  const title = COMBO_TITLES[name];
  const charge = title ? CHARGE_TIME : CHARGE_TIME / 2;
  const start = time + charge;

  animator.effect(implosion(at, core.taffy, time, charge));
  animator.cue('combo', time);
  if (title) {
    const { centre, boardState } = animator;
    const y = at.y < centre.y ? boardState.rows * 0.74 : boardState.rows * 0.14;
    animator.caption({
      style: 'banner',
      text: title,
      colour: SUN,
      x: centre.x,
      y,
      start: time + 0.1,
      duration: 0.95,
    });
  }

  if (name === 'striped-striped' || name === 'striped-wrapped') {
    const { rows, cols } = animator.boardState;
    for (const offset of name === 'striped-wrapped' ? [-1, 0, 1] : [0]) {
      const [x, y] = [at.x + offset, at.y + offset];
      const colour = offset === 0 ? tint : SUN;
      if (y >= 0 && y < rows) fireBeam(animator, { x: at.x, y }, true, colour, start);
      if (x >= 0 && x < cols) fireBeam(animator, { x, y: at.y }, false, colour, start);
    }
    animator.cue('beam', start);
    explode(animator, at, tint, name === 'striped-wrapped' ? 2 : 1.1, start);
    return sweep(animator, at, taffies, BEAM_SPEED, start) + 0.06;
  }
  if (name === 'wrapped-wrapped') {
    explode(animator, at, tint, 3, start);
    animator.effect(ring(at, SUN, 4.2, start + 0.12, 0.42));
    return sweep(animator, at, taffies, 13, start) + 0.08;
  }
  if (name === 'rainbow-rainbow') {
    const reach = Math.max(...taffies.map((taffy) => distance(at, pointOf(taffy.cell))));
    for (let band = 0; band < 6; band++) {
      animator.effect(
        ring(at, rainbowTint(band), reach * (1.1 - band * 0.09), start + band * 0.05, 0.75),
      );
    }
    animator.effect(flare(at, SUN, 6, start, 0.7), shockWave(at, reach, start));
    animator.cue('boom', start);
    animator.cue('arcs', start);
    return sweep(animator, at, taffies, 15, start) + 0.08;
  }
  const struck = fireArcs(animator, at, taffies, start);
  animator.burstTimes.set(core.taffy, struck);
  return struck + 0.06;
};

/** Each taffy turns into a special as the rainbow's arc strikes it. */
export const transformClip: Clip<'transform'> = (animator, [{ taffies }], time) => {
  for (const { taffy, cell, piece } of taffies) {
    const struck = animator.hitTimes.get(taffy) ?? time;
    const { x, y } = pointOf(cell);
    animator.leave(animator.actor(taffy), struck + 0.001);
    const changed = { ...poseAt(x, y), scale: 1.5, flash: 1, turn: Math.PI / 2 };
    const { pose } = animator.enter(taffy, parsePiece(piece), changed, struck + 0.001);
    animator.tween(pose, { scale: MARKED.scale, flash: 0.1, turn: 0 }, struck, 0.2);
  }
  animator.cue('craft', time);
  return time + 0.16;
};
