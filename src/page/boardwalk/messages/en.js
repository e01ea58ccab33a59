// The English of this catalogue is in the level files. See src/page/level-words.ts.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../../../assets/levels/', import.meta.url);

export default function sections() {
  const levels = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')));
  const byName = (field) =>
    Object.fromEntries(
      levels
        .filter((level) => level[field])
        .map((level) => [level.name, level[field].replaceAll("'", '’')]),
    );
  return { names: byName('name'), intros: byName('intro') };
}
