import type { Clip } from '../../look';
import { comboLooks, specialLookOf } from '../../looks';
import { flavourOf, SUN } from '../../palette';
import { poseAt } from '../../pose';
import { leanAt } from '../../swing';
import { MARKED, pointOf } from '../animator';
import { implosion } from '../effects/specials';
import { t } from '../messages/captions';

const CHARGE_TIME = 0.3;

export const blastClip: Clip<'blast'> = (animator, blasts, time) => {
  let last = time;
  let startedAtOnce = 0;
  for (const blast of blasts) {
    const { taffy, piece } = blast.source;
    // A special fires just after it is hit, so the eye can follow a chain from link to link.
    const hitAt = animator.hitTimes.get(taffy) ?? Number.NEGATIVE_INFINITY;
    const start = hitAt < time ? time + 0.03 * startedAtOnce++ : hitAt + 0.07;
    animator.burstTimes.set(taffy, start + 0.08);
    last = Math.max(last, start + 0.08, specialLookOf(piece)?.fire(animator, blast, start) ?? 0);
  }
  return last + 0.03;
};

export const comboClip: Clip<'combo'> = (animator, [{ name, cell, taffies }], time) => {
  const at = pointOf(cell);
  const core = taffies.find((taffy) => taffy.cell === cell) ?? taffies[0];
  const { title, fire } = comboLooks()[name];
  const charge = title ? CHARGE_TIME : CHARGE_TIME / 2;

  animator.effect(implosion(at, core.taffy, time, charge));
  animator.cue('combo', time);
  if (title) {
    const { centre, boardState } = animator;
    const y = at.y < centre.y ? boardState.rows * 0.74 : boardState.rows * 0.14;
    const banner = { style: 'banner', text: t.combo({ title: title() }), colour: SUN } as const;
    animator.caption({ ...banner, x: centre.x, y, start: time + 0.1, duration: 0.95 });
    const place = {
      x: (at.x - centre.x) / (centre.x + 0.5),
      y: (at.y - centre.y) / (centre.y + 0.5),
    };
    animator.effect({
      start: time + 0.1,
      duration: 0.95,
      swing: (progress) => leanAt(place, progress),
    });
  }
  return fire(animator, { at, core, tint: flavourOf(core.piece).tint, taffies }, time + charge);
};

/** Each taffy turns into a special as the combo strikes it. */
export const transformClip: Clip<'transform'> = (animator, [{ taffies }], time) => {
  for (const { taffy, cell, piece } of taffies) {
    const struck = animator.hitTimes.get(taffy) ?? time;
    const { x, y } = pointOf(cell);
    animator.leave(animator.actor(taffy), struck + 0.001);
    const changed = { ...poseAt(x, y), scale: 1.5, flash: 1, turn: Math.PI / 2 };
    const { pose } = animator.enter(taffy, piece, changed, struck + 0.001);
    animator.tween(pose, { scale: MARKED.scale, flash: 0.1, turn: 0 }, struck, 0.2);
  }
  animator.cue('craft', time);
  return time + 0.16;
};
