import { component } from '../../ecs/component';
import { stream } from '../../game/chance';
import { Special } from '../../game/components';
import type { Part } from '../../game/parts';
import { t } from './messages/rules';

export const Gull = component('Gull', 'It flies to where one hit does most.');
export const Flock = component('Flock', 'This many gulls take off from it.', ['size']);
export const Carrying = component('Carrying', 'It takes along the special on that cell.', ['cell']);
export const GullStream = stream('GullStream', 'gulls', 'Which of equal targets a gull picks.');

export const WINGS: Part = {
  role: 'mark',
  component: Gull,
  signs: { 1: '^' },
  name: t.piece,
  adds: [Special],
};
