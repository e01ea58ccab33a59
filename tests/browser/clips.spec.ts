import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { decodeGif, decodeVideo } from './decode';
import {
  button,
  expect,
  expectColoursToMatchNames,
  open,
  playMoves,
  rowsOf,
  STILL,
  test,
} from './helpers';
import { readJson, timeline, view } from './stored';

test.use(STILL);

const studio = (page) => page.getByRole('dialog', { name: 'Make a clip' });
const option = (page, name) => page.getByRole('radio', { name, exact: true });
const standing = (page) => studio(page).getByRole('status');
const promisedSeconds = async (page) => Number.parseFloat(await standing(page).textContent());

async function save(page) {
  await button(page, 'Save').waitFor({ timeout: 150_000 });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save').click(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

function expectMotion({ frames }) {
  const differs = (a, b) => a.filter((value, at) => Math.abs(value - b[at]) > 60).length > 30;
  const changes = frames.slice(1).filter((frame, index) => differs(frame, frames[index]));
  expect(changes.length).toBeGreaterThanOrEqual(3);
  // A frame without its pieces would be the dark tray here.
  for (const frame of frames) {
    const middle = frame.filter((_, at) => at % 4 < 3 && Math.abs((at >> 2) - 45.5 * 90) < 20 * 90);
    const onBoard = middle.filter((_, at) => Math.abs((Math.floor(at / 3) % 90) - 45) < 25);
    expect(onBoard.filter((value) => value > 180).length / onBoard.length).toBeGreaterThan(0.1);
  }
}

test('the best move becomes a video with sound, even if the context is lost on the way', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (kind === 'webgl2') window.latestContext = context;
      return context;
    };
  });
  await open(page, '#/play/classic?seed=7&target=none');
  await playMoves(page, 2);
  const rows = await rowsOf(page);
  await button(page, 'Menu').click();
  await button(page, 'Finish game').click();
  await page.getByRole('button', { name: /make a clip of the best move/ }).click();
  await page.getByRole('spinbutton', { name: 'Move' }).fill('1');
  await page.keyboard.press('Tab');
  const seconds = await promisedSeconds(page);

  await button(page, 'Make the video').click();
  await page.waitForFunction(() => document.querySelector('.studio progress')?.value > 0.2);
  await page.evaluate(() => window.latestContext.getExtension('WEBGL_lose_context').loseContext());
  const { name, bytes } = await save(page);
  expect(name).toMatch(/^classic-7-move-1\.(mp4|webm)$/);
  expect(bytes.length / seconds).toBeLessThan(8e6 / 5);
  const video = await page.evaluate(decodeVideo, bytes.toString('base64'));
  expect(video.size).toEqual([720, 720]);
  expect(Math.abs(video.seconds - seconds)).toBeLessThan(0.15);
  expect(Math.abs(video.sound.seconds - seconds)).toBeLessThan(0.15);
  // The player has sound off and motion reduced, which is no reason to keep them from a clip.
  expect(video.sound.peak).toBeGreaterThan(0.1);
  expect(video.sound.begins).toBeCloseTo(0.52, 1);
  expectMotion(video);
  await expect(page.getByLabel('Your video')).toHaveJSProperty('readyState', 4);
  await expect(page.getByLabel('Your video')).toHaveJSProperty('played.length', 0);

  await button(page, 'Close').click();
  await expect(page.getByRole('region', { name: 'Results' })).toBeVisible();
  expect(await rowsOf(page)).toEqual(rows);
});

