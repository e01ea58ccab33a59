import type { Level } from '../game/level';
import { language } from '../language/language';
import { puzzleName } from './puzzle-words';

type Named = Pick<Level, 'number' | 'name' | 'puzzle'>;

/** A level carries its own English, so only the other languages are looked up, by the English name. */
function translated(section: 'names' | 'intros', { number, name }: Named): string | undefined {
  const messages = language().sections[`page/boardwalk/${section}`];
  if (number === null || !messages || !Object.hasOwn(messages, name)) return undefined;
  return messages[name](undefined as never);
}

/** A Boardwalk level's or a bundled puzzle's name in the player's language, and any other level's as it was typed. */
export const levelName = (level: Named): string =>
  level.puzzle ? puzzleName(level.name) : (translated('names', level) ?? level.name);

export const levelIntro = (level: Named & Pick<Level, 'intro'>): string =>
  level.intro && (translated('intros', level) ?? level.intro);
