/** A small picture that moves for a few seconds, and then stays. Lengths are in its side's picture, 480 by 800. */
export interface Accent {
  readonly art: string;
  readonly side: 'left' | 'right';
  /** Left, top and width. */
  readonly box: readonly [number, number, number];
  readonly motion: 'drift' | 'sway' | 'rise' | 'flicker' | 'sweep' | 'burst';
}

export interface StretchLook {
  /** Its files in assets/scenery/stretches/ begin with this, and scenery.css knows its tray by it. */
  readonly name: string;
  readonly accents: readonly Accent[];
}

/** By stretch. The first has the view from the stall. */
export const STRETCH_LOOKS: readonly (StretchLook | null)[] = [
  null,
  { name: 'beach', accents: [{ art: 'kite', side: 'left', box: [70, 40, 130], motion: 'sway' }] },
  {
    name: 'rigging',
    accents: [{ art: 'boat', side: 'right', box: [196, 620, 56], motion: 'drift' }],
  },
  {
    name: 'harbour',
    accents: [{ art: 'birds', side: 'left', box: [120, 54, 150], motion: 'drift' }],
  },
  { name: 'point', accents: [{ art: 'beam', side: 'left', box: [100, 58, 300], motion: 'sweep' }] },
  {
    name: 'cliffs',
    accents: [
      { art: 'birds', side: 'left', box: [170, 40, 130], motion: 'drift' },
      { art: 'birds', side: 'right', box: [250, 40, 190], motion: 'drift' },
    ],
  },
  {
    name: 'cove',
    accents: [
      { art: 'fire', side: 'left', box: [98, 666, 84], motion: 'flicker' },
      { art: 'sky-lanterns', side: 'left', box: [90, 48, 160], motion: 'rise' },
      { art: 'sky-lanterns', side: 'right', box: [330, 50, 130], motion: 'rise' },
    ],
  },
  { name: 'fair', accents: [] },
  {
    name: 'wharf',
    accents: [
      { art: 'fog', side: 'left', box: [20, 600, 380], motion: 'drift' },
      { art: 'fog', side: 'right', box: [150, 80, 330], motion: 'drift' },
    ],
  },
  {
    name: 'pier',
    accents: [
      { art: 'rose', side: 'left', box: [4, 24, 150], motion: 'burst' },
      { art: 'mint', side: 'right', box: [380, 30, 100], motion: 'burst' },
      { art: 'gold', side: 'left', box: [150, 26, 116], motion: 'burst' },
      { art: 'mint', side: 'left', box: [240, 170, 150], motion: 'burst' },
      { art: 'rose', side: 'right', box: [150, 470, 140], motion: 'burst' },
    ],
  },
];
