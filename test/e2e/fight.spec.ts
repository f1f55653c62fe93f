import { misfitsOn, setTextSize } from './support/large-text.ts';
import { expect, type Player, test } from './support/player.ts';
import { test as atATable } from './support/three-phones.ts';

const ALL = 'Roll it all';
const row = ({ main }: Player, name: string) => main.getByRole('listitem', { name, exact: true });

async function addBroos(gamemaster: Player) {
  await gamemaster.tap('A minor foe');
  await gamemaster.fill(
    { Name: 'Broo', 'How many': '3', Chance: '50', Weapon: 'Short Spear', 'Hit points': '12' },
    'Add',
  );
}

async function fightBroos(player: Player) {
  await player.openSample();
  await player.goTo('Fight');
  await addBroos(player);
  await player.tap('Begin a fight');
  await player.fill({}, 'Begin');
}

async function defend(player: Player, face: number) {
  await player.tap('Roll it');
  await player.rollInApp([face]);
  await player.tap('Done');
}

test('ending the scene asks first while an attack is parked', async ({ player }) => {
  await fightBroos(player);
  await player.tap('Broadsword 75%');
  await player.rollInApp([50]);
  await player.rollInApp([90]);
  await player.tap('Park');
  await player.goTo('Table');
  await player.tap('End scene');
  await expect(player.dialog).toContainText('Oriane Redcloak is in the middle of Broadsword.');
  const scene = await player.main.getByText(/, scene \d+/).textContent();
  await player.tap('Not yet');
  await expect(player.main).toContainText(scene);
  await player.tap('End scene');
  await player.tap('Move on');
  await expect(player.main).not.toContainText(scene);
});

test('on one phone, an attack with app dice is four taps, and real dice work at each step', async ({
  player,
  page,
}) => {
  await fightBroos(player);
  await player.look('fight');
  for (const name of ['Oriane Redcloak', 'Broo 1', 'Broo 2', 'Broo 3'])
    await expect(row(player, name)).toBeInViewport({ ratio: 1 });
  await player.tap('More for Oriane Redcloak');
  await expect(row(player, 'Oriane Redcloak')).toContainText(/Cast.*Declare/);
  await player.look('fight-more');

  player.taps = 0;
  await player.tap('Broadsword 75%');
  await player.pick('Against', 'Broo 2');
  await expect(player.card).toContainText(/75% to hit, [\d.]+% to get past the parry/);
  await player.look('fight-attack');
  await player.rollInApp([40, 90, 8, 4, 20], ALL);
  await expect(player.card).toContainText(/Head: 13 damage, fatal.*Broo 2 has −1 of 12 hit points, and is dead\./s);
  await player.look('fight-blow');
  await player.tap('Done');
  expect(player.taps).toBe(4);

  await player.tap('Short Spear 50%', row(player, 'Broo 1'));
  await player.pick('Their defence', 'Dodge');
  for (const faces of [[8], [90], [4, 3], [14]]) await player.rollReal(faces);
  await expect(player.card).toContainText(/Right arm: 7 damage, useless\s*9 damage less 2 armour\./);
  await player.tap('Done');
  await expect(row(player, 'Oriane Redcloak')).toContainText(/6 of 13.*Right arm −3 of 4 \(useless\)/);
  await player.tap('End round');
  await player.look('fight-round-2');

  await player.goTo('Sheet');
  await expect(page.getByRole('button', { name: 'Tend Right arm −3 of 4 (useless)' })).toBeInViewport();
  await player.look('wounded');
  await player.unfold('Body');
  await player.look('body');
  await setTextSize(page, '200%');
  await player.look('body-large');
  expect(await misfitsOn(page)).toEqual([]);
  await setTextSize(page, '100%');
  await player.tap('Armour and shape');
  await player.tap('Another shape');
  await player.pick('Shape', 'Type my own');
  await player.dialog.getByLabel('Locations').fill('1-8 Tail\n10-20 Head');
  await player.tap('Save');
  await expect(player.dialog).toContainText('Nothing is hit on 9.');
  await player.pick('Shape', 'Four-legged');
  await player.fill({});
  await player.look('body-four-legged');

  await player.tap('Switch character');
  await player.look('switcher');
  await page.getByRole('link', { name: 'Gamemaster’s screen' }).tap();
  await page.setViewportSize({ width: 1024, height: 768 });
  await player.look('screen-tablet');
  await player.tap('End the fight');
  await player.fill({}, 'End it');
  await expect(player.main).not.toContainText('Broo 1');
  await player.main.getByText('Replay a fight').tap();
  await player.tap(/^A fight/);
  await expect(player.dialog).toContainText(/Round 1 of 2.*Oriane Redcloak attacks Broo 2 with Broadsword: a hit\./);
  await player.look('fight-replay');
});

