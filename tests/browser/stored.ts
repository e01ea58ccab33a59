import { readFileSync } from 'node:fs';
import { gamesOf } from '../../src/storage/games/merge';
import { atRest, button, expect } from './helpers';

export const FROZEN = 'tests/fixtures/frozen/v1';
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Zen, its answer, Blitz, a level and a daily game. */
export const CHALLENGES = readJson('tests/fixtures/frozen/v2/challenges.json');

export const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
export const cards = (page) =>
  page.getByRole('listitem').filter({ has: page.getByRole('button', { name: 'Delete' }) });

/** The first release's database as `{ files, summaries }`, each by id. With `rows`, those are written first. */
export function firstDatabase(page, rows = {}) {
  return page.evaluate(async (rows) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const opening = indexedDB.open('taffy-tangle', 1);
    opening.onupgradeneeded = () =>
      ['files', 'summaries'].map((name) => opening.result.createObjectStore(name));
    const connection = await done(opening);
    const all = {};
    for (const name of ['files', 'summaries']) {
      const store = connection.transaction(name, 'readwrite').objectStore(name);
      for (const [id, value] of Object.entries(rows[name] ?? {})) store.put(value, id);
      const [ids, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      all[name] = Object.fromEntries(ids.map((id, index) => [id, values[index]]));
    }
    connection.close();
    return all;
  }, rows);
}

/** Every store of the game's database, as pairs of key and value. */
export const database = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const connection = await done(indexedDB.open('taffy-tangle-2'));
    const transaction = connection.transaction(connection.objectStoreNames);
    const all = {};
    for (const name of connection.objectStoreNames) {
      const store = transaction.objectStore(name);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      all[name] = keys.map((key, index) => [key, values[index]]);
    }
    connection.close();
    return all;
  });

/** The saves of each row, with the journal's moves added. */
export async function storedRows(page) {
  const { saves, journal } = await database(page);
  const rows = new Map(saves.filter(([, value]) => Array.isArray(value)));
  for (const [[row], { index, action, thinkMs, checksum, writer, changed }] of journal) {
    const { file } = Object.assign(rows.get(row)[index], { writer, changed });
    file.times = [...(file.times ?? file.moves.map(() => null)), thinkMs];
    Object.assign(file, { checksum, position: { line: 0, after: file.moves.push(action) } });
  }
  return rows;
}

/** The file of each stored game. */
export const storedGames = async (page) =>
  [...(await storedRows(page)).values()].flatMap(gamesOf).map(({ file }) => file);

/** The stored values of a collection, by key. */
export const storedEntries = async (page, name) =>
  Object.fromEntries(
    (await database(page)).entries.flatMap(([[collection, key], value]) =>
      collection === name ? [[key, value]] : [],
    ),
  );

export function chooseFile(page, contents, label = 'Open replay') {
  const buffer = Buffer.isBuffer(contents) ? contents : Buffer.from(JSON.stringify(contents));
  return page
    .getByLabel(label)
    .setInputFiles({ name: 'any name.txt', mimeType: 'text/plain', buffer });
}

/** Opens a game file in the viewer. */
export async function view(page, contents) {
  await page.goto('#/replays');
  await chooseFile(page, contents);
  await expect(timeline(page)).toBeVisible();
  await atRest(page);
}

export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** The player has won the first so many levels, in the first release. */
export function haveWon(page, count, stars = 3) {
  const win = { stars, score: 3000, assisted: false };
  const won = Object.fromEntries(Array.from({ length: count }, (_, index) => [index + 1, win]));
  return page.addInitScript(
    (json) => {
      if (location.protocol === 'http:') localStorage['taffy-tangle/levels'] ??= json;
    },
    JSON.stringify({ version: 1, won }),
  );
}
