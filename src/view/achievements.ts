import { achievements as cherry } from '../mechanics/cherry/look/achievements';
import { achievements as fudge } from '../mechanics/fudge/look/achievements';
import { achievements as fuse } from '../mechanics/fuse/look/achievements';
import { achievements as gull } from '../mechanics/gull/look/achievements';
import { achievements as rainbow } from '../mechanics/rainbow/look/achievements';
import { achievements as striped } from '../mechanics/striped/look/achievements';
import { achievements as wrapped } from '../mechanics/wrapped/look/achievements';
import type { Achievement } from './achievement';

/** The mechanics' achievements. They are listed apart from the looks, to stay out of the first load. */
export const MECHANICS_ACHIEVEMENTS: readonly Achievement[] = [
  striped,
  wrapped,
  rainbow,
  gull,
  cherry,
  fudge,
  fuse,
].flat();
