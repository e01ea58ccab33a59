// The production page in Chromium: what it loads, and what its frames and clicks cost.
import { playGame } from '../../src/bot/bots';
import { makeMove } from '../../src/game/cell-names';
import { createSetup } from '../../src/game/setup';
import { BOARDWALK } from '../../src/replay/formats/boardwalk';
import { writeSetup } from '../../src/replay/formats/write-file';
import { FIRST_BOARDS, fetchedUntil, NEWCOMER } from '../browser/first-load';
import { buildFirstRelease } from '../browser/first-release';
import { installProbe, setHidden } from '../browser/probe';
import { withGame } from './served.js';

const atRest = (page) => page.locator('[role=grid][aria-busy=false]').waitFor();
const percentile = (values, percent) =>
  values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor((values.length * percent) / 100))
  ];
const round = (value) => Math.round(value * 10) / 10;

function botGame(choices, count) {
  const setup = createSetup(choices);
  const moves = playGame(setup, 'greedy', count).moves.map((move) => makeMove(setup.rules, move));
  return { game: writeSetup(setup), moves };
}

function rainbows() {
  const { board } = writeSetup(createSetup({ mode: 'rush', seed: 'bench' }));
  const row = board[3].split(' ').with(3, '*').with(4, '*').join(' ');
  return { game: { mode: 'rush', board: board.with(3, row) }, moves: ['d4-e4'], times: 5 };
}

const SCENES = {
  'Rush, 25 moves': botGame({ mode: 'rush', seed: 'bench' }, 25),
  'rainbow with rainbow, 5 times': rainbows(),
  'level 40, 12 moves': botGame({ mode: 'rush', seed: 'bench', level: BOARDWALK[39] }, 12),
  'level 80, 12 moves': botGame({ mode: 'rush', seed: 'bench', level: BOARDWALK[79] }, 12),
  'level 40 in meshes, 3 moves': {
    ...botGame({ mode: 'rush', seed: 'bench', level: BOARDWALK[39] }, 3),
    quality: 'high',
  },
  'level 80 in meshes, 3 moves': {
    ...botGame({ mode: 'rush', seed: 'bench', level: BOARDWALK[79] }, 3),
    quality: 'high',
  },
};

async function measure(newPage, { game, moves, times = 1, quality = 'auto' }) {
  const page = await newPage(1280, 800, { quality, idleHints: false });
  await page.addInitScript(installProbe);
  await page.goto('#/replays');
  const buffer = Buffer.from(JSON.stringify(game));
  await page
    .getByLabel('Open replay')
    .setInputFiles({ name: 'game', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.getByRole('button', { name: 'Undo' }).waitFor();
  await page.keyboard.press('Escape');
  await atRest(page);
  // A player looks at a new board before moving.
  await page.waitForTimeout(500);
  const box = await page.getByRole('grid').boundingBox();
  const side = box.height / (await page.getByRole('row').count());
  const read = () => page.evaluate(() => window.probe);
  const start = await read();

  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  const spans = [];
  for (let time = 0; time < times; time++) {
    for (const move of moves) {
      for (const [letter, ...digits] of move.split('-')) {
        await page.mouse.click(
          box.x + (letter.charCodeAt(0) - 96.5) * side,
          box.y + (digits.join('') - 0.5) * side,
        );
      }
      // Asked once, so that the measuring does not compete with the frames.
      spans.push(
        await page.evaluate(
          () =>
            new Promise((resolve) => {
              const [grid, from] = [
                document.querySelector('[role=grid]'),
                window.probe.frames.length,
              ];
              const check = () =>
                grid.ariaBusy === 'false' && resolve(window.probe.frames.slice(from));
              new MutationObserver(check).observe(grid, { attributes: true });
              check();
            }),
        ),
      );
    }
    if (time + 1 < times) await page.keyboard.press('z').then(() => atRest(page));
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const callbacks = traceEvents.flatMap(({ name, tdur }) =>
    name === 'FireAnimationFrame' && tdur ? tdur / 1000 : [],
  );
  const clicks = traceEvents.flatMap(({ name, args, tdur }) =>
    name === 'EventDispatch' && args.data.type === 'pointerup' ? tdur / 1000 : [],
  );
  const end = await read();
  const frames = spans.flat();
  // The shortest callbacks in the trace are the probe's own.
  const onCpu = callbacks.sort((a, b) => b - a).slice(0, end.frames.length - start.frames.length);
  const seconds = spans.reduce(
    (sum, span) => sum + (span.length > 1 ? span.at(-1).start - span[0].start : 0) / 1000,
    0,
  );
  const releases = end.inputs.slice(start.inputs.length).filter(({ type }) => type === 'pointerup');
  await page.close();
  return {
    'frames/s': round((frames.length - spans.length) / seconds),
    'CPU p95, ms': round(percentile(onCpu, 95)),
    'wall p95, ms': round(
      percentile(
        frames.map(({ script }) => script),
        95,
      ),
    ),
    'most draw calls': Math.max(
      ...end.frames.slice(start.frames.length).map(({ drawCalls }) => drawCalls),
    ),
    'shaders compiled': end.shadersCompiled - start.shadersCompiled,
    'answered next frame': `${releases.filter(({ answered }) => answered).length}/${releases.length}`,
    'slowest click, CPU ms': round(Math.max(...clicks)),
    'slowest click, wall ms': round(Math.max(...releases.map(({ script }) => script))),
  };
}

async function idle(newPage) {
  const page = await newPage(1280, 800);
  await page.addInitScript(installProbe);
  const watch = async (label) => {
    const count = () => page.evaluate(() => [probe.frames.length, probe.timers + probe.intervals]);
    const [frames, timers] = await count();
    await page.waitForTimeout(5000);
    const later = await count();
    console.log(`${label}, in 5 s: ${later[0] - frames} frames, ${later[1] - timers} timers set`);
  };
  await page.goto('#/play/rush?seed=bench');
  await atRest(page);
  // The idle hint comes once, after six seconds.
  await page.waitForTimeout(9000);
  await watch('At rest');
  await page.keyboard.press('r');
  await page.evaluate(setHidden, true);
  await page.waitForTimeout(1000);
  await watch('Hidden in mid-animation');
  console.log(`Repeating timers ever set: ${await page.evaluate(() => probe.intervals)}`);
  await page.close();
}

const rows = {};
await withGame(async (newPage) => {
  rows['level 40, in the first release'] = await measure(newPage, SCENES['level 40, 12 moves']);
}, buildFirstRelease());
await withGame(async (newPage) => {
  for (const [name, goToBoard] of Object.entries(FIRST_BOARDS)) {
    const page = await newPage(1280, 800, NEWCOMER);
    const { paths, bytes } = await fetchedUntil(page, goToBoard);
    console.log(
      `From the title to ${name}: ${paths.length} files, ${round(bytes / 1000)} kB gzipped`,
    );
    await page.close();
  }
  for (const [name, scene] of Object.entries(SCENES)) rows[name] = await measure(newPage, scene);
  console.table(rows);
  await idle(newPage);
});
