import LANGUAGES from './languages.json' with { type: 'json' };

/** Each language by its own name. */
export const LANGUAGE_NAMES: Readonly<Record<string, string>> = LANGUAGES;

const baseOf = (tag: string): string => tag.toLowerCase().split('-')[0];

/** The first of a browser's languages that the game speaks, in whatever regional form. */
export function bestLanguage(wanted: readonly string[]): string {
  const tags = Object.keys(LANGUAGE_NAMES);
  const matches = wanted.map(
    (wish) =>
      tags.find((tag) => tag.toLowerCase() === wish.toLowerCase()) ??
      tags.find((tag) => baseOf(tag) === baseOf(wish)),
  );
  return matches.find(Boolean) ?? 'en';
}
