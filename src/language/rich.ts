import type { Message } from './language';

/** Makes a part of a message, such as a link, from the text between its tags. */
export type Tag<Part> = (text: string) => Part;

/** Stands in for "<" in a value, so that a player's name can never be read as a tag. */
const NOT_A_TAG = '\u0000';

const restore = (text: string): string => text.replaceAll(NOT_A_TAG, '<');

/** For a message with tags, as in "Press <key>H</key>". It returns text and parts in turn. */
export const rich =
  (message: Message) =>
  <Part>(values: Record<string, unknown>): (string | Part)[] => {
    const safe = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' ? value.replaceAll('<', NOT_A_TAG) : value,
    ]);
    const pieces = message(Object.fromEntries(safe) as never).split(/(<\w+>[^<]*)<\/\w+>/);
    return pieces.filter(Boolean).map((piece) => {
      const [, tag, text] = /^<(\w+)>(.*)/s.exec(piece) ?? [];
      return tag ? (values[tag] as Tag<Part>)(restore(text)) : restore(piece);
    });
  };
