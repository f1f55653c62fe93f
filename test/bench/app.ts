// The production build, launched and played on histories of several shapes.
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { seeded } from '#dice/seeded.ts';
import { type Host, host } from '#test/e2e/support/host.ts';
import type { Figures } from './main.ts';
import { crowd, onRelay, played, prefixOf } from './support/histories.ts';
import { openPhone } from './support/phone.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const TAPS = 4;
const SEEKS = 2;

const percentile = (samples: number[], share: number): number =>
  samples.toSorted((a, b) => a - b)[Math.floor(samples.length * share)];

/** The rival pages, the app, and an update to it that changes only a stylesheet. */
async function buildInto(folder: string): Promise<void> {
  const rivals = { configFile: false, root: 'test/bench/rivals', base: './' };
  await build({ ...rivals, logLevel: 'error', build: { outDir: `${folder}/rivals` } });
  cpSync('dist/app', `${folder}/0`, { recursive: true });
  const restyle = (code: string, file: string) => (file.endsWith('base.css') ? `${code}\nhr { opacity: 0.9 }` : null);
  const plugins = [{ name: 'restyle', enforce: 'pre', transform: restyle }];
  await build({ plugins, logLevel: 'error', build: { outDir: `${folder}/1` } });
  symlinkSync('0', `${folder}/app`);
}

