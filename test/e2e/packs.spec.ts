import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { invitationOn, newPhone, sitDown, startJoining, toCharacter, toSharedTable } from './support/company.ts';
import { host } from './support/host.ts';
import { expectOnSheet, pagesOf } from './support/pages.ts';
import { expect, type Player, test } from './support/player.ts';

async function toPacks(player: Player) {
  await player.goTo('Table');
  await player.page.getByRole('link', { name: 'Rule packs' }).tap();
}

async function fromPacks(player: Player) {
  await player.tap('Back');
  await player.goTo('Sheet');
}

const packCard = ({ page }: Player, name: string) => page.getByRole('listitem', { name, exact: true });
const track = ({ main }: Player, name: string) => main.locator('.track-row', { hasText: name });

/** Gwen runs the table, and Anna plays the sample character, whose `name` is given. */
async function twoPhones(browser: Browser, url: string) {
  const [relay, faults] = [await host('dist/app', { relay: true }), []];
  const [gwen, anna] = [await newPhone(browser, url, faults), await newPhone(browser, url, faults)];
  await gwen.create('The Villain');
  await toSharedTable(gwen);
  await gwen.page.getByLabel('Your own name').fill('Gwen');
  await gwen.page.getByLabel('Relay', { exact: true }).fill(relay.url);
  await gwen.tap('Share this table');
  await anna.openSample();
  const name = await anna.page.getByRole('heading', { level: 1 }).innerText();
  await gwen.tap('Invite');
  await startJoining(anna);
  await anna.page.getByLabel('Invitation link').fill(await invitationOn(gwen));
  await anna.tap('Join');
  await sitDown(anna, 'Anna', name);
  await gwen.tap('Close');
  await anna.page.getByRole('link', { name }).tap();
  await toCharacter(gwen, 'The Villain');
  async function leave() {
    for (const { page } of [gwen, anna]) await page.context().close();
    await relay.stop();
    expect(faults).toEqual([]);
  }
  return { gwen, anna, name, leave };
}

test('the madness rule is built in the forms, and played on two phones', async ({ browser, server }) => {
  const { gwen, anna, name, leave } = await twoPhones(browser, server.url);
  await toPacks(gwen);
  gwen.taps = 0;
  await gwen.tap('Paste a dice table');
  await gwen.fill({ Name: 'Breakdowns', Rows: '1–3 You freeze\n4–5 You run\n6 You <b>scream</b>' });
  await gwen.tap('Make a track');
  await gwen.fill({ Name: 'Madness', Highest: '10' });
  await gwen.tap('Add a rule');
  await gwen.dialog.getByLabel('Amount').fill('1D3');
  await gwen.look('packs-rule-form');
  await gwen.fill({ 'Which roll': 'POW x 5' });
  await gwen.tap('Add a rule');
  await gwen.pick('When', 'A track reaches');
  await gwen.pick('Then', 'Roll on a table');
  await gwen.pick('And then', 'Set a number');
  await gwen.fill({});
  expect(gwen.taps).toBeLessThanOrEqual(11);
  await expect(gwen.main).toContainText('Roll on Breakdowns, then set Madness to 0');
  await gwen.look('packs-shelf');

  await track(anna, 'Madness')
    .getByRole('button', { name: /^Madness/ })
    .tap();
  await anna.fill({ Madness: '8' });
  await anna.tap(/^POW/);
  await anna.rollInApp([96]);
  await anna.rollReal([3]);
  await expect(anna.card).toContainText('Madness rose by 2, from 8 to 10 (house rule: Failure on POW×5).');
  await anna.look('packs-card');
  await anna.tap('Park');
  await fromPacks(gwen);
  await toCharacter(gwen, name);
  await expect(track(gwen, 'Madness')).toContainText('10 of 10');

  await anna.page.reload();
  await anna.tap('Resume');
  await anna.rollInApp([6]);
  await expect(anna.card).toContainText('You <b>scream</b>');
  await anna.tap('Done');
  await expect(track(gwen, 'Madness').locator('.rating')).toHaveText('0');
  await anna.tap('Why?');
  await track(anna, 'Madness').locator('.rating').tap();
  await expect(anna.dialog).toContainText('Madness went from 10 to 0 (house rule: Madness reaches 10).');
  await leave();
});

