import { expect, type Player, test } from './support/player.ts';

async function flip(player: Player, name: string | RegExp, role: 'switch' | 'checkbox' = 'switch') {
  // A switch does not show that the last tap is still resting, as the buttons do.
  await expect(player.page.locator('[aria-disabled="true"]')).toHaveCount(0);
  await player.page.getByRole(role, { name }).first().tap();
  player.taps++;
}

async function optIn(player: Player, will: number, pow: number) {
  await player.goTo('Table');
  await flip(player, /^Heroquests/);
  await player.pick('Choose one', 'Type it');
  await player.card.getByLabel('WILL', { exact: true }).fill(String(will));
  await player.card.getByLabel('Your POW').fill(String(pow));
  await player.tap('Save', player.card);
  await player.tap('Done');
  await player.goTo('Heroquests');
}

async function setOut(player: Player, fields: Record<string, string> = {}) {
  await player.tap('Begin a quest', (await player.card.isVisible()) ? player.card : player.main);
  await player.fill({ Name: 'The Westfaring', ...fields }, 'Set out');
}

async function setMastery(player: Player, rune: string, rating: number) {
  const button = player.page.getByRole('button', { name: 'Set any Rune by hand' });
  if (!(await button.isVisible())) await player.main.getByText(/^Every (other )?Rune/).tap();
  await button.tap();
  await player.dialog.getByLabel('Rune', { exact: true }).fill(rune);
  await player.dialog.getByLabel('Mastery', { exact: true }).fill(String(rating));
  await player.fill({});
}

test('offline, Grunnik fights the demon, from the trait roll to the spirit blood', async ({ player, page }) => {
  const { card, main } = player;
  await player.create('Demon');
  await optIn(player, 41, 51);
  await setMastery(player, 'Death', 55);
  await setMastery(player, 'life', 8);
  await player.goTo('Sheet');
  await player.tap(/^Hit points/);
  await player.fill({ 'Points when full': '20' });
  await player.tap(/^Hit points/);
  await player.dialog.getByLabel('Points', { exact: true }).fill('20');
  await player.fill({});

  await player.goTo('Table');
  await player.tap('Add a character');
  await player.fill({ Name: 'Grunnik' }, 'Begin');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Grunnik');
  await optIn(player, 32, 18);
  await player.tap('Gain Rune mastery');
  await player.pick('Through', 'Rank in a cult');
  await card.getByLabel('God', { exact: true }).fill('Zorak Zoran');
  await player.pick('Rank', 'Rune Lord-High Priest');
  await player.pick('The god’s major Runes', 'Death');
  await player.look('hero-grant');
  await player.tap('Take the grant');
  await player.tap('Done');
  await expect(main).toContainText('Death Major: WILL ×1 Rune Lord-High Priest of Zorak Zoran 40%');

  await setOut(player);
  await player.tap('More on Death');
  await player.look('hero-rune-deeds');
  await player.tap(/^A spell forces the trait/);
  await player.choose('Follow the trait');
  await player.tap('Done');
  await player.goTo('Sheet');
  await expect(main).toContainText('Death has hold of you');
  await player.look('hero-sheet');

  player.taps = 0;
  await player.tap('Contest');
  for (const box of ['Demon', 'Someone else', 'Permanent']) await flip(player, box, 'checkbox');
  await expect(card).toContainText('32 × 1 × 2 × 1 × ½ = 32');
  await expect(card).toContainText('You roll against 32%, and Demon against 21%');
  await expect(card).toContainText(/[\d.]+%to win.*Against.*Magnitude/);
  await expect(card.getByText(/^[\d.]+% to win$/)).toBeInViewport();
  await player.look('hero-contest');
  await player.rollInApp([17]);
  await expect(card).toContainText('55 − 41 = 14');
  await player.rollInApp([96]);
  await expect(card).toContainText('41 × 2 × 2 × ¼ × ½ = 21');
  await player.look('hero-defence');
  await player.rollInApp([85]);
  expect(player.taps).toBeLessThanOrEqual(7);
  await expect(card).toContainText(/You win ×1 against ×5/);
  await player.tap('Done');

  await player.goTo('Heroquests');
  await player.tap('Spirit combat');
  await player.pick('Against', 'Demon');
  await card.getByLabel('Demon: attacks a round').fill('2');
  await card.getByLabel('Grunnik: chance to hit').fill('120');
  await card.getByLabel('Grunnik: magic damage').fill('4d6');
  await player.look('hero-spirit-combat');
  await player.choose('Fight');
  for (const faces of [[40], [2], [60], [1], [50], [4, 4, 4, 4]]) await player.rollInApp(faces);
  await expect(card).toContainText('Grunnik: 14 magic points · Demon: 34 magic points');
  await player.choose(/^Break off/);
  await player.choose(/^Drink/);
  await expect(card).toContainText('Magic points went from 14 to 18 of 18.');

  await page.reload();
  await player.goTo('Sheet');
  await expect(main).toContainText('Spirit 31 of 32');
  await expect(main).toContainText('It holds 15 magic points.');
});

