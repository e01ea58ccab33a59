import { type Achievement, type Deed, winsLevel } from '../../../view/achievement';
import { t } from '../messages/achievements';

const spreads = (deed: Deed): boolean => deed.events().some(({ type }) => type === 'spread');

const holdsBack = (deed: Deed): boolean =>
  winsLevel(deed) && deed.setup.board.pieces.includes('F') && !deed.earlier().some(spreads);

export const achievements: readonly Achievement[] = [
  {
    key: 'sea-wall',
    name: t.seaWall,
    task: t.seaWallTask,
    pieces: ['F'],
    measure: (deed) => Number(holdsBack(deed)),
    needs: 1,
  },
];
