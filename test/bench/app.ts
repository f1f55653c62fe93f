// The production build in Chromium, with an on-disk profile and the CPU slowed four times.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BrowserContext, chromium } from '@playwright/test';
import { build } from 'vite';
import { seeded } from '#dice/seeded.ts';
import { campaign } from '#samples/campaign/campaign.ts';
import { host } from '#test/e2e/support/host.ts';
import { launchOptions } from '../../scripts/chromium.js';
import type { Figures } from './main.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const TAPS = 3;
const SEEKS = 5;

const median = (samples: number[]): number => samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)];

/** The start of a history, up to the end of the run in which the character's thread reaches so many events. */
function prefixOf({ character, commits }, events: number) {
  let count = 0;
  const end = commits.findIndex(({ thread, text }) => {
    const commit = JSON.parse(text);
    if (thread === character) count += commit.events.length;
    return thread === character && count >= events && !commit.step?.open;
  });
  return commits.slice(0, end + 1);
}

/** Each page is a new process with nothing in memory, as a launch is. */
async function launch(context: BrowserContext, url: string, slowed = true) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  if (slowed) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url);
  return { page, devtools };
}

/** Each history gets an origin of its own, and so a database of its own. */
async function install(context: BrowserContext, character: string, commits) {
  const server = await host();
  const { page } = await launch(context, server.url, false);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  for (let start = 0; start < commits.length; start += 5000)
    await page.evaluate((json) => bench.put(json), JSON.stringify(commits.slice(start, start + 5000)));
  await page.close();
  return { server, sheet: `${server.url}#/character/${character}` };
}

export default async function app(): Promise<Figures> {
  // Not in the system's temporary folder, which may be memory, where a flush costs nothing.
  mkdirSync('test-results', { recursive: true });
  const folder = resolve(mkdtempSync('test-results/app-'));
  await build({
    configFile: false,
    root: 'test/bench/rivals',
    base: './',
    logLevel: 'error',
    build: { outDir: `${folder}/rivals` },
  });
  const history = await campaign(100_000);
  const context = await chromium.launchPersistentContext(`${folder}/profile`, {
    ...launchOptions(),
    viewport: { width: 360, height: 720 },
  });
  context.setDefaultTimeout(300_000);
  await context.addInitScript({ path: 'test/bench/support/in-page.js' });

  const longCommits = prefixOf(history, 100_000);
  const short = await install(context, history.character, prefixOf(history, 100));
  const middling = await install(context, history.character, prefixOf(history, 10_000));
  const long = await install(context, history.character, longCommits);
  const rivals = await host(`${folder}/rivals`);
  const events = longCommits.flatMap(({ text }) => JSON.parse(text).events);
  const { page: filling } = await launch(context, rivals.url, false);
  await filling.evaluate((json) => storeInYjs(json), JSON.stringify(events));
  await filling.close();

  const samples: Record<string, number[]> = {};
  function note(name: string, value: number) {
    samples[name] = [...(samples[name] ?? []), value];
  }
  const random = seeded(8);

  async function replay(name: string, { server, sheet }) {
    const { page: clearing } = await launch(context, `${server.url}icon.svg`, false);
    await clearing.evaluate(() => bench.dropFolds());
    await clearing.close();
    const { page } = await launch(context, sheet);
    await page.evaluate(() => bench.usable);
    note(name, await page.evaluate(() => performance.getEntriesByName('replay')[0].duration));
    // Let the app cache its folds again, for the launches that follow.
    await page.evaluate(() => bench.put('[]'));
    if (name === 'replayLong') {
      await page.evaluate(
        (hash) => location.assign(hash),
        `${sheet}/history?at=${longCommits.findLast(({ thread }) => thread === history.character).id}`,
      );
      await page.getByRole('slider').waitFor();
      for (let seek = 0; seek < SEEKS; seek++)
        note('seek', await page.evaluate((share) => bench.seek(share), random() / 2 ** 32));
    }
    await page.close();
  }

  async function play(name: string, { sheet }) {
    const { page, devtools } = await launch(context, sheet);
    note(`open${name}`, await page.evaluate(() => bench.usable));
    await devtools.send('HeapProfiler.collectGarbage');
    note(`heap${name}`, (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
    for (let tap = 0; tap < TAPS; tap++) {
      await page.getByRole('button', { name: /^Scan/ }).first().click();
      await page.getByRole('button', { name: 'Roll D100', disabled: false }).waitFor();
      note(`tap${name}`, await page.evaluate(() => bench.tap()));
      await page.getByRole('button', { name: 'Done' }).click();
    }
    await page.close();
  }

  async function measureRivals() {
    const { page } = await launch(context, rivals.url);
    for (let tap = 0; tap < TAPS; tap++)
      note('tapBare', await page.waitForTimeout(300).then(() => page.evaluate(() => bench.tap())));
    const { ms, length } = await page.evaluate(() => loadFromYjs());
    if (length !== events.length) throw new Error(`Yjs loaded ${length} of ${events.length} events.`);
    note('yjs', ms);
    await page.close();
  }

  for (let round = 0; round < ROUNDS; round++) {
    await replay('replayMiddling', middling);
    await replay('replayLong', long);
    await measureRivals();
    await play('Short', short);
    await play('Long', long);
  }
  await context.close();
  for (const server of [short.server, middling.server, long.server, rivals]) await server.stop();
  rmSync(folder, { recursive: true });

  const of = Object.fromEntries(Object.entries(samples).map(([name, each]) => [name, median(each)]));
  return {
    openLongOverShort: of.openLong / of.openShort,
    replayOverYjs: of.replayLong / of.yjs,
    replayGrowth: of.replayLong / of.replayMiddling,
    tapOverBare: of.tapShort / of.tapBare,
    tapLongOverShort: of.tapLong / of.tapShort,
    seekOverReplay: of.seek / of.replayLong,
    heapLongOverShort: of.heapLong / of.heapShort,
    longCommits: longCommits.length,
    longMb: longCommits.reduce((bytes, { text }) => bytes + text.length, 0) / 1e6,
    ...Object.fromEntries(
      Object.entries(of).map(([name, value]) => [name + (name.startsWith('heap') ? 'Mb' : 'Ms'), value]),
    ),
  };
}
