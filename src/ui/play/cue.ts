import type { Cue } from '../../audio/music/cue';
import type { Setup } from '../../game/setup';
import { movesLeft } from '../../game/turns';
import type { Session } from '../../replay/session';
import { stretchOf } from '../levels/stretches';

/** From so many moves left, a game looks and sounds close. */
export const FEW_MOVES = 5;

export const themeOf = ({ mode, rules, level }: Setup): Cue => ({
  mood: rules.timeLimit ? 'drive' : mode === 'zen' || level?.puzzle ? 'calm' : 'seaside',
  stretch: level?.number ? stretchOf(level.number) : 0,
});

/** The music for a game as it stands. */
export const cueOf = ({ record, world, ending }: Session): Cue => ({
  ...themeOf(record.setup),
  isTense: !ending && movesLeft(world) <= FEW_MOVES,
});
