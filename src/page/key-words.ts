import type { Words } from '../language/language';
import { t } from './messages/key-words';

/** The keys that have a word on them, and not a character. */
const KEY_NAMES: Partial<Record<string, Words>> = {
  Arrows: t.arrows,
  Arrow: t.arrow,
  Enter: t.enter,
  Space: t.space,
  Shift: t.shift,
  Ctrl: t.ctrl,
  Alt: t.alt,
  Click: t.click,
  Esc: t.esc,
  Left: t.left,
  Right: t.right,
  Up: t.up,
  Down: t.down,
  Home: t.home,
  End: t.end,
};

/** Keys such as "Shift+Left", as the player’s keyboard names them. */
export const chordName = (chord: string): string =>
  chord.replace(/\w+/g, (key) => KEY_NAMES[key]?.() ?? key);
