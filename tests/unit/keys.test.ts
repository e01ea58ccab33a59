import { expect, test } from 'vitest';
import { nameOfKey, repeats } from '../../src/page/widgets/key-name';

test.each([
  ['QWERTY with caps lock', 'R', 'KeyR', 'r'],
  ['QWERTZ', 'z', 'KeyY', 'z'],
  ['AZERTY', ',', 'KeyM', ','],
  ['Dvorak', ';', 'KeyZ', ';'],
  ['Turkish F', 'ı', 'KeyR', 'i'],
  ['Turkish F', 'İ', 'KeyS', 'i'],
  ['Turkish F', 'ü', 'KeyG', 'ü'],
  ['Turkish F', 'ç', 'KeyB', 'ç'],
  ['BÉPO', 'é', 'KeyW', 'é'],
  ['Czech', 'ř', 'Digit5', 'ř'],
  ['Russian', 'к', 'KeyR', 'r'],
  ['Russian', 'б', 'Comma', ','],
  ['Russian', 'ю', 'Period', '.'],
  ['Greek', 'ς', 'KeyW', 'w'],
  ['Hebrew', "'", 'KeyW', 'w'],
  ['Hebrew', 'ץ', 'Period', '.'],
  ['Arabic', 'لا', 'KeyB', 'b'],
  ['Arabic', '؟', 'Slash', '?'],
  ['Hindi', 'ी', 'KeyR', 'r'],
  ['Thai', 'ั', 'KeyY', 'y'],
  ['Korean', 'ㅗ', 'KeyH', 'h'],
])('on %s, "%s" at %s is "%s"', (_layout, key, code, name) => {
  expect(nameOfKey({ key, code })).toBe(name);
});

test('modifiers are named, except a Shift that only makes the sign', () => {
  expect(nameOfKey({ key: 'Я', code: 'KeyZ', ctrlKey: true, shiftKey: true })).toBe('mod+shift+z');
  expect(nameOfKey({ key: '.', code: 'Comma', shiftKey: true })).toBe('.');
  expect(nameOfKey({ key: 'ฦ', code: 'Slash', shiftKey: true })).toBe('?');
});

test('only steps repeat', () => {
  const names = [
    'r',
    'h',
    'm',
    'i',
    'c',
    'p',
    '?',
    'space',
    'escape',
    'mod+z',
    'y',
    'shift+arrowleft',
    '.',
  ];
  expect(names.filter(repeats)).toEqual(['mod+z', 'y', 'shift+arrowleft', '.']);
});
