import { Clearable } from '../../../game/components';
import type { Award } from '../../../game/events';
import { NO_KIND } from '../../../game/kinds';
import { pieceHas, recipeOf } from '../../../game/notation';
import { formatNumber, formatNumberAs } from '../../../language/format';
import { clamp, scatter, TURN } from '../../curves';
import type { Clip } from '../../look';
import { flavourOf, NIGHT, SUN } from '../../palette';
import { distance, poseAt } from '../../pose';
import { pointOf } from '../animator';
import { burst, flare, ring, twinkle } from '../effects/sparks';
import { t } from '../messages/captions';
import { mark, SWELL_TIME } from '../strikes';

const BURST_TIME = 0.14;
const GATHER_TIME = 0.13;
const MOST_AWARDS = 4;

/** From the third wave on. */
const PRAISE = [t.chewy, t.scrumptious, t.sugarStorm, t.highestPraise];

export const matchClip: Clip<'match'> = (animator, groups, time) => {
  for (const { taffy } of groups.flatMap((group) => group.taffies)) mark(animator, taffy, time);
  return time + SWELL_TIME;
};

/** Points that would be written over each other are added up. */
function mergeNeighbours(awards: readonly Award[]): Award[] {
  const merged: { cell: string; points: number }[] = [];
  for (const { cell, points } of awards) {
    const near = merged.find((other) => distance(pointOf(other.cell), pointOf(cell)) <= 1);
    if (near) near.points += points;
    else merged.push({ cell, points });
  }
  return merged;
}

export const scoreClip: Clip<'score'> = (
  animator,
  [{ wave, points: sum, total, awards }],
  time,
) => {
  const { centre, boardState } = animator;
  const pieceStates = [...boardState.pieces.values()];
  // Many small numbers would run together, so a big wave shows its sum instead.
  const crowded = awards.length > MOST_AWARDS || awards.some(({ points }) => points / wave > 300);
  if (crowded) {
    const text = formatNumberAs(sum, { signDisplay: 'always' });
    animator.caption({
      style: 'multiplier',
      text,
      colour: SUN,
      ...centre,
      start: time,
      duration: 0.75,
    });
  }
  for (const { cell, points } of crowded ? [] : mergeNeighbours(awards)) {
    const { x, y } = pointOf(cell);
    const piece = pieceStates.find(
      ({ row, col, piece }) => row === y && col === x && recipeOf(piece).kind !== NO_KIND,
    )?.piece;
    animator.caption({
      style: 'points',
      text: formatNumber(points),
      colour: piece ? flavourOf(piece).shade : NIGHT,
      x: clamp(x, 0.15, boardState.cols - 1.15),
      y: Math.max(y, 0.35),
      start: time,
      duration: 0.6,
    });
  }

  if (wave > 1 && animator.animation.bonusAt === null) {
    // In flat scoring a later wave is worth no more, so "×2" would be a false promise.
    const multiplied =
      sum >
      pieceStates.filter(({ marked, piece }) => marked && pieceHas(piece, Clearable)).length * 10;
    const praise = PRAISE[Math.min(wave - 3, PRAISE.length - 1)]?.();
    const multiplier = praise ? t.praisedMultiplier({ praise, wave }) : t.multiplier({ wave });
    const text = multiplied ? multiplier : (praise ?? t.cascade());
    // Wherever the points are not.
    const y = pointOf(awards[0].cell).y < centre.y ? boardState.rows * 0.7 : boardState.rows * 0.18;
    animator.caption({
      style: 'multiplier',
      text,
      colour: SUN,
      x: centre.x,
      y,
      start: time,
      duration: 0.6,
    });
  }

  animator.tween(animator.animation.readout, { score: total }, time, 0.35, 'power1.out');
  animator.cue('pop', time, wave - 1);
  return time;
};

export const clearClip: Clip<'clear'> = (animator, [{ taffies }], time) => {
  // A crowd shares its sparks, which keeps the board readable and the frame short.
  const sparks = clamp(Math.round(200 / taffies.length), 5, 12);

  let last = time;

  for (const { taffy, cell, into } of taffies) {
    const actor = animator.actor(taffy);
    if (Number.isFinite(actor.leaves)) continue;
    if (into) {
      const gathered = { ...pointOf(into), scale: 0.55, flash: 0.9 };
      animator.leave(actor, animator.tween(actor.pose, gathered, time, GATHER_TIME, 'power2.in'));
      continue;
    }
    // The rules clear a wave at once, but to the eye each taffy should go as the blast reaches it.
    const start = animator.burstTimes.get(taffy) ?? time;
    const spin = (index: number): number => (scatter(taffy, index) - 0.5) * TURN * 0.7;
    const tumbled = { scale: 0, z: 0.8, flash: 0.8, tilt: spin(0), turn: spin(1), roll: spin(2) };
    animator.leave(actor, animator.tween(actor.pose, tumbled, start, BURST_TIME, 'power1.in'));
    animator.effect(burst(pointOf(cell), actor.piece, taffy, sparks, start + 0.03));
    last = Math.max(last, start);
  }
  animator.fellAt = null;
  animator.landedAt = null;
  return last + BURST_TIME * 0.85;
};

export const craftClip: Clip<'craft'> = (animator, [{ taffies }], time) => {
  for (const { taffy, cell, piece } of taffies) {
    const at = pointOf(cell);
    const { tint } = flavourOf(piece);
    const newborn = { ...poseAt(at.x, at.y), scale: 0.6, flash: 1, turn: -Math.PI, z: 0.6 };
    const { pose } = animator.enter(taffy, piece, newborn, time + 0.001);
    const grown = animator.tween(pose, { scale: 1.4, flash: 0.2 }, time, 0.11);
    animator.tween(pose, { scale: 1, flash: 0, z: 0 }, grown, 0.16, 'power2.inOut');
    animator.tween(pose, { turn: 0 }, time, 0.27);
    animator.effect(
      flare(at, tint, 2.6, time, 0.4),
      ring(at, tint, 1.1, time, 0.35),
      twinkle(at, taffy, time),
    );
  }
  animator.cue('craft', time);
  return time + 0.14;
};
