import picture from '../../../assets/scenery/stall.svg';

export interface Stall {
  readonly name: string;
  /** The total of stars that opens it. */
  readonly stars: number;
  readonly picture: string;
}

/** What stars bring to the pier, in the order that they open. */
export const STALLS: readonly Stall[] = [
  { name: 'Ice-cream stand', stars: 3, picture },
  { name: 'Kite shop', stars: 8, picture },
  { name: 'Punch and Judy', stars: 16, picture },
  { name: 'Candyfloss cart', stars: 27, picture },
  { name: 'Fish and chips', stars: 40, picture },
  { name: 'Hook-a-duck', stars: 56, picture },
  { name: 'Fortune teller', stars: 75, picture },
  { name: 'Bandstand', stars: 98, picture },
  { name: 'Helter-skelter', stars: 124, picture },
  { name: 'Carousel', stars: 152, picture },
  { name: 'Big wheel', stars: 184, picture },
  { name: 'Grand pavilion', stars: 220, picture },
];
