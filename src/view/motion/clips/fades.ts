import { type GameEvent, serialsIn } from '../../../ecs/events';
import type { Tableau } from '../../../ecs/tableau';
import { poseAt } from '../../pose';
import type { Director } from '../director';
import type { Sound } from '../reel';
import { announceShuffle } from './moves';

const FADE_TIME = 0.11;

const SOUNDS: Partial<Record<GameEvent['type'], Sound>> = {
  swap: 'swap',
  combo: 'combo',
  blast: 'beam',
  craft: 'craft',
  land: 'land',
  crack: 'crack',
  untie: 'snap',
  wipe: 'slurp',
  deliver: 'cherry',
  spread: 'gulp',
};

/** The one clip of reduced motion: whatever an event touches fades out, and in where it now is. */
export function fadeClip(
  director: Director,
  events: readonly GameEvent[],
  after: Tableau,
  time: number,
): number {
  const [{ type }] = events;
  const sound = SOUNDS[type];
  if (sound) director.cue(sound, time);
  if (type === 'shuffle') announceShuffle(director, time);
  if (type === 'fall' || type === 'end') return time;

  let end = time;
  for (const serial of events.flatMap(serialsIn)) {
    const [old, now] = [director.tableau.taffies.get(serial), after.taffies.get(serial)];
    if (old && now?.marked && now.piece === old.piece) {
      end = Math.max(
        end,
        director.tween(director.actor(serial).pose, { flash: 0.4 }, time, FADE_TIME),
      );
      continue;
    }
    let arrival = time + 0.001;
    if (old) {
      const actor = director.actor(serial);
      arrival = director.tween(actor.pose, { opacity: 0 }, time, FADE_TIME, 'none');
      director.leave(actor, arrival);
      end = Math.max(end, arrival);
    }
    if (now) {
      const unseen = { ...poseAt(now.col, now.row), opacity: 0 };
      const { pose } = director.enter(serial, now.piece, unseen, arrival);
      if (now.row >= 0)
        end = Math.max(end, director.tween(pose, { opacity: 1 }, arrival, FADE_TIME, 'none'));
    }
  }
  return end;
}
