import type { JSX } from 'preact';

/** Keys are separated by spaces. */
const SECTIONS: Record<string, [keys: string, effect: string][]> = {
  'On the board': [
    ['Arrows', 'Move about'],
    ['Enter Space', 'Select, or swap with the selected'],
    ['Shift+Arrow', 'Push a taffy that way'],
    ['Esc', 'Deselect, or skip a bonus'],
  ],
  'In a game': [
    ['H', 'Hint'],
    ['1 2 3', 'Hammer, slip, stir'],
    ['Z Ctrl+Z', 'Undo'],
    ['Y Ctrl+Y', 'Redo'],
    ['R', 'New board'],
    ['M', 'Menu'],
    ['?', 'This list'],
  ],
  'In a puzzle': [
    ['Q', 'Where did I go wrong?'],
    ['R', 'Restart'],
  ],
  'In a replay': [
    ['Space', 'Play or pause'],
    ['Left Right', 'Step by a move'],
    ['Shift+Left Shift+Right', 'Step by a wave'],
    ['Up Down', 'Choose at a fork'],
    ['Home End', 'Start, end'],
  ],
  'In the Workshop': [
    ['Enter Shift+Arrow', 'Paint a cell, or on to the next'],
    ['D F E P', 'Draw, fill, erase, pick'],
    [', .', 'Last brush, next brush'],
    ['M', 'Mirror'],
    ['T', 'Test'],
  ],
  'In the inspector': [
    ['I', 'Open or close it'],
    ['. ,', 'Step, step back'],
    ['W', 'Next wave'],
    ['C B', 'Continue, backwards'],
    ['L', 'Layers'],
    ['P Alt+Click', 'Pick a taffy'],
  ],
};

export function KeyList(): JSX.Element {
  return (
    <div class="key-list">
      {Object.entries(SECTIONS).map(([title, rows]) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl>
            {rows.map(([keys, effect]) => (
              <div key={effect}>
                <dt>{effect}</dt>
                <dd>
                  {keys.split(' ').map((key) => (
                    <kbd key={key}>{key}</kbd>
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
