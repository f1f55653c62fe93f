import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { host } from './support/host.ts';
import { expect, Player, test } from './support/player.ts';
import { commitsOn, facesIn } from './support/storage.ts';

async function secondTab({ page }: Player, url = page.url()) {
  const other = new Player(await page.context().newPage());
  await other.page.goto(url);
  return other;
}

/** Leaves a new character's card on a critical, with its 1D6 still to roll. */
async function beginTaboo(player: Player) {
  await player.create('Varanis');
  await player.tap('Break a taboo');
  await player.rollInApp([1]);
}

test('a second tab follows the first', async ({ player, page }) => {
  await player.openSample();
  const other = await secondTab(player);
  await expect(other.main).toContainText('Chaos will manifest');
  await page.bringToFront();
  await player.tap('Let it happen');
  await player.rollInApp([1]);
  await expect(other.main).toContainText('Nothing is due.');
});

test('when two tabs take the same step at once, the first stands in both, and counts once', async ({
  player,
  page,
}) => {
  await beginTaboo(player);
  const other = await secondTab(player);
  await other.tap('Resume');

  // A transaction that is kept busy makes both writes queue, so that neither tab has heard of the other's.
  await page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        indexedDB.open('skein').onsuccess = ({ target: { result: db } }) => {
          const commits = db.transaction('commits', 'readwrite').objectStore('commits');
          const spin = () => window.isReleased || commits.count().addEventListener('success', spin);
          spin();
          resolve();
        };
      }),
  );
  for (const [tab, face] of [
    [player, 2],
    [other, 5],
  ] as const) {
    await tab.loadDice([face]);
    await tab.tap(/^Roll \d*D6/, tab.card);
  }
  await page.evaluate('window.isReleased = true');

  await expect.poll(async () => facesIn(await commitsOn(page))).toEqual([1, 2, 5]);
  for (const tab of [player, other]) {
    await expect(tab.card.locator('.face')).toHaveText(['1', '2']);
    await tab.page.reload();
    await expect(tab.main).toContainText('Chaos 2%');
  }
});

/** Turns a build into the next release: every script gets a new name, as it does when its code changes. */
function release(app: string) {
  const scripts = readdirSync(`${app}/assets`).filter((name) => name.endsWith('.js'));
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(`${app}/${file}`, 'utf8').replaceAll('revision:"', 'revision:"next-');
    writeFileSync(
      `${app}/${file}`,
      scripts.reduce((all, name) => all.replaceAll(name, `next-${name}`), text),
    );
  }
  for (const name of scripts) renameSync(`${app}/assets/${name}`, `${app}/assets/next-${name}`);
}

test('a new version taken in one tab lets an old tab finish its roll, and both go on offline', async ({ page }, {
  outputDir,
}) => {
  cpSync('dist/app', outputDir, { recursive: true });
  const server = await host(outputDir);
  const entryOf = (tab: Player) => tab.page.locator('script[type=module]');
  const old = new Player(page);
  await old.install(server.url);
  await beginTaboo(old);

  release(outputDir);
  const other = await secondTab(old, server.url);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
  await other.tap('Update');
  await expect(entryOf(other)).toHaveAttribute('src', /next-/);
  await server.stop();
  await other.page.close();

  await expect(entryOf(old)).not.toHaveAttribute('src', /next-/);
  await old.rollInApp([6]);
  await expect(old.card).toContainText('Chaos gained 6');
  await old.tap('Done');
  // History is a screen that the old version had not loaded.
  await old.goTo('History');
  await expect(entryOf(old)).toHaveAttribute('src', /next-/);
  await old.goTo('History');
  await expect(old.main).toContainText('Chaos gained 6');

  const later = await secondTab(old, server.url);
  await page.close();
  await later.page.getByRole('link', { name: /Varanis/ }).tap();
  await expect(later.main).toContainText('Chaos 6%');
});

test('an old tab writes nothing to a database that a newer version has upgraded, and says so', async ({
  player,
  page,
}) => {
  await beginTaboo(player);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('skein', 1000).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  await player.tap(/^Roll \d*D6/);
  await expect(page.getByRole('alert')).toContainText('Not saved. A newer Skein has taken over.');
  await expect(player.card.locator('.face')).toHaveText(['1']);
  expect(facesIn(await commitsOn(page))).toEqual([1]);
});
