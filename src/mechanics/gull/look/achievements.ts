import { type Achievement, ownCombo } from '../../../view/achievement';
import { t } from '../messages/achievements';

export const achievements: readonly Achievement[] = [
  {
    key: 'air-mail',
    name: t.airMail,
    task: t.airMailTask,
    pieces: ['R-', 'G^'],
    measure: ownCombo('gull-striped', 'gull-wrapped'),
    needs: 1,
  },
];
