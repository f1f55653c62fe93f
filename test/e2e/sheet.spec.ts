import { expect, test } from './support/player.ts';

// The sample has STR 14, CON 13, SIZ 12, POW 15, three Rune points, and a broadsword at 75% for 1D8+1.
test.beforeEach(({ player }) => player.openSample());

test('search finds a skill at its base chance, and offers it first the next time', async ({ player, page }) => {
  const [box, found] = [page.getByRole('searchbox'), page.getByRole('list', { name: 'Found' }).getByRole('button')];
  await box.fill('sw');
  await expect(found).toHaveText([/^1H Sword/, /^2H Sword/, /^Swim.*20%$/, /^Broadsword/]);
  await player.look('search');
  await player.tap(/^Swim/);
  await player.rollInApp([20]);
  await player.tap('Done');
  await box.tap();
  await expect(found).toHaveText([/^Swim/, /^Air/, /^Track/]);
});

test('spells cost their points and reach an attack and its damage, until the scene ends', async ({ player }) => {
  await player.goTo('Magic');
  await player.cast(/^Bladesharp/);
  await player.cast(/^Strength/);
  await expect(player.main).toContainText('Magic points 11 of 15');
  await player.look('magic');
  await player.main.getByText('Spells that you do not know').tap();
  await player.tap(/^Vigor/);
  await expect(player.card).toContainText('Vigor does not work alongside Strength.');
  await player.tap('Close');

  // STR 22 adds 10 to weapon skills, and with SIZ 12 makes the damage bonus 1D6.
  await player.goTo('Sheet');
  await player.tap(/^On the ground/);
  await player.look('weapons');
  await player.tap(/^Broadsword/);
  await expect(player.card).toContainText('(10 + 55 + 20) × ½ + 10 = 53');
  await player.rollInApp([53]);
  await player.rollReal([5, 6]);
  await expect(player.card).toContainText('Broadsword did 14 damage (Weapon 6, Bonus +6, Bladesharp 2 +2).');
  await player.rollReal([20]);
  await expect(player.card).toContainText('Head: 14 damage');
  await player.tap('Done');
  await player.goTo('Table');
  await player.tap('End scene');
  await player.goTo('Sheet');
  await expect(player.main).toContainText('Broadsword D8+D4+1 slash · SR 5 · 12 HP 75%');
});

test('characteristic, opposed, resistance and free rolls', async ({ player }) => {
  const { card } = player;
  await player.tap('DEX 16');
  await player.tap('3', card);
  await expect(card).toContainText('48%');
  await player.tap('Close');

  await player.tap('Opposed');
  await player.pick('You roll', 'Scan');
  await card.getByLabel('Their chance').fill('120');
  await player.look('opposed');
  await player.rollInApp([7, 50], 'Roll for both');
  await expect(card).toContainText(/Special.*against 35%.*against 100%.*Oriane Redcloak won/);
  await player.tap('Done');

  await player.tap('Resistance');
  await card.getByLabel('Opposing force').fill('12');
  await player.rollInApp([65]);
  await expect(card).toContainText(/against 65%.*You overcame it/);
  await player.tap('Done');

  await player.tap('Free roll');
  await card.getByLabel('Dice', { exact: true }).fill('2d6 x');
  await expect(card).toContainText('is neither dice nor a number');
  await card.getByLabel('Dice', { exact: true }).fill('2d6+3-1d4');
  await player.rollInApp([6, 5, 4]);
  await expect(card).toContainText('2D6−D4+3 = 10');
});

test('attributes and category modifiers open their working, and Reputation is rolled', async ({ player }) => {
  await player.unfold('Attributes');
  await player.tap(/^Damage bonus/);
  await expect(player.dialog).toContainText(/25 to 32.*14 \+ 12 = 26/);
  await player.tap('Done');
  await player.tap('+5', player.main.getByRole('heading', { name: /^Agility/ }));
  await expect(player.dialog).toContainText('DEX 16 gives +5');
  await player.look('modifier');
  await player.tap('Done');
  await player.tap('Roll Reputation');
  await expect(player.card).toContainText('Our ruling');
  await player.rollInApp([12]);
  await expect(player.card).toContainText(/Success.*against 12%/);
});

test('wounds, a new weapon and an effect of the table’s own are there after a reload', async ({ player, page }) => {
  await player.tap(/^Hit points/);
  await player.tap('4', player.dialog);
  await player.look('hit-points');
  await player.fill({});
  await player.tap('Add a weapon');
  await player.fill({ Name: 'Flail', Total: '40', Dice: '1d6+2' });
  await player.goTo('Magic');
  await player.tap('Add an effect');
  await player.pick('It changes', 'Attacks');
  await player.pick('By', 'Multiplying');
  await player.look('own-effect');
  await player.fill({ Name: 'War drums', Times: '1½' });
  await expect(page.getByRole('button', { name: /^War drums/ })).toHaveAttribute('aria-pressed', 'true');
  await page.reload();
  await player.goTo('Sheet');
  await expect(player.main).toContainText('Hit points 9 of 13');
  await expect(player.main).toContainText('Flail D6+D4+2 slash · SR 3 40 60%');
  await player.unfold('Attributes');
  await player.look('attributes');
});
