import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  bring,
  holdUp,
  invitationOn,
  newPhone,
  sitDown,
  startJoining,
  storedOn,
  toCharacter,
  toSharedTable,
} from './support/company.ts';
import { host } from './support/host.ts';
import { expect, type Player, test } from './support/player.ts';

const ORIANE = 'Oriane Redcloak';
const stateOn = ({ page }: Player) => page.locator('.sync-state');

async function shareTable(gamemaster: Player, relay: string) {
  await gamemaster.create('The Broo King');
  await toSharedTable(gamemaster);
  await gamemaster.page.getByLabel('Your own name').fill('Gwen');
  await gamemaster.page.getByLabel('Relay', { exact: true }).fill(relay);
  await gamemaster.look('sync-host');
  await gamemaster.tap('Share this table');
  await gamemaster.tap('Invite');
  return invitationOn(gamemaster);
}

async function setPassion(player: Player, name: string, rating: string) {
  await player.tap('Add a Passion');
  await player.fill({ Name: name, Rating: rating });
}

test('a gamemaster and two players, with the app on one origin and the relay on another', async ({
  browser,
  server,
}) => {
  test.slow();
  const relay = await host('dist/app', { relay: true });
  const faults: string[] = [];
  const [gwen, anna, bo] = [
    await newPhone(browser, server.url, faults),
    await newPhone(browser, server.url, faults),
    await newPhone(browser, server.url, faults),
  ];
  const link = await shareTable(gwen, relay.url);
  await gwen.look('sync-invite');

  await test.step('one brings a character, and one is handed one', async () => {
    await anna.openSample();
    await startJoining(anna);
    await anna.page.getByLabel('Invitation link').fill(link);
    await anna.look('sync-join');
    await anna.tap('Join');
    await sitDown(anna, 'Anna', ORIANE);
    await expect(gwen.dialog).toContainText('Anna has joined');
    const second = await invitationOn(gwen, link);
    await gwen.tap('Close');

    for (const [each, told] of [
      [link, 'someone else used it'],
      [second, 'has not let you in yet'],
    ]) {
      await bo.page.goto(each);
      await bo.tap('Join');
      await bo.page.getByLabel('Your own name').fill('Bo');
      await bo.tap('Sit down');
      await expect(bo.main).toContainText(told);
    }
    await bo.look('sync-knocking');
    await expect(gwen.main).toContainText('Bo asks to join');
    await gwen.look('sync-knock');
    await gwen.tap('Let them in');

    await gwen.tap('Add a character');
    await gwen.fill({ Name: 'Harmast' }, 'Add');
    await expect(gwen.main).toContainText(/Bo Last heard from just now/);
    await gwen.tap('Give a character to a player');
    await gwen.pick('Character', 'Harmast');
    await gwen.pick('To', 'Bo');
    await gwen.fill({}, 'Hand over');
    await expect(gwen.page.getByRole('link', { name: ORIANE })).toContainText(/Chaos 18%.*Manifestation coming.*Anna/);
    await bo.page.getByRole('link', { name: 'Harmast' }).tap();
    await setPassion(bo, 'Honor', '60');
  });

  await test.step('the gamemaster calls for a roll', async () => {
    await anna.page.getByRole('link', { name: ORIANE }).tap();
    await gwen.tap('Call for a roll');
    await gwen.dialog.getByLabel('Roll', { exact: true }).fill('Scan');
    await gwen.fill({}, 'Call');
    await expect(anna.main).toContainText('The gamemaster calls for this roll.');
    await anna.look('sync-called');
    await anna.tap('Roll it');
    await anna.rollInApp([11]);
    await anna.tap('Done');
    await bo.tap('Skip');
    await expect(gwen.main).toContainText('Oriane Redcloak rolled Scan Special');
    await expect(gwen.main).not.toContainText('Due: Scan');
  });

  await test.step('offline, both edit one character; back online, they agree', async () => {
    await expect(stateOn(anna)).toHaveText('Sent');
    await relay.stop();
    await toCharacter(gwen, ORIANE);
    await setPassion(anna, 'Honor', '65');
    await setPassion(anna, 'Fear (Wolves)', '40');
    await setPassion(gwen, 'Honor', '50');
    await expect(anna.page.getByRole('banner')).toContainText('Saved here. The relay cannot be reached.');
    await anna.look('sync-waiting');

    await relay.restart();
    for (const { page } of [gwen, anna, bo])
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    for (const player of [gwen, anna]) {
      await expect(player.main.getByRole('button', { name: /^Honor/ })).toContainText('50%');
      await expect(player.main.getByRole('button', { name: /^Fear/ })).toContainText('40%');
      await expect(stateOn(player)).toHaveText('Sent');
    }
    await toSharedTable(gwen);
    for (const { main } of [gwen, anna])
      await expect(main).toContainText(/Honor went from 60% to 65%.*Honor went from 60% to 50%/);
    await gwen.look('sync-gamemaster');
    await anna.look('sync-conflict');
    await anna.tap(/^Keep (mine|Gwen’s)/, anna.main.locator('.side', { hasText: '65%' }));
    await expect(anna.main.getByRole('button', { name: /^Honor/ })).toContainText('65%');
    await expect(gwen.main).not.toContainText('To settle');
  });

  await test.step('a Fright asks its resister’s own phone, and sends it the result', async () => {
    await anna.goTo('Chaos');
    await anna.tap(/^Chaotic Fright/);
    await anna.pick('Harmast resists with', 'Ask their phone');
    await anna.choose('Unleash it');
    await anna.look('sync-asking');
    await bo.tap('Roll it');
    await bo.rollInApp([70]);
    await bo.tap('Done');
    await expect(anna.card).toContainText('Failure Harmast');
    await anna.rollInApp([10]);
    await expect(anna.card).toContainText('A victory against Harmast');
    await expect(bo.main).toContainText('Chaotic Fright: all rolls −20');
    await bo.tap('Apply');
    await expect(bo.main.getByRole('button', { name: /^Honor/ })).toContainText('40%');
  });

  await test.step('a WILL contest is defended on the defender’s phone', async () => {
    await anna.tap('Done');
    for (const player of [anna, bo]) {
      await player.goTo('Table');
      await player.page.getByRole('switch', { name: /^Heroquests/ }).tap();
      await player.pick('Choose one', 'Type it');
      await player.card.getByLabel('WILL', { exact: true }).fill('21');
      if (player === bo) await player.card.getByLabel('Your POW').fill('10');
      await player.tap('Save', player.card);
      await player.tap('Done');
    }
    await anna.goTo('Heroquests');
    await anna.tap('Begin a quest');
    await anna.fill({ Name: 'The Westfaring' }, 'Set out');
    await anna.tap(/^Contest/);
    await anna.pick('Against', 'Someone else');
    await anna.pick('Against', 'Harmast');
    await anna.rollInApp([1]);
    await bo.goTo('Sheet');
    await bo.tap('Roll it');
    await bo.rollInApp([100]);
    await expect(anna.card).toContainText(/Falls short Harmast: defence/);
    for (const player of [anna, bo]) await player.tap('Done');
    await expect(gwen.page.getByRole('link', { name: 'Harmast' })).toContainText('Spirit 20');
  });

  await test.step('the relay holds no name, and another player no Chaos rating or name that was not given', async () => {
    const onRelay = readdirSync(relay.data)
      .map((file) => readFileSync(join(relay.data, file), 'latin1'))
      .join();
    expect(onRelay.length).toBeGreaterThan(20_000);
    expect(onRelay).not.toMatch(/Oriane|Harmast|Broo King|Chaos|Anna/);
    expect(await storedOn(anna.page)).toMatch(/Oriane.*"ability\\":\\"Chaos|"ability\\":\\"Chaos.*Oriane/);
    expect(await storedOn(bo.page)).not.toMatch(/Broo King|\\"Chaos\\"|(to|by|value|rating|highest)\\":18\b/);
  });

  await test.step('a removed player is told, and hears nothing more', async () => {
    await gwen.tap('Manage Bo');
    await gwen.pick('What to do', 'Remove');
    await gwen.tap('Go on');
    await gwen.fill({}, 'Remove Bo');
    await gwen.page.getByRole('link', { name: 'The Broo King' }).tap();
    await gwen.goTo('Table');
    await gwen.tap('Next season');
    await expect(anna.page.getByRole('banner')).toContainText('Fire Season');
    await toSharedTable(bo);
    await expect(bo.main).toContainText('You no longer sit at this table');
    await expect(bo.page.getByRole('banner')).toContainText('Sea Season');
  });

  await test.step('the table is handed over, and its new gamemaster adds a second device', async () => {
    await toSharedTable(gwen);
    await gwen.tap('Manage Anna');
    await gwen.pick('What to do', 'Make gamemaster');
    await gwen.tap('Go on');
    await gwen.look('sync-hand-over');
    await gwen.fill({}, 'Make Anna gamemaster');
    await toSharedTable(anna);
    await expect(anna.page.getByRole('link', { name: 'The Broo King' })).toBeVisible();
    await anna.tap(/^Your other device/);
    const tablet = await newPhone(browser, server.url, faults);
    await tablet.page.goto(await anna.dialog.getByLabel('Link').inputValue());
    await tablet.tap('Join');
    await expect(tablet.main).toContainText('Anna Gamemaster · This phone');
    await expect(tablet.page.getByRole('link', { name: ORIANE })).toContainText('Chaos 18%');
    await tablet.page.context().close();

    await gwen.tap('Leave the table');
    await gwen.fill({}, 'Leave');
    await expect(gwen.main).toContainText('You no longer sit at this table');
    await expect(anna.page.getByRole('button', { name: 'Manage Gwen' })).toBeHidden();
  });

  expect(faults).toEqual([]);
  for (const { page } of [gwen, anna, bo]) await page.context().close();
  await relay.stop();
});

test('with no server: joining by a scanned code, a swap of codes, and a file', async ({ browser, server }, {
  outputDir,
}) => {
  test.slow();
  const faults: string[] = [];
  const [gwen, anna] = [await newPhone(browser, server.url, faults), await newPhone(browser, server.url, faults)];
  await server.stop();
  await anna.openSample();
  await shareTable(gwen, '');
  await startJoining(anna);
  await anna.tap('Scan an invitation');
  await holdUp(gwen, anna);
  await gwen.tap('Close');
  await anna.page.getByLabel('Your own name').fill('Anna');
  await anna.tap('Sit down');
  await expect(anna.main).toContainText('meet and swap codes');

  async function swap() {
    for (const player of [anna, gwen]) await player.tap(/^Swap codes/);
    await anna.tap('Show first');
    await gwen.tap('Scan first');
    for (let [showing, scanning] = [anna, gwen]; ; [showing, scanning] = [scanning, showing]) {
      await holdUp(showing, scanning);
      if (await scanning.dialog.getByText('These two phones are in step.').isVisible()) break;
      await showing.tap('Scan their reply');
    }
    await gwen.look('sync-swap');
    for (const player of [anna, gwen]) await player.tap('Done');
  }
  await swap();
  await bring(anna, ORIANE);
  await swap();
  await expect(gwen.page.getByRole('link', { name: ORIANE })).toContainText('Chaos 18%');
  await expect(stateOn(gwen)).toHaveText('Saved here');

  await toCharacter(gwen, ORIANE);
  await setPassion(gwen, 'Fear (Wolves)', '40');
  await toSharedTable(gwen);
  await gwen.tap(/^Send a file/);
  const [download] = await Promise.all([gwen.page.waitForEvent('download'), gwen.tap('Download')]);
  await download.saveAs(join(outputDir, 'sync.txt'));
  await anna.page.getByLabel('Sync file').setInputFiles(join(outputDir, 'sync.txt'));
  await expect(anna.page.getByText(/^1 change received/)).toBeVisible();
  await toCharacter(anna, ORIANE);
  await expect(anna.main.getByRole('button', { name: /^Fear/ })).toContainText('40%');

  expect(faults).toEqual([]);
  for (const { page } of [gwen, anna]) await page.context().close();
});

test('over plain HTTP on a LAN, the app says why it cannot work', async ({ page, request, server }) => {
  await page.route('http://skein.lan/**', async (route) =>
    route.fulfill({ response: await request.get(route.request().url().replace('http://skein.lan/', server.url)) }),
  );
  await page.goto('http://skein.lan/');
  await expect(page.getByRole('main')).toContainText('Skein needs HTTPS');
});