test('a player’s roll moves the gamemaster’s secret track, which only the gamemaster sees', async ({
  browser,
  server,
}) => {
  const { gwen, anna, leave } = await twoPhones(browser, server.url);
  await toPacks(gwen);
  await gwen.tap('Paste a dice table');
  await gwen.fill({ Name: 'Wakings', Rows: '1–3 A bell\n4–6 A cold wind' });
  await gwen.tap('Make a track');
  await gwen.pick('Who has it', 'The table, in secret');
  await gwen.fill({ Name: 'Doom', Highest: '6' });
  await gwen.tap('Add a rule');
  await gwen.fill({ 'Which roll': 'POW' });
  await gwen.tap('Add a rule');
  await gwen.pick('When', 'A track reaches');
  await gwen.pick('Then', 'Roll on a table');
  await gwen.pick('And then', 'Set a number');
  await gwen.fill({});
  await fromPacks(gwen);
  await gwen.tap(/^Doom/);
  await gwen.fill({ Doom: '5' });

  await expect(anna.main.getByRole('button', { name: /^Wakings/ })).toBeVisible();
  await anna.tap(/^POW/);
  await anna.rollInApp([96]);
  await expect(anna.card).toContainText('A secret track moved.');
  await anna.tap('Done');
  await expect(track(gwen, 'Doom')).toContainText('6 of 6');
  await gwen.look('packs-secret-due');
  await gwen.tap('Play it');
  await gwen.rollInApp([5]);
  await expect(gwen.card).toContainText('A cold wind');
  await gwen.look('packs-secret-card');
  await gwen.tap('Done');
  await gwen.tap('Why Doom?');
  await expect(gwen.dialog).toContainText('Doom went from 6 to 0.');
  await gwen.tap('Close', gwen.dialog);

  await gwen.tap(/^Doom/);
  await gwen.fill({ Doom: '6' });
  await gwen.tap('Park');
  await gwen.page.reload();
  await gwen.tap('Resume');
  await gwen.rollInApp([1]);
  await expect(track(gwen, 'Doom')).toContainText('0 of 6');
  await expect(anna.main).not.toContainText('Doom');
  await leave();
});

const MARSH = `pack: Marsh folk
game: rqg
lists:
  weapons:
    Fish Spear: { damage: 1D6+2, type: impale, grip: two-handed, rank: 1, points: 8 }
  homelands:
    The Marsh: { bonuses: { CON: 1, Swim: 20 }, passions: [Love (family)] }
  occupations:
    Eel catcher: { bonuses: { Boat: 25, Fish Spear: 30 } }
  cults:
    The Heron: { bonuses: { Scan: 15 }, passions: [Devotion (Heron)] }`;

test('an adventurer is made from a pack’s homeland, occupation, cult and weapon', async ({ player }) => {
  const pages = pagesOf(player);
  await player.create('Ashla');
  await toPacks(player);
  await player.tap('Paste a pack');
  await player.fill({ 'The pack': MARSH });
  await fromPacks(player);
  await player.tap('Make step by step');
  // At 9 to 12, no characteristic gives a skill any modifier.
  await pages.keyIn({ STR: 10, CON: 10, SIZ: 10, DEX: 10, INT: 10, POW: 10, CHA: 10 });
  await pages.turn('Runes');
  await pages.turn('Passions');
  await pages.turn('Homeland');
  await player.pick('Your table has', 'The Marsh');
  await expect(player.card.getByLabel('Homeland', { exact: true })).toHaveValue('The Marsh');
  await expect(pages.box('Swim')).toHaveValue('20');
  await expect(player.card.getByRole('checkbox', { name: 'Love (Family)' })).toBeChecked();
  await player.look('packs-homeland');
  await pages.turn('Occupation');
  await player.pick('Your table has', 'Eel catcher');
  await pages.turn('Cult');
  await player.pick('Your table has', 'The Heron');
  await player.look('packs-cult');
  await pages.turn('Skills');
  await pages.turn('Weapons');
  await expect(player.card.getByRole('checkbox', { name: 'Fish Spear' })).toBeChecked();
  await pages.turn('Armour and money');
  await pages.turn('Spells');
  await player.tap('Finish');

  await expect(player.card).toBeHidden();
  await expectOnSheet(player, { Swim: 35, Boat: 30, Scan: 40, 'Love (Family)': 60, 'Devotion (Heron)': 60 });
  await expect(player.main.getByRole('button', { name: /^CON 11/ })).toBeVisible();
  await expect(player.main).toContainText('The Heron Rune points 3 of 3');
  await expect(player.main).toContainText('Fish Spear D6+2 impale');
});

