import { expect, Player, test } from './support/player.ts';
import { launchOn } from './support/profile.ts';
import { commitsOn, damage, download, facesIn } from './support/storage.ts';

const CHECK_EARNED = 'Scan earned an experience check.';

async function expectRollRefused(player: Player, why: string) {
  const before = await commitsOn(player.page);
  await player.tap('Roll D100');
  await expect(player.page.getByRole('alert')).toContainText(`Not saved. ${why}`);
  await expect(player.card.locator('.face')).toHaveCount(0);
  expect(await commitsOn(player.page)).toEqual(before);
}

test('with its quota used up, a roll says so and shows no die, a backup can be made, and play goes on once there is room', async ({
  server,
}, info) => {
  const first = await launchOn(info.outputPath('profile'));
  await first.player.install(server.url);
  await first.player.openSample();
  const sheet = first.player.page.url();
  await first.context.close();

  // Chromium remembers for a while that there was room, so the quota is set before it first looks.
  const { context, player } = await launchOn(info.outputPath('profile'));
  const devtools = await context.newCDPSession(player.page);
  const { origin } = new URL(sheet);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await player.page.goto(sheet);
  await player.goTo('Table');
  expect(await download(player, 'Back up character')).toContain('Oriane');
  await player.goTo('Sheet');
  await player.tap(/^Scan/);
  await expectRollRefused(player, 'This device is out of storage.');
  await player.look('not-saved');

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await player.rollInApp([40]);
  await expect(player.card).toContainText(CHECK_EARNED);
  await expect(player.page.getByRole('alert')).toBeHidden();
  await context.close();
});

test('without IndexedDB the app says so and offers no play, and all is there once it is back', async ({
  page,
  context,
  server,
}) => {
  const player = new Player(page);
  await player.install(server.url);
  await player.create('Éowa');
  const blocks = [
    () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
    () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('The operation is insecure.', 'SecurityError');
      };
    },
  ];
  for (const block of blocks) {
    const blocked = new Player(await context.newPage());
    await blocked.page.addInitScript(block);
    await blocked.page.goto(server.url);
    await expect(blocked.main).toContainText('If the browser is blocking storage');
    await expect(blocked.page.getByRole('button', { name: 'Begin' })).toHaveCount(0);
    await blocked.tap('Back up everything');
    await expect(blocked.dialog.getByRole('alert')).toContainText('Something went wrong in Skein.');
    await expect(blocked.page.getByRole('button', { name: 'Download' })).toHaveCount(0);
  }
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Éowa');
});

test('with localStorage and sessionStorage blocked, play and backups go on', async ({ player, page }) => {
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
  });
  await page.reload();
  await player.openSample();
  await player.tap(/^Scan/);
  await player.rollReal([40]);
  await expect(player.card).toContainText(CHECK_EARNED);
  await page.reload();
  await player.goTo('Table');
  expect(await download(player, 'Back up character')).toContain('"faces":[40]');
});

test('a connection that drops on resume is reopened, and a roll is saved once or not shown', async ({
  player,
  page,
}) => {
  // Transactions fail as they do on iOS, where nothing tells the page that its connection has gone.
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (args[1] === 'readwrite' && window.drops-- > 0) this.isLost = true;
      if (this.isLost) throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      return transaction.apply(this, args);
    };
  });
  const drop = (connections: number) => page.evaluate(`window.drops = ${connections}`);
  await page.reload();
  await player.openSample();
  const before = facesIn(await commitsOn(page));

  await player.tap(/^Scan/);
  await drop(Infinity);
  await expectRollRefused(player, 'The browser would not store it.');
  await drop(1);
  await player.rollInApp([40]);
  await expect(player.card).toContainText(CHECK_EARNED);
  await expect(page.getByRole('alert')).toBeHidden();
  expect(facesIn(await commitsOn(page))).toEqual([...before, 40]);
});

test('a damaged commit is reported, the rest opens and plays, and a backup holds it', async ({ player, page }) => {
  await player.create('Éowa');
  for (const Name of ['Honor', 'Devotion']) {
    await player.tap('Add a Passion');
    await player.fill({ Name, Rating: '60' });
  }
  expect(await damage(page, 'commits', '"Honor"', '\0')).toBe(1);
  await page.reload();
  await expect(player.main).toContainText('1 damaged record could not be read');
  await expect(page.getByRole('button', { name: /^Honor/ })).toHaveCount(0);
  await player.tap(/^Devotion/);
  await player.rollInApp([40]);
  await player.tap('Done');
  await player.goTo('Table');
  expect(await download(player, 'Back up character')).toMatch(/Devotion.*"faces":\[40\]/s);
});

test('a damaged cached fold is not believed', async ({ player, page }) => {
  await player.tap('Replay a sample campaign');
  await page.getByRole('link', { name: 'Back to the timeline' }).tap();
  await page.getByRole('navigation').waitFor();
  await player.goTo('Sheet');
  await expect(player.main).toContainText('Passions');
  const sheet = await player.main.innerText();
  // It still parses, and would give a sheet with no Air.
  await expect.poll(() => damage(page, 'cache', '"Air"', '"Fog"')).toBeGreaterThan(0);
  await page.reload();
  await expect.poll(() => player.main.innerText()).toBe(sheet);
  await player.goTo('Table');
  expect(await download(player, 'Back up character')).not.toContain('Fog');
});

test('a screen that throws in mid-play offers a backup, and a way back', async ({ page, server }) => {
  const player = new Player(page);
  await player.install(server.url);
  await player.create('Éowa');
  await page.evaluate(() => {
    Object.defineProperty(window, 'scrollY', {
      get() {
        throw new Error('A fault in History');
      },
    });
  });
  await player.goTo('History');
  await expect(player.main).toContainText('A fault in History');
  expect(await download(player, 'Back up everything')).toContain('Éowa');
  await player.tap('Start again');
  await expect(page.getByRole('link', { name: /Éowa/ })).toBeVisible();
});
