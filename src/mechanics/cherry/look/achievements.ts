import { type Achievement, countInLevel } from '../../../view/achievement';

export const achievements: readonly Achievement[] = [
  {
    key: 'cherry-picker',
    name: 'Cherry picker',
    task: 'Bring down two cherries with one swap.',
    pieces: ['C', 'C'],
    measure: countInLevel('deliver'),
    needs: 2,
  },
];
