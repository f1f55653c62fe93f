import { test } from '@playwright/test';
import { crawl, prepare } from './support/crawler.js';
import { host } from './support/host.ts';
import { expect, Player } from './support/player.ts';

const SEED = Number(process.env.CRAWL_SEED ?? 1);

const HISTORY = ['history', 'history?view=charts', 'history?view=chronicle', 'history?view=sheet'];

const GAMES = {
  RuneQuest: {
    tabs: ['sheet', 'fight', 'magic', 'chaos', 'hero'],
    mustTap: ['Contest: ', 'Taboo: ', 'magic: Strength', 'fight: Begin a fight'],
  },
  Tombpunk: { tabs: ['sheet'], mustTap: ['Casting: ', 'Lifeblood: '] },
  Fate: { tabs: ['sheet', 'aspects'], mustTap: ['Compel: ', 'A stunt: '] },
};

async function turnOnHeroquests(player: Player) {
  await player.goTo('Table');
  await player.page.getByRole('switch', { name: /^Heroquests/ }).tap();
  await player.rollInApp([6, 6, 6]);
  await player.tap('Done');
}

for (const [game, { tabs, mustTap }] of Object.entries(GAMES)) {
  test(`no control of any ${game} screen gives an error`, async ({ page, context }) => {
    test.setTimeout(600_000);
    const server = await host();
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await context.addInitScript(prepare, SEED);
    const player = new Player(page);
    await player.install(server.url);
    const idIn = (url: string) => /[0-9a-f]{32}/.exec(url)[0];

    await player.openSample(game);
    const sample = idIn(page.url());
    if (game === 'RuneQuest') await turnOnHeroquests(player);
    await player.goTo('Table');
    const table = idIn(await page.getByRole('link', { name: /^Play on several phones/ }).getAttribute('href'));
    await player.tap('Add a character');
    await player.fill({ Name: 'Blank' }, 'Begin');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Blank');
    const blank = idIn(page.url());

    async function visit(hashes: string[]) {
      let tapped: string[] = [];
      for (const hash of hashes) {
        await page.evaluate((to) => location.assign(to), hash);
        await page.reload();
        await expect(page.locator('main :is(a, button):visible').first(), hash).toBeVisible();
        tapped = await page.evaluate(crawl, { hash, tapped });
        expect(faults, `on ${hash}`).toEqual([]);
      }
      return tapped;
    }

    const pagesOf = (id: string, names: string[]) => names.map((name) => `#/character/${id}/${name}`);
    await visit(
      pagesOf(
        blank,
        tabs.filter((tab) => tab !== 'hero'),
      ),
    );
    await page.evaluate((to) => location.assign(to), `#/character/${sample}/history`);
    const replay = await page.getByRole('link', { name: 'Replay', exact: true }).getAttribute('href');
    const tapped = await visit([
      ...pagesOf(sample, [...tabs, 'notes', ...HISTORY]),
      replay,
      ...pagesOf(sample, ['table', 'sheet']),
      ...[
        `screen/${table}`,
        `screen/${table}/notebook`,
        `table/${table}`,
        'about',
        'backups',
        'import/rqg',
        'join',
        '',
      ].map((path) => `#/${path}`),
    ]);
    const missed = [...mustTap, 'history: Undo', 'table: End scene'].filter(
      (start) => !tapped.some((name) => name.startsWith(start)),
    );
    expect(missed).toEqual([]);
    await server.stop();
  });
}