atATable('two players on their own phones fight three broos for three rounds, offline for one', async ({ gather }) => {
  const { gwen, anna, bo, relay } = await gather('RuneQuest', 'Oriane Redcloak');
  await bo.tap('Add characteristics');
  await bo.fill({ STR: '12', CON: '15', SIZ: '12', DEX: '10', INT: '12', POW: '10', CHA: '10' });
  await bo.tap('Add a weapon');
  await bo.fill({ Name: 'Battle Axe', Total: '60' });
  await gwen.page.getByRole('link', { name: 'Gamemaster’s screen' }).tap();
  await addBroos(gwen);
  await gwen.tap('Begin a fight');
  await gwen.dialog.getByLabel('The Villain').tap();
  await gwen.fill({}, 'Begin');
  for (const player of [anna, bo]) await player.goTo('Fight');

  await test.step('round 1: each defence is rolled on the defender’s phone', async () => {
    anna.taps = 0;
    await anna.tap('Broadsword 75%');
    await anna.pick('Against', 'Broo 2');
    await anna.rollInApp([40], ALL);
    await expect(gwen.main).toContainText('Defend against Broadsword');
    await gwen.look('fight-asked');
    await defend(gwen, 90);
    await expect(anna.card).toContainText('Weapon: D8+1, Bonus: D4.');
    await anna.rollInApp([8, 4, 20], ALL);
    await expect(anna.card).toContainText('Broo 2 is wounded by a blow of 13 in the head, and dies.');
    await anna.tap('Done');
    expect(anna.taps).toBe(5);

    await expect(row(bo, 'Broo 2')).toContainText('Dead');

    await gwen.tap('Short Spear 50%', row(gwen, 'Broo 1'));
    await gwen.pick('Against', 'Harmast');
    await gwen.rollInApp([30], ALL);
    await expect(bo.main).toContainText('Broo 1 is waiting for your roll.');
    await bo.tap('Roll it');
    await bo.rollInApp([90]);
    await expect(gwen.card).toContainText('Weapon: D6+1.');
    await gwen.rollInApp([2, 1], ALL);
    await expect(bo.card).toContainText('Right leg: 3 damage');
    for (const each of [gwen, bo]) await each.tap('Done');
    await expect(row(bo, 'Harmast')).toContainText(/12 of 15.*Right leg 2 of 5/);
    await gwen.tap('End round');
    await expect(bo.main).toContainText('Round 2');
  });

  await test.step('round 2: with no network, answers are called across the table', async () => {
    await relay.stop();
    await bo.tap('Battle Axe 60%');
    await bo.rollInApp([45], ALL);
    await bo.tap('Answer for them here');
    await bo.card.getByLabel('Their chance').fill('50');
    await bo.rollInApp([80]);
    await bo.rollInApp([3, 12], ALL);
    await bo.tap('Done');

    await gwen.tap('Short Spear 50%', row(gwen, 'Broo 3'));
    await gwen.pick('Against', 'Oriane');
    await gwen.pick('Their defence', 'Dodge');
    await gwen.rollInApp([20, 70, 5, 5], ALL);
    await expect(gwen.card).toContainText('Left leg: 4 damage');
    await gwen.tap('Done');
    await gwen.tap('End round');
    await bo.tap('End the round for everyone');
    await bo.fill({}, 'End it for everyone');

    await relay.restart();
    for (const { page } of [gwen, anna, bo])
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

    for (const { main } of [gwen, anna, bo])
      await expect(main.getByRole('heading', { name: /^Round/ })).toHaveText('Round 3');
    await expect(row(anna, 'Oriane Redcloak')).toContainText('9 of 13');
    await expect(row(gwen, 'Broo 1')).toContainText(/7 of 12.*Chest 0 of 5/);
  });

  await test.step('round 3: players see how a foe looks, and none of its numbers', async () => {
    await expect(row(anna, 'Broo 1')).toHaveText('–Broo 1DownFirst Aid');
    await anna.look('fight-player');
    await anna.tap('Broadsword 75%');
    await anna.rollInApp([90], ALL);
    await defend(gwen, 70);
    await expect(anna.card).toContainText('A miss');
    await anna.tap('Done');
    await gwen.tap('End the fight');
    await gwen.fill({}, 'End it');
    await expect(anna.main).toContainText('No fight is under way');
  });
});
