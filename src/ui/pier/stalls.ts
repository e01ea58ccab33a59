import pictures from '../../../assets/scenery/stalls.svg';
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
  { name: t.iceCream, stars: 3, picture: `${pictures}#ice-cream` },
  { name: t.kites, stars: 8, picture: `${pictures}#kites` },
  { name: t.puppets, stars: 16, picture: `${pictures}#puppets` },
  { name: t.candyfloss, stars: 27, picture: `${pictures}#candyfloss` },
  { name: t.ducks, stars: 42, picture: `${pictures}#ducks` },
  { name: t.chips, stars: 60, picture: `${pictures}#chips` },
  { name: t.bandstand, stars: 80, picture: `${pictures}#bandstand` },
  { name: t.helterSkelter, stars: 102, picture: `${pictures}#helter-skelter` },
  { name: t.fortunes, stars: 126, picture: `${pictures}#fortunes` },
  { name: t.carousel, stars: 152, picture: `${pictures}#carousel` },
  { name: t.ghostTrain, stars: 184, picture: `${pictures}#ghost-train` },
  { name: t.bigWheel, stars: 220, picture: `${pictures}#big-wheel` },
];
