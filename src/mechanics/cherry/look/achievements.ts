import { type Achievement, countInLevel } from '../../../view/achievement';
import { t } from '../messages/achievements';

export const achievements: readonly Achievement[] = [
  {
    key: 'cherry-picker',
    name: t.picker,
    task: t.pickerTask,
    pieces: ['C', 'C'],
    measure: countInLevel('deliver'),
    needs: 2,
  },
];