test('the Orlanthi flies in five taps and a one-tap reroll, and a failure is not left parked', async ({
  player,
  page,
}) => {
  const { card, main } = player;
  await player.create('Orlanthi');
  await player.goTo('Table');
  await expect(main).toContainText('House rules');
  await expect(page.locator('body')).not.toContainText(/Whoever wills/);
  await optIn(player, 23, 15);
  await setMastery(player, 'Air', 50);
  await player.goTo('Sheet');
  await player.tap('Will it');
  await expect(card).toContainText(/0%.*You are on no quest, so you are in the mortal world/);
  await card.getByRole('button', { name: 'Begin a quest' }).scrollIntoViewIfNeeded();
  await player.look('hero-within-time');
  await setOut(player);
  await expect(card).not.toContainText('You are on no quest');
  await player.tap('Close', card);

  player.taps = 0;
  await player.tap('Will it');
  await player.pick('Rune', 'Air');
  await player.pick('Magnitude', 'Minor');
  await flip(player, 'Trivial', 'checkbox');
  await expect(card).toContainText(/WILL 23.*One target ×1.*Minor change ×2.*Air mastery 50% ×1.*Trivial ×½/);
  await player.look('hero-will');
  await player.rollInApp([36]);
  expect(player.taps).toBe(5);
  await page.reload();
  await expect(card).toContainText('23 × 1 × 2 × 1 × ⅓ = 15');
  await player.look('hero-reroll');
  await player.rollInApp([11]);
  expect(player.taps).toBe(6);
  await expect(card).toContainText('Concentrating on: Minor change through Air.');
  await player.tap('Done');

  await player.tap('Courage');
  await player.pick('As hard as', 'torture');
  await player.rollInApp([24]);
  await player.tap('Close');
  await expect(main).toContainText('Nothing is due.');
  await player.goTo('Table');
  await expect(main).toContainText('Whoever wills');
});

test('a quest sums up its prize, its pact and its training', async ({ player }) => {
  const { card, main, dialog } = player;
  await player.create('Takir');
  await player.goTo('Table');
  await flip(player, /^Heroquests/);
  await card.getByLabel('Your POW').fill('16');
  await player.pick('Highest rank', 'Rune Priest');
  await player.look('hero-generation');
  await player.rollInApp([4, 5, 5]);
  await player.tap('Done');
  await player.goTo('Heroquests');
  await setMastery(player, 'Truth', 25);

  await setOut(player, { Name: 'The Lost Library', 'People whose': '4' });
  await player.tap(/^Spirit 22/);
  await player.pick('Sustained by', 'Responsibility');
  await player.fill({});
  await expect(main).toContainText('Spirit 44 of 44');

  await player.tap('Add a source of knowledge');
  await dialog.getByLabel('Skill', { exact: true }).fill('Law');
  await player.fill({ Source: 'Ancient Law', 'Your Law': '100', 'Percent that': '50' });
  await player.tap(/^Law 100%/);
  await player.rollInApp([22]);
  await player.tap('Done');
  await expect(main).toContainText('Law 125% Ancient Law has 25% left');

  await player.tap('Take a prize');
  await player.choose('Claim it');
  await player.rollInApp([1]);
  await player.rollInApp([90]);
  await player.tap('Done');

  await player.tap('Make a pact');
  await player.pick('A pact of', 'Power');
  await card.getByLabel('Their name').fill('The Archivist');
  await player.choose('Seal it');
  await player.tap('Done');
  await main.getByText(/^Every (other )?Rune/).tap();
  await player.look('hero-tab');
  await main.getByRole('heading', { name: 'Marks' }).scrollIntoViewIfNeeded();
  await player.look('hero-tab-foot');

  await player.tap('End the quest');
  await player.fill({}, 'Come home');
  await player.goTo('History');
  await expect(main).toContainText(
    'Won: Law rose by 25; Recruited Foe; Power Pact with The Archivist. Lost: POW fell by 1.',
  );
});
