// What a first visit fetches. The test of the budget and the benchmark count alike.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** A first visit has lessons and music, both of which are fetched. */
export const NEWCOMER = { taught: false, lessons: true, musicVolume: 0.5 };

/** The ways from the title to a first board. */
export const FIRST_BOARDS = {
  Rush: (page) => page.getByRole('link', { name: 'Rush' }).click(),
  async 'level 1'(page) {
    await page.getByRole('button', { name: /^Play/ }).click();
    await page.getByRole('button', { name: 'Start' }).click();
  },
};

/** Every file from the title, with all its pictures, up to a board at rest whose music has come. */
export async function fetchedUntil(page, goToBoard) {
  // Browsers fetch these two for themselves, unseen by the page.
  const [, icon] = /rel="icon" href="\.(.*?)"/.exec(readFileSync('dist/page/index.html', 'utf8'));
  const fetched = new Set([icon, '/manifest.webmanifest']);
  page.on('request', (request) =>
    fetched.add(new URL(request.url()).pathname.replace(/\/$/, '/index.html')),
  );
  const music = page.waitForResponse(/assets\/track-/, { timeout: 0 });
  await page.goto('#/');
  await page.getByRole('list', { name: 'Your pier' }).waitFor();
  await goToBoard(page);
  await page.locator('[role=grid][aria-busy=false]').waitFor();
  await music;
  const paths = [...fetched];
  const sizes = paths.map((path) => gzipSync(readFileSync(`dist/page${path}`)).length);
  return { paths, bytes: sizes.reduce((sum, size) => sum + size) };
}
