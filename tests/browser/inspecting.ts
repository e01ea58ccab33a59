import { atRest, button, expect } from './helpers';
import { readJson, view } from './stored';

/** Its first move has 19 steps: a striped taffy fires along a row of syrup, for 90 points. */
export const TOUR = readJson('assets/tour.taffy.json');

export const panel = (page) => page.getByRole('region', { name: 'Inspector' });
export const nextSystem = (page) => page.locator('[aria-current=step]');
export const notice = (page) => panel(page).locator('mark');
export const steps = (page) => page.getByRole('slider', { name: 'Steps' });
export const list = (page, name) => page.getByRole('list', { name, exact: true });
export const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** Opens a game in the viewer with the inspector, and steps until a system is next. */
export async function inspectBefore(page, system, game = TOUR) {
  await view(page, game);
  await button(page, 'Inspect').click();
  await expect(nextSystem(page)).toHaveText('input');
  while ((await nextSystem(page).textContent()) !== system) await button(page, 'Step').click();
  await atRest(page);
}
