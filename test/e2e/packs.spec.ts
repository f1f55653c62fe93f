import { readFileSync } from 'node:fs';
import { invitationOn, newPhone, sitDown, startJoining, toCharacter, toSharedTable } from './support/company.ts';
import { host } from './support/host.ts';
import { expect, type Player, test } from './support/player.ts';

async function toPacks(player: Player) {
  await player.goTo('Table');
  await player.page.getByRole('link', { name: 'Rule packs' }).tap();
}

const packCard = ({ page }: Player, name: string) => page.getByRole('listitem', { name, exact: true });
const track = ({ main }: Player, name: string) => main.locator('.track-row', { hasText: name });

test('the madness rule is built in the forms, and played on two phones', async ({ browser, server }) => {
  const [relay, faults] = [await host('dist/app', { relay: true }), []];
  const [gwen, anna] = [await newPhone(browser, server.url, faults), await newPhone(browser, server.url, faults)];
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

  await toPacks(gwen);
  gwen.taps = 0;
  await gwen.tap('Paste a table');
  await gwen.fill({ Name: 'Breakdowns', Rows: '1–3 You freeze\n4–5 You run\n6 You <b>scream</b>' });
  await gwen.tap('Make a track');
  await gwen.fill({ Name: 'Madness', Highest: '10' });
  await gwen.tap('Add a rule');
  await gwen.dialog.getByLabel('Amount').fill('1D3');
  await gwen.look('packs-rule-form');
  await gwen.fill({ 'Roll of': 'POW x 5' });
  await gwen.tap('Add a rule');
  await gwen.pick('When', 'A track reaches');
  await gwen.pick('Then', 'Roll on a table');
  await gwen.pick('And then (2)', 'Set a number');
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
  await expect(anna.card).toContainText('Madness rose by 2, from 8 to 10.');
  await anna.look('packs-card');
  await anna.tap('Park');
  await toCharacter(gwen, name);
  await expect(track(gwen, 'Madness')).toContainText('10 of 10');

  await anna.page.reload();
  await anna.tap('Resume');
  await anna.rollInApp([6]);
  await expect(anna.card).toContainText('Breakdowns, 6: You <b>scream</b>');
  await anna.tap('Done');
  await expect(track(gwen, 'Madness').locator('.rating')).toHaveText('0');
  await anna.tap('Why?');
  await track(anna, 'Madness').locator('.rating').tap();
  await expect(anna.dialog).toContainText('Madness went from 10 to 0.');

  for (const { page } of [gwen, anna]) await page.context().close();
  await relay.stop();
  expect(faults).toEqual([]);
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
  await expect(player.main).toContainText('This table has no packs yet.');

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

  await toCharacter(player, 'Ines');
  await player.tap(/^Tempt fate/);
  await player.rollInApp([4]);
  await player.tap('Done');
  await expect(track(player, 'Omen')).toContainText('1 of 8');
  await player.look('packs-own-sheet');
  await player.tap('Why Omen?');
  await expect(player.dialog).toContainText('Omen rose by 1, from 0 to 1.');
  await player.look('packs-omen-why');
});
