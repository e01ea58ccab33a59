import bandstand from '../../../assets/scenery/stalls/bandstand.svg';
import bigWheel from '../../../assets/scenery/stalls/big-wheel.svg';
import candyfloss from '../../../assets/scenery/stalls/candyfloss.svg';
import carousel from '../../../assets/scenery/stalls/carousel.svg';
import chips from '../../../assets/scenery/stalls/chips.svg';
import ducks from '../../../assets/scenery/stalls/ducks.svg';
import fortunes from '../../../assets/scenery/stalls/fortunes.svg';
import ghostTrain from '../../../assets/scenery/stalls/ghost-train.svg';
import helterSkelter from '../../../assets/scenery/stalls/helter-skelter.svg';
import iceCream from '../../../assets/scenery/stalls/ice-cream.svg';
import kites from '../../../assets/scenery/stalls/kites.svg';
import puppets from '../../../assets/scenery/stalls/puppets.svg';
import type { Words } from '../../language/language';
import { t } from './messages/stalls';

export interface Stall {
  readonly name: Words;
  /** The total of stars that opens it. */
  readonly stars: number;
  readonly picture: string;
}

/** What stars bring to the pier, in the order that they open. */
export const STALLS: readonly Stall[] = [
  { name: t.iceCream, stars: 3, picture: iceCream },
  { name: t.kites, stars: 8, picture: kites },
  { name: t.puppets, stars: 16, picture: puppets },
  { name: t.candyfloss, stars: 27, picture: candyfloss },
  { name: t.ducks, stars: 42, picture: ducks },
  { name: t.chips, stars: 60, picture: chips },
  { name: t.bandstand, stars: 80, picture: bandstand },
  { name: t.helterSkelter, stars: 102, picture: helterSkelter },
  { name: t.fortunes, stars: 126, picture: fortunes },
  { name: t.carousel, stars: 152, picture: carousel },
  { name: t.ghostTrain, stars: 184, picture: ghostTrain },
  { name: t.bigWheel, stars: 220, picture: bigWheel },
];
