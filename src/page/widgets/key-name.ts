type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey'>;

/** Signs that stand for a shortcut's own. Turkish has two of the letter I. */
const ALIKE: Record<string, string> = {
  ' ': 'space',
  ı: 'i',
  İ: 'i',
  '؟': '?',
  '？': '?',
  '。': '.',
  '、': ',',
  '，': ',',
};

/** A letter or a vowel sign of another alphabet. A Latin one, such as ř or ğ, is no shortcut's label. */
const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

const PLACES: Record<string, string> = { Comma: ',', Period: '.' };

/** The sign on a key. Keyboards of other alphabets also show the letters of QWERTY, in their usual places. */
function signOf({ key, code, shiftKey }: KeyPress): string {
  // Hebrew has no letter on this key, and no Latin layout has an apostrophe there.
  const isOther = OTHER_SCRIPT.test(key) || (key === "'" && code === 'KeyW');
  if (!isOther) return ALIKE[key] ?? key;
  if (code === 'Slash' && shiftKey) return '?';
  return PLACES[code] ?? /^Key(.)$/.exec(code)?.[1] ?? key;
}

/** In lower case: `z`, `mod+z` (Ctrl or Cmd), `mod+shift+z`, `shift+arrowleft`, `?`. */
export function nameOfKey(press: KeyPress): string {
  const name = signOf(press).toLowerCase();
  const mod = press.ctrlKey || press.metaKey;
  // Shift is already part of a sign such as "?", and a capital letter is as good as a small one.
  const shift = press.shiftKey && (mod || name.length > 1);
  return `${mod ? 'mod+' : ''}${shift ? 'shift+' : ''}${name}`;
}

/** Holding a key is of use only for going through a game, step by step. */
export const repeats = (name: string): boolean => /(^|\+)(arrow\w+|[zyw.,])$/.test(name);
