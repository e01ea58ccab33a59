import type { JSX } from 'preact';
import { type KeySection, padButtons } from '../../page/gamepad/connected';
import { chordName } from '../../page/key-words';
import { t as common } from '../../page/messages/common';
import { t } from './messages/keys';

/** Keys are separated by spaces. */
const SECTIONS: KeySection[] = [
  {
    title: t.onBoard,
    rows: [
      ['Arrows', t.moveAbout],
      ['Enter Space', t.select],
      ['Shift+Arrow', t.push],
      ['Esc', t.deselect],
    ],
  },
  {
    title: t.inGame,
    rows: [
      ['H', common.hint],
      ['1 2 3', t.tools],
      ['Z Ctrl+Z', common.undo],
      ['Y Ctrl+Y', common.redo],
      ['R', t.newBoard],
      ['M', common.menu],
      ['?', t.thisList],
    ],
  },
  {
    title: t.inPuzzle,
    rows: [
      ['Q', t.wentWrong],
      ['R', t.restart],
    ],
  },
  {
    title: t.inReplay,
    rows: [
      ['Space', t.playOrPause],
      ['Left Right', t.stepMove],
      ['Shift+Left Shift+Right', t.stepWave],
      ['Up Down', t.fork],
      ['Home End', t.startEnd],
    ],
  },
  {
    title: t.inWorkshop,
    rows: [
      ['Enter Shift+Arrow', t.paint],
      ['D F E P', t.paintTools],
      [', .', t.brushes],
      ['M', t.mirror],
      ['T', t.test],
    ],
  },
  {
    title: t.inInspector,
    rows: [
      ['I', t.openOrClose],
      ['. ,', t.step],
      ['W', t.nextWave],
      ['C B', t.goOn],
      ['L', t.layers],
      ['P Alt+Click', t.pick],
    ],
  },
];

export function KeyList(): JSX.Element {
  return (
    <div class="key-list">
      {[...padButtons.value, ...SECTIONS].map(({ title, rows }) => (
        <section key={title()}>
          <h3>{title()}</h3>
          <dl>
            {rows.map(([keys, effect]) => (
              <div key={keys}>
                <dt>{effect()}</dt>
                <dd>
                  {keys.split(' ').map((key) => (
                    <kbd key={key}>{chordName(key)}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
