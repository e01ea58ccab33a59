import { note } from '../../../audio/notes';
import type { Sound } from '../../../audio/sounds';
import type { ElementLook } from '../../../view/look';
import { flavour } from '../../../view/palette';
import { createSheet, meshes } from '../../../view/stage/sheet';
import { t } from '../messages/look';
import { BRITTLE_PEANUTS, BRITTLE_SLABS } from './mesh';

const PEANUT = flavour(0xffedc4, 0xc79553);

/** By the hits left, from 1. */
const TOFFEES = [
  flavour(0xf2c47a, 0xa86a22),
  flavour(0xdc9c42, 0x874510),
  flavour(0xbd7022, 0x632b08),
];

const SHEET = createSheet(
  'over',
  TOFFEES.map((toffee, stage) =>
    meshes([BRITTLE_SLABS[stage], toffee], [BRITTLE_PEANUTS[stage], PEANUT]),
  ),
);

const CRACK: Sound = {
  name: 'crack',
  tones: () => [
    { pitch: 3200, to: 1400, length: 0.07, level: 0.5, wave: 'noise' },
    { pitch: 4600, delay: 0.05, length: 0.1, level: 0.25, wave: 'noise' },
    { pitch: note(4), to: note(-2), length: 0.06, level: 0.14, wave: 'triangle' },
  ],
  buzz: 22,
};

export const look: ElementLook = {
  sheets: [SHEET],
  modelsOf: (hits) => [SHEET.models[hits - 1]],
  clips: {},
  sounds: [CRACK],
  debris: (hits) => ({ colour: TOFFEES[hits - 1].tint, sound: CRACK }),
  advice: t.advice,
  lessons: { crack: t.lesson },
  help: { name: t.name, effect: t.effect, pieces: '3 1' },
  goal: {
    icon: { pieces: ['2'] },
    amount: t.amount,
    task: t.task,
  },
};
