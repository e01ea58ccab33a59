import { type Achievement, type Deed, winsLevel } from '../../../view/achievement';

const spreads = (deed: Deed): boolean => deed.events().some(({ type }) => type === 'spread');

const holdsBack = (deed: Deed): boolean =>
  winsLevel(deed) && deed.setup.board.pieces.includes('F') && !deed.earlier().some(spreads);

export const achievements: readonly Achievement[] = [
  {
    key: 'sea-wall',
    name: 'Sea wall',
    task: 'Win a level with fudge, and never let it spread.',
    pieces: ['F'],
    measure: (deed) => Number(holdsBack(deed)),
    needs: 1,
  },
];
