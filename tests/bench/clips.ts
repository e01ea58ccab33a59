// How long a clip of about five seconds takes to make, how large it is, and whether a long one takes more memory.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { loadavg } from 'node:os';
import { withGame } from './served.js';

const RUSH = 'assets/sample.taffy.json';
const LEVEL = 'tests/fixtures/level-wins/40.taffy.json';
/** Each has its game, format, shape, and first and last move. */
const CLIPS = {
  'Rush, square video': [RUSH, 'Video', 'Square', 4, 4],
  'Rush, upright video': [RUSH, 'Video', 'Upright', 4, 4],
  'Rush, upright GIF': [RUSH, 'GIF', 'Upright', 4, 4],
  'level 40, upright video': [LEVEL, 'Video', 'Upright', 3, 3],
  'Rush, a long square video': [RUSH, 'Video', 'Square', 1, 12],
};
const ONLY = new RegExp(process.env.CLIPS ?? '');

/** In megabytes. Only Linux tells it this way. */
function memoryOf(process) {
  try {
    return /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${process}/status`, 'utf8'))[1] / 1000;
  } catch {
    return 0;
  }
}

await withGame(async (newPage) => {
  const rows = {};
  for (const [name, [game, format, shape, from, to]] of Object.entries(CLIPS)) {
    if (!ONLY.test(name)) continue;
    const page = await newPage(1280, 800, { musicVolume: 0.5, motion: 'reduced' });
    const browser = await page.context().browser().newBrowserCDPSession();
    const processes = async () => (await browser.send('SystemInfo.getProcessInfo')).processInfo;
    const sum = (list, figure) => list.reduce((total, each) => total + figure(each), 0);
    const button = (label) => page.getByRole('button', { name: label, exact: true });

    await page.goto(
      String(execFileSync(process.execPath, ['dist/cli/main.js', 'link', game])).trim(),
    );
    await button('Share').click();
    await button('Make a clip').click();
    for (const option of [format, shape, 'A range'])
      await page.getByRole('radio', { name: option }).check();
    for (const [end, move] of Object.entries({ From: from, to })) {
      await page.getByRole('spinbutton', { name: end }).fill(String(move));
      await page.keyboard.press('Tab');
    }
    await page.locator('.studio canvas').waitFor();
    const length = Number.parseFloat(await page.locator('.studio [role=status]').textContent());

    const [before, start] = [await processes(), performance.now()];
    let memory = 0;
    const watching = setInterval(() => {
      memory = Math.max(
        memory,
        sum(before, ({ id }) => memoryOf(id)),
      );
    }, 250);
    await page.getByRole('button', { name: /^Make the/ }).click();
    await button('Save').waitFor({ timeout: 600_000 });
    clearInterval(watching);
    const [after, end] = [await processes(), performance.now()];
    const [download] = await Promise.all([page.waitForEvent('download'), button('Save').click()]);
    const spent = (list) => sum(list, ({ cpuTime }) => cpuTime);
    rows[name] = {
      'length, s': length,
      'by the clock, s': Math.round((end - start) / 100) / 10,
      'processor, s': Math.round((spent(after) - spent(before)) * 10) / 10,
      'file, MB': Math.round(statSync(await download.path()).size / 1e5) / 10,
      'most memory, MB': Math.round(memory),
      load: Math.round(loadavg()[0] * 10) / 10,
    };
    await page.close();
  }
  console.table(rows);
});
