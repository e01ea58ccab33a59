import { t as common } from '../messages/common';
import type { KeySection } from './connected';
import { t } from './messages/pad';

/** The names are those printed on an Xbox pad, which are the same in every country. */
export const BUTTON_LIST: readonly KeySection[] = [
  {
    title: t.anywhere,
    rows: [
      ['← ↑ ↓ →', t.moveAbout],
      ['A', t.press],
      ['B', t.goBack],
      ['RS', t.scroll],
      ['Start', t.menu],
      ['Select', t.thisList],
    ],
  },
  {
    title: t.inGame,
    rows: [
      ['A+→', t.swap],
      ['X', t.tools],
      ['Y', common.hint],
      ['LB', common.undo],
      ['RB', common.redo],
    ],
  },
  {
    title: t.inReplay,
    rows: [
      ['X', t.playOrPause],
      ['LB RB', t.stepMove],
      ['LT RT', t.stepWave],
    ],
  },
  {
    title: t.inWorkshop,
    rows: [
      ['A A+→', t.paint],
      ['LT RT', t.brushes],
      ['Y', t.test],
    ],
  },
];
