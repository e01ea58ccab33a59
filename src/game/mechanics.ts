import { belt } from '../mechanics/belt/rules';
import { booster } from '../mechanics/booster/rules';
import { brittle } from '../mechanics/brittle/rules';
import { cherry } from '../mechanics/cherry/rules';
import { countdown } from '../mechanics/countdown/rules';
import { fudge } from '../mechanics/fudge/rules';
import { fuse } from '../mechanics/fuse/rules';
import { gull } from '../mechanics/gull/rules';
import { machine } from '../mechanics/machine/rules';
import { pipe } from '../mechanics/pipe/rules';
import { rainbow } from '../mechanics/rainbow/rules';
import { striped } from '../mechanics/striped/rules';
import { syrup } from '../mechanics/syrup/rules';
import { tangle } from '../mechanics/tangle/rules';
import { wrapped } from '../mechanics/wrapped/rules';
import type { Mechanic } from './mechanic';

/**
 * Every mechanic. The order is part of the file format: specials go from the weakest to the
 * strongest, and goals and a cell's signs are written in this order.
 */
const MECHANIC_LIST = [
  gull,
  striped,
  wrapped,
  rainbow,
  syrup,
  brittle,
  fudge,
  cherry,
  fuse,
  tangle,
  pipe,
  belt,
  machine,
  booster,
  countdown,
] as const;

export type ListedMechanic = (typeof MECHANIC_LIST)[number];
export type MechanicName = ListedMechanic['name'];

export const MECHANICS: readonly Mechanic<MechanicName>[] = MECHANIC_LIST;
