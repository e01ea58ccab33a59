import { type Achievement, countInLevel } from '../../../view/achievement';

export const achievements: readonly Achievement[] = [
  {
    key: 'fire-brigade',
    name: 'Fire brigade',
    task: 'Put out four fuses with one swap.',
    pieces: ['B@4'],
    measure: countInLevel('defuse'),
    needs: 4,
  },
];
