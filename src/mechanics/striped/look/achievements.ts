import { type Achievement, ownCombo } from '../../../view/achievement';

export const achievements: readonly Achievement[] = [
  {
    key: 'crossfire',
    name: 'Crossfire',
    task: 'Make two striped taffies, and swap them with each other.',
    pieces: ['R-', 'G|'],
    measure: ownCombo('striped-striped'),
    needs: 1,
  },
];
