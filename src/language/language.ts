import { signal } from '@preact/signals-core';

/** A compiled message. Its real type, with its parameters, is generated from the English. */
export type Message = (values: never) => string;

/** A message without parameters. Keep it uncalled until it is shown, so that it follows the language. */
export type Words = () => string;

export interface Language {
  readonly tag: string;
  /** For numbers, dates and lists. */
  readonly locale: string;
  readonly sections: Readonly<Record<string, Readonly<Record<string, Message>> | undefined>>;
}

/** Its messages come with the code that uses them. */
export const ENGLISH: Language = { tag: 'en', locale: 'en-GB', sections: {} };

/** Only the page changes it. It is a signal, so whatever has shown a message is drawn again. */
export const spoken = signal(ENGLISH);

let englishOnly = false;

export const language = (): Language => (englishOnly ? ENGLISH : spoken.value);

/** For what is English in every language: files, links and the inspector. */
export function inEnglish<T>(say: () => T): T {
  const before = englishOnly;
  englishOnly = true;
  try {
    return say();
  } finally {
    englishOnly = before;
  }
}

/** One section of a catalogue. Each of its messages looks for a translation when it is called. */
export function section(name: string, english: Record<string, Message>): Record<string, Message> {
  const entries = Object.entries(english).map(([key, message]) => [
    key,
    (values: never) => (language().sections[name]?.[key] ?? message)(values),
  ]);
  return Object.fromEntries(entries);
}
