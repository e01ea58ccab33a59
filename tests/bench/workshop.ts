// How soon a stroke gets its first estimate, and how long painting holds up the page while the bots play.
import { withGame } from './served.js';

const STROKES = 10;

await withGame(async (newPage) => {
  const rows = {};
  for (const number of [1, 20, 37, 40]) {
    const page = await newPage(390, 844);
    await page.goto(`#/workshop/bench?remix=${number}`);
    await page.locator('[aria-label=Verdict][aria-busy=false]').waitFor();
    await page.locator('.palette label:last-child canvas').waitFor();
    await page.getByRole('radio', { name: 'Double syrup' }).check();
    await page.evaluate(() => {
      const verdict = document.querySelector('[aria-label=Verdict]');
      window.strokes = [];
      addEventListener('pointerdown', ({ timeStamp }) => {
        const stroke = {};
        window.strokes.push(stroke);
        requestAnimationFrame(() =>
          setTimeout(() => Object.assign(stroke, { shown: performance.now() - timeStamp })),
        );
      });
      addEventListener(
        'pointerup',
        ({ timeStamp }) => Object.assign(window.strokes.at(-1), { ended: timeStamp }),
        true,
      );
      new MutationObserver(() => {
        const stroke = window.strokes.at(-1);
        if (verdict.ariaBusy === 'false' && stroke?.ended)
          stroke.estimate ??= performance.now() - stroke.ended;
      }).observe(verdict, { attributes: true });
    });
    const cells = page.locator('[role=gridcell][aria-label$="any taffy"]');
    for (let stroke = 0; stroke < STROKES; stroke++) {
      // The bots are still busy with the last draft.
      await cells.first().click({ delay: 60 });
      await page.waitForFunction((index) => window.strokes[index]?.estimate, stroke, {
        polling: 100,
      });
    }
    const strokes = await page.evaluate(() => window.strokes);
    const spread = (key) => {
      const sorted = strokes.map((stroke) => Math.round(stroke[key])).sort((a, b) => a - b);
      return `${sorted[STROKES / 2]} (${sorted.at(-1)})`;
    };
    rows[`level ${number}`] = {
      'stroke on screen, ms': spread('shown'),
      'first estimate, ms': spread('estimate'),
    };
    await page.close();
  }
  console.log('Medians, with the worst in brackets');
  console.table(rows);
});
