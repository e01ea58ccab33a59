import { type Achievement, craftedAtOnce, ownCombo } from '../../../view/achievement';
import { t } from '../messages/achievements';

export const achievements: readonly Achievement[] = [
  {
    key: 'high-five',
    name: t.highFive,
    task: t.highFiveTask,
    pieces: ['*'],
    measure: (deed) => Number(deed.crafted.includes('*') && craftedAtOnce(deed).includes('*')),
    needs: 1,
  },
  {
    key: 'clean-sweep',
    name: t.sweep,
    task: t.sweepTask,
    pieces: ['*', '*'],
    measure: ownCombo('rainbow-rainbow'),
    needs: 1,
  },
];
