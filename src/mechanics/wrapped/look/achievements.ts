import { type Achievement, ownCombo } from '../../../view/achievement';
import { t } from '../messages/achievements';

export const achievements: readonly Achievement[] = [
  {
    key: 'big-pull',
    name: t.bigPull,
    task: t.bigPullTask,
    pieces: ['B|', 'O+'],
    measure: ownCombo('striped-wrapped'),
    needs: 1,
  },
];