export default async function app(): Promise<Figures> {
  // Not in the system's temporary folder, which may be memory, where a flush costs nothing.
  mkdirSync('test-results', { recursive: true });
  const folder = resolve(mkdtempSync('test-results/app-'));
  const [playingLong, playingShared] = [played('long', folder), played('shared', folder)];
  await buildInto(folder);
  const phone = await openPhone(`${folder}/profile`);
  const servers: Host[] = [];
  const samples: Record<string, number[]> = {};
  function note(name: string, value: number) {
    samples[name] = [...(samples[name] ?? []), value];
  }
  const settled = (page) => page.evaluate(() => bench.usable.then(() => bench.idle(1000)));

  /** The first launch replays the log itself, and is given time to cache what it will. */
  async function seat(history, server?: Host) {
    const site = server ?? (await host());
    servers.push(site);
    await phone.install(site, history);
    const url = `${site.url}#/${history.table ? `screen/${history.table}` : `character/${history.character}`}`;
    const firstMs = await phone.visit(
      url,
      async (page) => {
        if (history.commits.length > 1000) await page.evaluate(() => bench.usable.then(bench.cached));
        await settled(page);
        return page.evaluate(() => bench.replayMs());
      },
      history.commits.length > 100_000,
    );
    return { server: site, url, firstMs };
  }

  const [few, many] = [await seat(await crowd(10)), await seat(await crowd(300))];
  const relay = await host('dist/app', { relay: true });
  const twoYears = await onRelay(await playingShared, relay.url);
  const [shared, unshared] = [await seat(twoYears, relay), await seat({ ...twoYears, keys: [] })];
  await phone.visit(shared.url, (page) => page.evaluate(() => bench.inStep), false);
  const whole = await playingLong;
  const longHistory = prefixOf(whole, 100_000);
  const [short, middling] = [await seat(prefixOf(whole, 100)), await seat(prefixOf(whole, 10_000))];
  const long = await seat(longHistory, await host(`${folder}/app`));
  note('firstReplayLong', long.firstMs);

  const rivals = await host(`${folder}/rivals`);
  const events = longHistory.commits.flatMap(({ text }) => JSON.parse(text).events);
  await phone.visit(rivals.url, (page) => page.evaluate((json) => storeInYjs(json), JSON.stringify(events)), false);

  async function open(name: string, page, devtools, until = 'usable') {
    note(`open${name}`, await page.evaluate((which) => bench[which], until));
    await page.evaluate(() => bench.idle());
    await devtools.send('HeapProfiler.collectGarbage');
    note(`heap${name}`, (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
  }

  const launch = (name: string, { url }, until?: string) =>
    phone.visit(url, (page, tools) => open(name, page, tools, until));

  const play = (name: string, { url }) =>
    phone.visit(url, async (page, devtools) => {
      await open(name, page, devtools);
      for (let tap = 0; tap < TAPS; tap++) {
        await page.getByRole('button', { name: /^Scan/ }).first().click();
        await page.getByRole('button', { name: 'Roll D100', disabled: false }).waitFor();
        note(`tap${name}`, await page.evaluate(() => bench.tap()));
        await page.getByRole('button', { name: 'Done' }).click();
      }
      note(`history${name}`, await page.evaluate((to) => bench.go(to, '.episode'), `${url}/history`));
    });

  async function refold(name: string, { server, url }) {
    await phone.behind(server, (page) => page.evaluate(() => bench.outdateFolds()));
    await phone.visit(url, async (page) => {
      note(`openRefolding${name}`, await page.evaluate(() => bench.usable));
      note(`replay${name}`, await page.evaluate(() => bench.replayMs()));
      await page.evaluate(() => bench.cached());
    });
  }

  async function update(to: number) {
    rmSync(`${folder}/app`);
    symlinkSync(String(to), `${folder}/app`);
    await phone.behind(long.server, (page) => page.evaluate(() => bench.update()));
    await launch('Updated', long);
  }

  const measureRivals = () =>
    phone.visit(rivals.url, async (page) => {
      for (let tap = 0; tap < TAPS; tap++)
        note('tapBare', await page.waitForTimeout(300).then(() => page.evaluate(() => bench.tap())));
      const { ms, length } = await page.evaluate(() => loadFromYjs());
      if (length !== events.length) throw new Error(`Yjs loaded ${length} of ${events.length} events.`);
      note('yjs', ms);
    });

  const random = seeded(8);
  const lookBack = (name: string, { url }) =>
    phone.visit(url, async (page) => {
      const go = (search: string, shown: string) =>
        page.evaluate((args) => bench.go(...args), [`${url}/history?${search}`, shown]);
      await settled(page);
      await go('at=start', '.replay-bar');
      for (let seek = 0; seek < SEEKS * ROUNDS; seek++)
        note(`seek${name}`, await page.evaluate((share) => bench.seek(share), random() / 2 ** 32));
      await page.evaluate(() => bench.longestTask());
      for (const [view, shown] of [
        ['charts', '[aria-label^="Chart: Chaos"]'],
        ['chronicle', '.chronicle h3'],
      ]) {
        note(`${view}${name}`, await go(`view=${view}`, shown));
        note(`${view}LongestTask${name}`, await page.evaluate(() => bench.longestTask()));
      }
    });

  await lookBack('Middling', middling);
  await lookBack('Long', long);
  for (let round = 0; round < ROUNDS; round++) {
    await update((round + 1) % 2);
    await refold('Middling', middling);
    await refold('Long', long);
    await measureRivals();
    await play('Short', short);
    await play('Long', long);
    await launch('Few', few);
    await launch('Crowd', many);
    await launch('Private', unshared);
    await launch('Shared', shared, 'inStep');
  }
  await phone.close();
  for (const server of [...servers, rivals]) await server.stop();
  rmSync(folder, { recursive: true });

  const of = Object.fromEntries(Object.entries(samples).map(([name, each]) => [name, percentile(each, 0.5)]));
  return {
    updateOverOpen: of.openUpdated / of.openLong,
    replayOverYjs: of.replayLong / of.yjs,
    historyLongOverShort: of.historyLong / of.historyShort,
    sharedOpenOverPrivate: of.openShared / of.openPrivate,
    sharedHeapOverPrivate: of.heapShared / of.heapPrivate,
    crowdOpenOverFew: of.openCrowd / of.openFew,
    tapOverBare: of.tapShort / of.tapBare,
    tapOverBareP95: percentile(samples.tapShort, 0.95) / percentile(samples.tapBare, 0.95),
    openLongOverShort: of.openLong / of.openShort,
    tapLongOverShort: of.tapLong / of.tapShort,
    replayGrowth: of.replayLong / of.replayMiddling,
    seekOverReplay: of.seekLong / of.replayLong,
    heapLongOverShort: of.heapLong / of.heapShort,
    chartsGrowth: of.chartsLong / of.chartsMiddling,
    chronicleGrowth: of.chronicleLong / of.chronicleMiddling,
    longCommits: longHistory.commits.length,
    longMb: longHistory.commits.reduce((bytes, { text }) => bytes + text.length, 0) / 1e6,
    sharedCommits: twoYears.commits.length,
    tapShortP95Ms: percentile(samples.tapShort, 0.95),
    ...Object.fromEntries(
      Object.entries(of).map(([name, value]) => [name + (name.startsWith('heap') ? 'Mb' : 'Ms'), value]),
    ),
  };
}
