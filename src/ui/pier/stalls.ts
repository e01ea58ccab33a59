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

export interface Stall {
  readonly name: string;
  /** The total of stars that opens it. */
  readonly stars: number;
  readonly picture: string;
}

/** What stars bring to the pier, in the order that they open. */
export const STALLS: readonly Stall[] = [
  { name: 'Ice-cream stand', stars: 3, picture: iceCream },
  { name: 'Kite shop', stars: 8, picture: kites },
  { name: 'Punch and Judy show', stars: 16, picture: puppets },
  { name: 'Candyfloss cart', stars: 27, picture: candyfloss },
  { name: 'Hook-a-duck', stars: 42, picture: ducks },
  { name: 'Chip shop', stars: 60, picture: chips },
  { name: 'Bandstand', stars: 80, picture: bandstand },
  { name: 'Helter-skelter', stars: 102, picture: helterSkelter },
  { name: 'Fortune teller', stars: 126, picture: fortunes },
  { name: 'Carousel', stars: 152, picture: carousel },
  { name: 'Ghost train', stars: 184, picture: ghostTrain },
  { name: 'Big wheel', stars: 220, picture: bigWheel },
];
