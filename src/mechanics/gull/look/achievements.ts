import { type Achievement, ownCombo } from '../../../view/achievement';

export const achievements: readonly Achievement[] = [
  {
    key: 'air-mail',
    name: 'Air mail',
    task: 'Make a gull, and a striped or wrapped taffy for it to carry.',
    pieces: ['R-', 'G^'],
    measure: ownCombo('gull-striped', 'gull-wrapped'),
    needs: 1,
  },
];
