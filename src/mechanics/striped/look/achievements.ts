import { type Achievement, ownCombo } from '../../../view/achievement';
import { t } from '../messages/achievements';

export const achievements: readonly Achievement[] = [
  {
    key: 'crossfire',
    name: t.crossfire,
    task: t.crossfireTask,
    pieces: ['R-', 'G|'],
    measure: ownCombo('striped-striped'),
    needs: 1,
  },
];
