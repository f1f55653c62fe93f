import { expectOnSheet, pagesOf } from './support/pages.ts';
import { expect, test } from './support/player.ts';

test('an adventurer is made from nothing in at most 65 taps besides digits and letters', async ({ player, page }) => {
  const pages = pagesOf(player);
  await page.getByLabel('Name').fill('Ashla');
  await player.tap('Make step by step');
  await player.pick('Type or roll', 'Roll them');
  await player.loadDice([4, 4, 2, 4, 4, 3, 3, 3, 4, 4, 4, 2, 3, 3, 3, 4, 3, 3, 3]);
  await player.tap('Roll 19D6');
  await expect(pages.box('SIZ')).toHaveValue('12');
  await player.look('making-characteristics');

  await pages.turn('Runes');
  await pages.preset(40, 'Earth');
  await pages.keyIn({ Air: 90 });
  await pages.preset(20, 'Moon');
  await pages.preset(75, 'Movement');
  await pages.keyIn({ Truth: 96 });
  await expect(player.card).toContainText('1 point more than the 50');
  await expect(player.card.getByRole('button', { name: 'Next', exact: true })).toBeDisabled();
  await player.tap('Erase');
  await pages.key(5);
  await expect(player.card).toContainText('All are placed.');
  await player.look('making-runes');

  await pages.turn('Passions');
  await pages.preset(60, 'Honor');
  await pages.turn('Homeland');
  await pages.write('Homeland', 'The Hills');
  await pages.tick('Love (Family)', 'Loyalty (Clan)');
  await player.look('making-homeland');
  await pages.keyIn({ Sing: 10, Farm: 20, Broadsword: 15 });
  await pages.turn('Occupation');
  await pages.write('Occupation', 'Guard');
  await pages.tick('Honor');
  await pages.keyIn({ Scan: 10, Broadsword: 25, 'Medium Shield': 25 });
  await pages.turn('Cult');
  await pages.write('Cult', 'The Wind');
  await pages.keyIn({ Orate: 20, Worship: 20 });

  await pages.turn('Skills');
  await pages.preset(25, 'Dodge', 'Scan', 'Broadsword', 'Medium Shield');
  await pages.preset(10, 'Climb', 'Jump', 'Ride', 'Listen', 'Hide');
  await expect(player.card).toContainText('All are placed.');
  await player.look('making-skills');
  await pages.turn('Weapons');
  await pages.tick('Dagger');
  await pages.turn('Armour and money');
  await pages.keyIn({ Everywhere: 3, Head: 5 });
  await pages.turn('Spells');
  await pages.tick('Shield', 'True Weapon', 'Heal Wound', 'Mobility');
  await pages.keyIn({ Bladesharp: 2, Heal: 2 });
  await player.look('making-spells');
  await player.tap('Finish');

  await expect(player.card).toBeHidden();
  console.log(`${player.taps} taps`);
  expect(player.taps).toBeLessThanOrEqual(65);
  // With STR 10 + 2 and the rest at 9 to 12, no category has a modifier.
  await expectOnSheet(player, { Air: 90, Stasis: 25, Illusion: 5, Honor: 70, Dodge: 49, Scan: 60, Broadsword: 75 });
  await player.tap(/^Scan 60%/, player.main);
  await player.rollInApp([60]);
  await expect(player.card.getByRole('log')).toContainText('Success');
});

const PAPER = {
  runes: { Darkness: 20, Earth: 40, Air: 90, Disorder: 60, Movement: 80, Truth: 70, Death: 75, Beast: 55 },
  passions: { Honor: 70, 'Love (Family)': 60, 'Loyalty (Clan)': 80, 'Loyalty (Temple)': 60, Devotion: 65 },
  skills: {
    ...{ Boat: 20, Dodge: 45, Ride: 70, Bargain: 25, Dance: 30, Intimidate: 40, Orate: 55, Sing: 35, Battle: 60 },
    ...{ Evaluate: 20, 'First Aid': 45, Herd: 30, Survival: 35, Meditate: 25, 'Spirit Combat': 50, Worship: 35 },
    ...{ Devise: 25, Listen: 45, Search: 40, Hide: 30, Broadsword: 105, Dagger: 40, Javelin: 45, 'Medium Shield': 70 },
  },
};

