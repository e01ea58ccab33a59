import { totalStars } from '../../storage/progress/level-progress';
import type { Tool } from '../../view/look';

/** Why a tool cannot be had yet; empty once the player's stars have unlocked it. */
export const lockOn = ({ name, stars }: Tool): string =>
  totalStars() < stars ? `${name} unlocks at ${stars} stars. You have ${totalStars()}.` : '';
