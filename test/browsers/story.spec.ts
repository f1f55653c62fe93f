import { writeFileSync } from 'node:fs';
import { expect as atOnce, test } from '@playwright/test';
import { host } from '#test/e2e/support/host.ts';
import { type Engine, openFirefox, openWebKit } from './engines.ts';

const expect = atOnce.configure({ timeout: 30_000 });
const DIALOG = '//dialog';
const named = (name: string) => `[starts-with(normalize-space(), "${name}") or @aria-label="${name}"]`;

function playerOf(engine: Engine, browser: string) {
  const text = () => engine.evaluate(() => document.body.textContent);
  const sees = (words: string) => expect.poll(text).toContain(words);
  const tap = (name: string, within = '') => engine.click(`${within}//button[not(@aria-disabled)]${named(name)}`);
  return {
    sees,
    tap,
    follow: (name: string) => engine.click(`//a[contains(., "${name}")]`),
    fill: (label: string, value: string) =>
      engine.fill(`//input[@id=//label${named(label)}/@for or @aria-label="${label}"]`, value),
    /** Keys go one by one. The last must bring `result` to the screen. */
    async roll(keys: string, result: string) {
      for (const key of keys.split(' ')) await tap(key, '//*[@aria-label="Real dice"]');
      await sees(result);
    },
    async look(name: string) {
      await expect.poll(() => engine.evaluate(() => document.querySelector('[aria-disabled]') === null)).toBe(true);
      await engine.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
      if (process.env.SCREENSHOTS)
        writeFileSync(`${process.env.SCREENSHOTS}/${browser}-${name}.png`, await engine.screenshot());
      const overflows = await engine.evaluate(() =>
        [...document.querySelectorAll('html, .card-body')]
          .filter((each) => getComputedStyle(each).overflowX !== 'hidden')
          .map((each) => each.scrollWidth - each.clientWidth),
      );
      expect.soft(Math.max(...overflows), `${name} scrolls sideways`).toBe(0);
    },
  };
}

async function playOffline(engine: Engine, browser: string) {
  const { sees, tap, follow, fill, roll, look } = playerOf(engine, browser);
  const server = await host();
  try {
    await engine.goto(server.url);
    await expect.poll(() => engine.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  } finally {
    await server.stop();
  }
  await engine.reload();
  await fill('Name', 'Varanis');
  await look('first-screen');
  await tap('Begin');
  await tap('Add a Rune');
  await fill('Name', 'Air');
  await fill('Rating', '85');
  await look('add-rune');
  await tap('Save', DIALOG);
  await sees('Air is 85%');

  // 0 Chaos + 20 gravity: 01 is a critical, which adds 1D6.
  await tap('Break a taboo');
  await engine.click(`//label${named('Kinslaying')}`);
  await tap('Real dice');
  await look('taboo');
  await roll('1 Enter', 'Critical');
  await engine.reload();
  await sees('Critical');
  await look('mid-roll');
  await roll('6', 'Chaos gained 6, from 0% to 6%.');
  await tap('Done');

  // The window is 85 − 6 to 85.
  await tap('Air');
  await sees('Chaos manifests 79–85');
  await roll('7 9 Enter', 'Chaos will manifest');
  await tap('Done');
  await look('due');
  await tap('Resist');
  await fill('Your CHA', '13');
  await roll('5 0 Enter', 'Force it back');
  await look('price');
  await tap('Force it back');
  await roll('4', 'Air lost 4, from 85% to 81%.');
  await roll('5 Enter', 'Nothing is due.');
  await tap('Done');

  await follow('Magic');
  await follow('Chaos');
  await look('chaos');
  await tap('Atone');
  await fill('Your Meditate', '50');
  await fill('Your Worship', '50');
  await roll('1 1', '2D6 = 2');
  await tap('Done');
  await follow('Sheet');
  await tap('All the weeks');
  await roll('3 1 Enter', 'Week 1: Worship');
  await roll('3 2 Enter', 'Week 2: Meditate');
  await roll('3 3 Enter', 'Week 2: Worship');
  await roll('3 4 Enter', 'Atoned after');
  await tap('Done');

  // Whatever the app's own die shows, it is the same after the restart.
  await tap('Air');
  await tap('Roll D100');
  const face = () => engine.evaluate(() => [...document.querySelectorAll('.face')].map((each) => each.textContent));
  await expect.poll(face).toHaveLength(1);
  const thrown = await face();

  await engine.restart();
  await engine.goto(server.url);
  await follow('Varanis');
  await sees('Chaos 6%');
  await sees('81%');
  await look('restarted');
  await follow('History');
  await tap('Air');
  await expect.poll(face).toEqual(thrown);
  await look('history');
  await fill('Search', 'kinslaying');
  await tap('Taboo');
  await sees('Broke a taboo: Kinslaying.');
}

for (const [browser, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`offline in ${browser}: a taboo, a resistance and an atonement, all there after a restart`, async () => {
    test.setTimeout(300_000);
    const engine = await open(test.info().outputPath('profile'));
    try {
      await playOffline(engine, browser);
    } catch (error) {
      writeFileSync(test.info().outputPath('failure.png'), await engine.screenshot());
      throw error;
    } finally {
      await engine.quit();
    }
  });
}