test('without a video encoder the viewer makes a GIF and a picture, and its board is left as it was', async ({
  page,
}) => {
  await page.addInitScript(() => {
    delete window.VideoEncoder;
    Object.defineProperty(window, 'isSecureContext', { value: false });
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { sharedType: files[0].type });
  });
  await view(page, readJson('assets/sample.taffy.json'));
  await timeline(page).fill('1');
  const rows = await rowsOf(page);
  await button(page, 'Share').click();
  await button(page, 'Make a clip').click();
  await expect(studio(page)).toContainText('only on a secure (https) page');
  await expect(option(page, 'Video')).toHaveCount(0);

  await option(page, 'Whole game').check();
  await expect(standing(page)).toContainText('A GIF can last 30 seconds, and this is longer');
  await page.getByRole('button', { name: /^Speed it up/ }).click();
  // The second click must not reach Cancel, which has taken the button's place.
  const { width: across } = await button(page, 'Make the GIF').boundingBox();
  await button(page, 'Make the GIF').dblclick({ position: { x: across - 30, y: 20 } });
  await button(page, 'Cancel').click();

  await option(page, 'One move').check();
  await page.getByLabel('Speed of the clip').selectOption('1×');
  await option(page, 'Upright').check();
  const seconds = await promisedSeconds(page);
  await button(page, 'Make the GIF').click();
  const { name, bytes } = await save(page);
  expect(name).toBe('a-bot-s-rush-move-1.gif');
  expect(bytes.length / seconds).toBeLessThan(8e6 / 5);
  const gif = await page.evaluate(decodeGif, bytes.toString('base64'));
  expect(gif.size).toEqual([450, 800]);
  expect(Math.abs(gif.seconds - seconds)).toBeLessThan(0.11);
  expect(gif.count / gif.seconds).toBeCloseTo(20);
  expectMotion(gif);
  await expect(page.getByAltText('Your GIF')).toHaveCount(0);
  await studio(page).getByRole('button', { name: 'Play' }).click();
  await expect(page.getByAltText('Your GIF')).toHaveJSProperty('naturalWidth', 450);

  await option(page, 'Square').check();
  await option(page, 'Picture').check();
  await button(page, 'Make the picture').click();
  const { width, height, data } = PNG.sync.read((await save(page)).bytes);
  expect([width, height]).toEqual([1080, 1080]);
  // The cream card lies over the board.
  expect([...data.subarray(4 * (640 * width + 260)).slice(0, 4)]).toEqual([255, 250, 240, 255]);
  await option(page, 'Upright').check();
  await button(page, 'Make the picture').click();
  await page.evaluate(() => {
    window.saves = 0;
    const { click } = HTMLAnchorElement.prototype;
    HTMLAnchorElement.prototype.click = function () {
      window.saves++;
      click.call(this);
    };
  });
  await button(page, 'Save').dblclick();
  expect(await page.evaluate(() => window.saves)).toBe(1);
  await studio(page).getByRole('button', { name: 'Share' }).click();
  expect(await page.evaluate(() => window.sharedType)).toBe('image/png');

  await option(page, 'GIF').check();
  await button(page, 'Make the GIF').click();
  await page.evaluate(() => history.back());
  await expect(studio(page)).toBeHidden();
  expect(await rowsOf(page)).toEqual(rows);
  await expectColoursToMatchNames(page);
});

test('a clip is of the move in question, and says so if WebGL is gone until it is back', async ({
  page,
}) => {
  await view(page, readJson('assets/sample.taffy.json'));
  await timeline(page).fill('3');
  // This is how a review leaves the viewer: before move 3, with that move in question.
  await page.waitForFunction(() => history.state?.place?.after === 3);
  await page.evaluate(() =>
    history.replaceState({ ...history.state, place: { ...history.state.place, before: true } }, ''),
  );
  await page.reload();
  await expect(timeline(page)).toHaveValue('2');
  await button(page, 'Share').click();
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === 'webgl2' && !window.isBack ? null : getContext.call(this, kind, ...rest);
    };
  });
  await button(page, 'Make a clip').click();
  await expect(page.getByRole('spinbutton', { name: 'Move' })).toHaveValue('3');

  await option(page, 'Picture').check();
  await button(page, 'Make the picture').click();
  await expect(standing(page)).toContainText('The browser has stopped offering WebGL');
  await page.evaluate(() => Object.assign(window, { isBack: true }).isBack);
  await button(page, 'Make the picture').click();
  await expect(standing(page)).toContainText('Your picture is ready');
});
