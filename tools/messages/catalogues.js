// Finds and reads the catalogues. One is a folder named `messages`, with a file for each language.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(ROOT, path), 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new Error(`${path}: ${error.message}`);
  }
}

export const exists = (path) => existsSync(join(ROOT, path));

export const translatedTags = () =>
  Object.keys(readJson('src/language/languages.json')).filter((tag) => tag !== 'en');

/** Every path under a folder, from the project's root. */
export const pathsIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .sort();

/** Where the English is written elsewhere, as a level's name is, `en.js` fetches it from there. */
export async function readCatalogue(folder) {
  const isDerived = exists(`${folder}/en.js`);
  const english = isDerived
    ? (await import(pathToFileURL(join(ROOT, folder, 'en.js')).href)).default()
    : readJson(`${folder}/en.json`);
  const translations = translatedTags().map((tag) => [
    tag,
    exists(`${folder}/${tag}.json`) ? readJson(`${folder}/${tag}.json`) : {},
  ]);
  return { folder, isDerived, english, translations: Object.fromEntries(translations) };
}

export const readCatalogues = () =>
  Promise.all(
    pathsIn('src')
      .filter((path) => /\/messages\/en\.(js|json)$/.test(path))
      .map((path) => readCatalogue(path.slice(0, path.lastIndexOf('/')))),
  );
