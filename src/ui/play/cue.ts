import type { Cue } from '../../audio/music/cue';
import { movesLeft } from '../../game/turns';
import type { Session } from '../../replay/session';
import { stretchOf } from '../levels/stretches';

/** From so many moves left, a game looks and sounds close. */
export const FEW_MOVES = 5;

/** The music for a game as it stands. */
export function cueOf({ record, world, ending }: Session): Cue {
  const { mode, rules, level } = record.setup;
  return {
    mood: rules.timeLimit ? 'drive' : mode === 'zen' ? 'calm' : 'seaside',
    stretch: level?.number ? stretchOf(level.number) : 0,
    isTense: !ending && movesLeft(world) <= FEW_MOVES,
  };
}