test('offline, a game of your own tries, adds, exports and imports packs', async ({ player }) => {
  await player.create('Ines', 'Your own');
  await player.tap('Add a number');
  await player.fill({ Name: 'Grit', Value: '3' });
  await toPacks(player);

  await player.tap('Try it', packCard(player, 'The Salt Road'));
  await player.tap(/^Walk the Salt Road/);
  await player.card.getByLabel('What you walk for').fill('rain');
  await player.choose('Go on');
  await player.tap('How this rule works');
  await player.look('packs-diagram');
  await player.tap('Close', player.dialog);
  await player.tap('Done');
  await expect(player.main).toContainText('Not until Day 15.');
  await player.look('packs-trial');
  await player.tap('Stop');
  await expect(player.main).toContainText('No packs are in play yet.');

  await player.tap('Add', packCard(player, 'The omen clock'));
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.tap('Export')]);
  const exported = readFileSync(await download.path(), 'utf8');
  const pick = (text: string) =>
    player.page
      .locator('input[type=file]')
      .setInputFiles({ name: 'pack.yaml', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await pick(exported.replace('roll: Portents', 'roll: Portens'));
  await expect(player.main.getByRole('alert')).toContainText(
    /Line \d+, column \d+: There is no table “Portens”. Did you mean “Portents”\?/,
  );
  await pick(exported.replace('max: 6', 'max: 8'));
  await player.tap('Replace it');
  await expect(player.dialog).toBeHidden();

  await player.tap('Edit as text');
  await player.dialog.getByLabel('The pack').fill(exported.replace('max: 6', 'maxx: 6'));
  await player.tap('Save');
  await expect(player.dialog.locator('.wrong')).toHaveText(String(exported.split('max: 6')[0].split('\n').length));
  await player.look('packs-text');
  await player.tap('Close', player.dialog);
  await player.tap('Discard it');

  await fromPacks(player);
  await player.tap('Lower Grit');
  await player.tap('Roll dice');
  await player.card.getByLabel('Dice', { exact: true }).fill('D20 + Grit');
  await player.card.getByLabel('Target, if any').fill('12');
  await player.look('packs-roll-dice');
  await player.rollInApp([10]);
  await expect(player.card).toContainText(/Success.*D20\+2 = 12/);
  await player.tap('Done');
  await player.tap(/^Tempt fate/);
  await player.rollInApp([4, 4]);
  await player.tap('Done');
  await expect(track(player, 'Omen')).toContainText('1 of 8');
  await player.look('packs-own-sheet');
  await player.tap('Why Omen?');
  await expect(player.dialog).toContainText('Omen rose by 1, from 0 to 1.');
  await player.look('packs-omen-why');
  await player.tap('Close', player.dialog);

  await player.tap('Raise Omen');
  await expect(track(player, 'Omen')).toContainText('2 of 8');
  await player.goTo('History');
  await player.page.getByRole('link', { name: 'Charts', exact: true }).tap();
  await expect(player.main.locator('.chart-key').filter({ hasText: 'Omen' })).toContainText('Omen 0 to 2');
  await player.main.getByRole('img', { name: 'Chart: The table’s tracks' }).scrollIntoViewIfNeeded();
  await player.look('packs-omen-chart');
});

test('a table’s clock that the gamemaster fills is played as theirs, and reaches the party', async ({ player }) => {
  await player.create('Ash', 'Your own');
  await toPacks(player);
  await player.tap('Add', packCard(player, 'The omen clock'));
  await player.tap('Back');
  await player.main.getByRole('link', { name: /^Gamemaster’s screen/ }).tap();
  await player.tap('Omen 0 of 6');
  await player.fill({ Omen: '6' });
  await expect(player.card).toContainText('Portents');
  await expect(player.card).not.toContainText('Ash');
  await player.tap('Park');
  await expect(player.main).toContainText('Omen is parked');
  await player.main.getByRole('link', { name: /^Ash/ }).tap();
  await player.tap('Resume');
  await player.rollInApp([5]);
  await expect(player.card).toContainText('Ash — Due: Tell the others your part of the dream');
});

test('a week of a daily rule is rolled with one tap, and the table’s chronicle has a page of its own', async ({
  player,
  page,
}) => {
  await player.create('Wren', 'Your own');
  await toPacks(player);
  const pack =
    'pack: Hunger\ntracks: { Hunger: {} }\ntriggers: [{ when: end of day, do: [{ change: Hunger, by: 1D3 }] }]';
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'pack.yaml', mimeType: 'text/plain', buffer: Buffer.from(pack) });
  await expect(packCard(player, 'Hunger')).toBeVisible();
  await player.tap('Back');
  await player.tap('Next week');
  await expect(page.getByText(/End of day.*\(7 times\)/)).toBeVisible();
  await player.goTo('Sheet');
  await player.look('packs-week-due');
  await player.loadDice([1, 2, 3, 1, 2, 3, 1]);
  await player.tap('Roll all 7');
  await expect(track(player, 'Hunger')).toContainText('13');
  await expect(player.main).toContainText('Nothing is due.');
  await expect(page.getByText(/Hunger went from 0 to 13/)).toBeVisible();

  await player.goTo('Table');
  await page.getByRole('link', { name: /^Gamemaster’s screen/ }).tap();
  await page.getByRole('link', { name: 'Chronicle' }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Chronicle');
  await expect(player.main).toContainText('Hunger rose by 1, from 12 to 13.');
  await player.look('table-chronicle');
  await page.goBack();

  await page.getByRole('link', { name: /^Wren/ }).tap();
  await player.goTo('Table');
  await player.tap('Change table');
  await player.fill({}, 'Move');
  await expect(player.main).toContainText('Your own table 2');
  await expect(page.getByRole('banner')).toContainText('Day 8');
});
