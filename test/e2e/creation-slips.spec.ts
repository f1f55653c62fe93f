import { expectOnSheet, pagesOf } from './support/pages.ts';
import { expect, test } from './support/player.ts';

test('a pair that disagrees, and 110 keyed without 100+, are asked about', async ({ player, page }) => {
  const pages = pagesOf(player);
  await page.getByLabel('Name').fill('Berra');
  await player.tap('Copy a paper sheet');
  await pages.turn('Runes');
  await pages.keyIn({ Fertility: 85, Death: 30 });
  await pages.turn('Runes');
  await expect(player.card.getByRole('alert')).toContainText('make 115, not 100. Death would be 15%.');
  await pages.turn('Passions', 'Save it anyway');
  await pages.turn('Homeland, occupation and cult');
  await pages.turn('Skills');
  await pages.box('Scan').tap();
  await pages.key(110);
  await pages.turn('Skills', 'Finish now');
  await expect(player.card.getByRole('alert')).toContainText('Scan 11% is below its base');
  await player.look('copying-doubt');
  await pages.keyIn({ Scan: 110 });
  // The stray 0 is in the next box, and the pad is taken there.
  await pages.turn('Skills', 'Finish now');
  await player.tap('Erase');
  await player.tap('Finish now');
  await expectOnSheet(player, { Scan: 110, Fertility: 85, Death: 15 });
});

test('digits keyed while a page turns, and just after, reach the new page', async ({ player, page }) => {
  const pages = pagesOf(player);
  await page.getByLabel('Name').fill('Berra');
  await player.tap('Copy a paper sheet');
  await pages.turn('Runes');
  await expect(player.card.getByRole('button', { name: 'Next', exact: true })).toBeEnabled();
  await player.card.evaluate(async (card) => {
    const tap = (...labels: string[]) => {
      for (const label of labels) [...card.querySelectorAll('button')].find((key) => key.textContent === label).click();
    };
    tap('Next', '6', '0');
    while (card.querySelector('h3').textContent !== 'Passions') await new Promise(requestAnimationFrame);
    tap('7', '0');
  });
  await expect(pages.box('Honor')).toHaveValue('60');
  await expect(pages.box('Love (Family)')).toHaveValue('70');
});

test('Back leaves a page that is over its allowance, which opens again as it was keyed', async ({ player, page }) => {
  const pages = pagesOf(player);
  await page.getByLabel('Name').fill('Ashla');
  await player.tap('Make step by step');
  await expect(player.card.getByRole('radio', { name: 'Type them' })).toBeChecked();
  await pages.turn('Runes');
  await pages.keyIn({ Earth: 90, Air: 90 });
  await pages.turn('Characteristics', 'Back');
  await pages.turn('Runes');
  await expect(pages.box('Air')).toHaveValue('90');
  await expect(player.card).toContainText('30 points more than the 50');
});

test('a warning is scrolled into view when large text leaves it no room', async ({ player, page }) => {
  const pages = pagesOf(player);
  await page.getByLabel('Name').fill('Berra');
  await player.tap('Copy a paper sheet');
  await pages.turn('Runes');
  await pages.keyIn({ Fertility: 85, Death: 30, Man: 70, Beast: 40, Truth: 60, Illusion: 50 });
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '32px'));
  await player.tap('Next', player.card);
  await expect(player.card.getByRole('alert')).toBeInViewport({ ratio: 0.95 });
});

test('with large text, a skill is found in a long page, whose name stays in sight', async ({ player, page }) => {
  const pages = pagesOf(player);
  await page.getByLabel('Name').fill('Berra');
  await player.tap('Copy a paper sheet');
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '32px'));
  for (const title of ['Runes', 'Passions', 'Homeland, occupation and cult', 'Skills']) await pages.turn(title);
  await player.tap('Find', player.card);
  await page.keyboard.type('sling');
  await expect(pages.box('Dodge')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await pages.key(45);
  await player.tap('Show the whole page');
  await pages.box('Sling').tap();
  await expect(pages.box('Sling')).toHaveValue('45');
  await expect(player.card.getByRole('heading', { level: 3 })).toBeInViewport();
});
