import { type Achievement, countInLevel } from '../../../view/achievement';
import { t } from '../messages/achievements';

export const achievements: readonly Achievement[] = [
  {
    key: 'fire-brigade',
    name: t.brigade,
    task: t.brigadeTask,
    pieces: ['B@4'],
    measure: countInLevel('defuse'),
    needs: 4,
  },
];
