import { type Achievement, ownCombo } from '../../../view/achievement';

export const achievements: readonly Achievement[] = [
  {
    key: 'big-pull',
    name: 'Big pull',
    task: 'Make a striped and a wrapped taffy, and swap them.',
    pieces: ['B|', 'O+'],
    measure: ownCombo('striped-wrapped'),
    needs: 1,
  },
];
