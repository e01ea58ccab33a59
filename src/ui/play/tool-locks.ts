import { totalStars } from '../../storage/progress/level-progress';
import type { Tool } from '../../view/look';
import { t } from './messages/screen';

/** Why a tool cannot be had yet; empty once the player's stars have unlocked it. */
export const lockOn = ({ name, stars }: Tool): string =>
  totalStars() < stars ? t.locked({ tool: name(), needed: stars, stars: totalStars() }) : '';
