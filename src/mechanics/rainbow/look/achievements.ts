import { type Achievement, craftedAtOnce, ownCombo } from '../../../view/achievement';

export const achievements: readonly Achievement[] = [
  {
    key: 'high-five',
    name: 'High five',
    task: 'Line up five with your own swap, and make a rainbow.',
    pieces: ['*'],
    measure: (deed) => Number(deed.crafted.includes('*') && craftedAtOnce(deed).includes('*')),
    needs: 1,
  },
  {
    key: 'clean-sweep',
    name: 'Clean sweep',
    task: 'Make two rainbows, and swap them with each other.',
    pieces: ['*', '*'],
    measure: ownCombo('rainbow-rainbow'),
    needs: 1,
  },
];
