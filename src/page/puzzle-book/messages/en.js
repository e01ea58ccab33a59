// The English of the puzzle book is in its own files. Each text is the key of its translations.
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../../../assets/puzzles/', import.meta.url);

export default function sections() {
  const texts = readdirSync(FOLDER)
    .filter((file) => /^\d.*\.json$/.test(file))
    .map((file) => JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')))
    .flatMap(({ name, about, puzzles }) => [
      name,
      about,
      ...puzzles.flatMap(({ level }) => [level.name, level.intro]),
    ]);
  return { words: Object.fromEntries(texts.filter(Boolean).map((text) => [text, text])) };
}
