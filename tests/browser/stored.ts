import { readFileSync } from 'node:fs';
import { atRest, button, expect } from './helpers';

export const FROZEN = 'tests/fixtures/frozen/v1';
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

export const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
export const cards = (page) =>
  page.getByRole('listitem').filter({ has: page.getByRole('button', { name: 'Delete' }) });

/** The browser's database as `{ files, summaries }`, each by id. With `rows`, those are written first. */
export function database(page, rows = {}) {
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

export const storedGames = async (page) =>
  Object.values((await database(page)).files).map((text) => JSON.parse(text));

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