test('40 abilities are copied from paper in at most 60 taps besides digits and letters', async ({ player, page }) => {
  const pages = pagesOf(player);
  await page.getByLabel('Name').fill('Berra');
  await player.tap('Copy a paper sheet');
  await pages.keyIn({ STR: 16, CON: 9, SIZ: 13, DEX: 14, INT: 15, POW: 8, CHA: 12 });
  expect(player.taps).toBe(1);
  await pages.turn('Runes');
  await pages.keyIn(PAPER.runes);
  await pages.turn('Passions');
  await pages.keyIn(PAPER.passions);
  await pages.write('Other Passion 1', 'Hate (Trolls)');
  await pages.keyIn({ 'Number for other passion 1': 70 });
  await player.look('copying-passions');
  await pages.turn('Homeland, occupation and cult');
  await pages.write('Cult', 'The Wind');
  await pages.turn('Skills');
  await expect(pages.box('Dodge')).toHaveAttribute('placeholder', '33');
  await pages.keyIn(PAPER.skills);
  await player.look('copying-skills');
  await pages.write('Other skill 1', 'Speak Tradetalk');
  await pages.keyIn({ 'Number for other skill 1': 30 });
  await pages.write('Other skill 2', 'Cult Lore');
  await pages.keyIn({ 'Number for other skill 2': 25 });
  await pages.turn('Weapons');
  await pages.turn('Armour and money');
  await pages.key(4);
  await pages.turn('Spells');
  await player.tap('Finish');

  await expect(player.card).toBeHidden();
  const copied = {
    ...PAPER.runes,
    ...PAPER.passions,
    ...PAPER.skills,
    'Hate (Trolls)': 70,
    'Speak Tradetalk': 30,
    'Cult Lore': 25,
  };
  expect(Object.keys(copied)).toHaveLength(40);
  console.log(`${player.taps} taps`);
  expect(player.taps).toBeLessThanOrEqual(60);
  await expectOnSheet(player, { ...copied, Harmony: 40 });
});

test('an empty sheet offers creation, which can be turned back, parked, reloaded and left', async ({
  player,
  page,
}) => {
  const pages = pagesOf(player);
  await player.create('Cara');
  await player.look('empty-sheet');
  await player.tap('Make step by step');
  await pages.keyIn({ STR: 14 });
  await player.tap('Close', player.card);
  await player.tap('Make step by step');
  await expect(pages.box('STR')).toHaveValue('14');
  await pages.turn('Runes');
  await pages.keyIn({ Air: 60, Harmony: 60, Disorder: 75 });
  await expect(pages.box('Harmony')).toHaveAttribute('placeholder', '25');
  await pages.turn('Characteristics', 'Back');
  await expect(pages.box('STR')).toHaveValue('14');
  await pages.turn('Runes');
  await pages.keyIn({ Earth: 40 });

  await player.tap('Park');
  await expectOnSheet(player, { Air: 60, Harmony: 25 });
  await page.reload();
  await player.tap('Resume');
  await expect(pages.box('Earth')).toHaveValue('40');
  await player.tap('Finish now');
  await expectOnSheet(player, { Earth: 40 });
  await expect(player.main.getByRole('button', { name: 'STR 16' })).toBeVisible();
  await expect(player.main).toContainText('Nothing is due.');
  await player.tap('Undo');
  await expect(pages.box('Earth')).toHaveValue('40');
});

test('Fate and Tombpunk have short creations of their own', async ({ player, page }) => {
  const pages = pagesOf(player);
  await player.pick('Game', 'Fate');
  await page.getByLabel('Name').fill('Dov');
  await player.tap('Make step by step');
  await pages.write('High concept', 'Polar surveyor');
  await pages.turn('Skills');
  await pages.keyIn({ Academics: 4, Athletics: 3, Notice: 2 });
  await player.look('fate-skills');
  await pages.turn('Stunts');
  await pages.write('Stunt 1', 'Dead reckoning');
  await player.look('fate-stunts');
  await player.tap('Finish');
  await expect(player.main.getByRole('button', { name: /Academics/ })).toBeVisible();

  await page.getByRole('link', { name: 'All characters' }).tap();
  await player.pick('Game', 'Tombpunk');
  await page.getByLabel('Name').fill('Eke');
  await player.tap('Make step by step');
  await player.pick('Type or roll', 'Roll them');
  await player.loadDice([1, 2, 4]);
  await player.tap('Roll 3D4');
  await expect(pages.box('Deftness')).toHaveValue('8');
  await pages.turn('Resources and Lifeblood');
  await pages.key('42312');
  await player.look('tombpunk-resources');
  await player.tap('Finish');
  for (const name of ['Might 5', 'Coin 3', 'Lifeblood 12 of 12'])
    await expect(player.main.getByRole('button', { name })).toBeVisible();
});
