import { atRest, button, expect, open, playMoves, rowsOf, STILL, speak, test } from './helpers';

test.use(STILL);

const languageFiles = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /assets\/(es|fr|de|pt-BR)-/.exec(name)?.[1] ?? []),
  );

async function choose(page, label) {
  await page.getByRole('dialog').getByRole('combobox').selectOption({ label });
}

test.describe('in a Portuguese browser', () => {
  test.use({ locale: 'pt-PT' });

  test('the game starts in Portuguese, fetches no other language, and remembers another choice', async ({
    page,
  }) => {
    await page.goto('#/');
    await button(page, 'Jogar').waitFor();
    await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
    expect(await languageFiles(page)).toEqual(['pt-BR']);

    await button(page, 'Ajustes').click();
    await choose(page, 'English');
    await page.getByRole('dialog', { name: 'Settings' }).waitFor();
    await page.reload();
    await button(page, 'Play').waitFor();
    expect(await languageFiles(page)).toEqual([]);
  });
});

test('a change of language keeps the game and the focus, and reaches a second tab', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto('#/');
  await open(page, '#/play/rush?seed=7');
  await playMoves(page, 1);
  const rows = await rowsOf(page);
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('combobox', { name: 'Language' }).focus();
  await choose(page, 'Deutsch');
  await expect(page.getByRole('combobox', { name: 'Sprache' })).toBeFocused();
  await button(other, 'Optionen').waitFor();

  await choose(page, 'Wie im Browser');
  await page.getByRole('combobox', { name: 'Language' }).waitFor();
  await atRest(page);
  expect(await rowsOf(page)).toEqual(rows);
});

test('a language that cannot be fetched leaves the game in English, and says so', async ({
  page,
}) => {
  await page.route('**/assets/fr-*', (route) => route.abort());
  await page.goto('#/');
  await button(page, 'Settings').click();
  await choose(page, 'Français');
  await expect(page.getByText('That language did not load')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('a remix and the sample replay are named in the player’s language', async ({ page }) => {
  await page.goto('#/replays');
  await speak(page, 'es');
  await page.getByRole('link', { name: 'Ver el ejemplo' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('de un bot');
  await page.goto('#/workshop/mine?remix=40');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^El faro remix$/i);
});
