import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { type Host, host } from './host.ts';

/** Someone with a phone. */
export class Player {
  readonly page: Page;
  taps = 0;

  constructor(page: Page) {
    this.page = page;
  }

  get card(): Locator {
    return this.page.getByRole('region', { name: 'Play card' });
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog');
  }

  get main(): Locator {
    return this.page.getByRole('main');
  }

  /** Opens the app once with a network, and waits until it can do without. */
  async install(url: string) {
    await this.page.goto(url);
    await this.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  }

  async tap(name: string | RegExp, within: Locator | Page = this.page) {
    await within.getByRole('button', { name, exact: true }).tap();
    this.taps++;
  }

  /** Picks a chip, or an option of a list, by the label of its field. */
  async pick(label: string, option: string) {
    const [chips, list] = [
      this.page.getByRole('group', { name: label, exact: true }),
      this.page.getByRole('combobox', { name: label, exact: true }),
    ];
    await chips.or(list).waitFor();
    if (await chips.isVisible()) await chips.getByLabel(option).first().tap();
    else await list.selectOption({ label: await list.getByRole('option', { name: option }).first().innerText() });
    this.taps++;
  }

  async goTo(tab: string) {
    const isUnderMagic = ['Chaos', 'Heroquests'].includes(tab);
    const link = (within: Locator, name: string) => within.getByRole('link', { name, exact: true }).tap();
    await link(this.page.getByRole('navigation'), isUnderMagic ? 'Magic' : tab);
    if (isUnderMagic) await link(this.page.getByRole('list', { name: 'Magic' }), tab);
  }

  /** Opens one of the parts that a RuneQuest sheet keeps folded, unless it is open. */
  async unfold(part: 'Body' | 'Attributes' | 'Gear' | 'About') {
    const button = this.main.getByRole('button', { name: part, exact: true });
    if ((await button.getAttribute('aria-expanded')) === 'false') await button.tap();
  }

  /** Types into an open dialog, by label, and submits it. */
  async fill(fields: Record<string, string>, submit = 'Save') {
    for (const [label, text] of Object.entries(fields)) await this.dialog.getByLabel(label).fill(text);
    await this.tap(submit, this.dialog);
    await expect(this.dialog).toBeHidden();
  }

  async create(name: string, game = 'RuneQuest') {
    await this.pick('Game', game);
    await this.page.getByLabel('Name').fill(name);
    await this.tap('Begin');
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(name);
  }

  async openSample(game = 'RuneQuest') {
    await this.pick('Game', game);
    await this.tap('Try a sample character');
    await this.page.getByRole('navigation').waitFor();
  }

  /** Loads the browser's random source, so that the app's next dice show these faces (a Fate die: 1 to 3). */
  async loadDice(faces: number[]) {
    await this.page.evaluate((loaded) => {
      crypto.getRandomValues = (array) =>
        array instanceof Uint32Array && loaded.length > 0
          ? array.fill(loaded.shift() - 1)
          : Crypto.prototype.getRandomValues.call(crypto, array);
    }, faces);
  }

  async rollInApp(faces: number[], button: string | RegExp = /^(Roll|Reroll) \d*D/) {
    await this.loadDice(faces);
    await this.#step(() => this.tap(button, this.card));
  }

  /** Enters real dice on the pad. */
  async rollReal(faces: (number | string)[]) {
    const pad = this.card.getByRole('group', { name: 'Real dice' });
    await this.card.getByRole('button', { name: /^(Roll|Reroll) \d*D/ }).waitFor();
    if (!(await pad.isVisible())) await this.tap('Real dice', this.card);
    await this.#step(async () => {
      for (const face of faces.map(String)) {
        const isKeyed = await pad.getByRole('button', { name: 'Enter' }).isVisible();
        for (const key of isKeyed ? [...face, 'Enter'] : [face]) await this.tap(key, pad);
      }
    });
  }

  /** Casts a spell from the Magic tab, with a roll that succeeds. */
  async cast(spell: RegExp, { byLeave = false } = {}) {
    await this.tap(spell);
    if (byLeave) await this.card.getByRole('switch', { name: 'Gamemaster allows it' }).tap();
    await this.rollInApp([30]);
    await this.tap('Done');
  }

  async choose(name: string | RegExp) {
    await this.#step(() => this.tap(name, this.card));
  }

  /** Checks the screen for accessibility and overflow. With SCREENSHOTS set to a folder, it also saves a picture. */
  async look(name: string) {
    await expect(this.page.locator('main').first()).toBeAttached();
    await expect(this.page.locator('[aria-disabled="true"]')).toHaveCount(0);
    for (const colorScheme of ['light', 'dark'] as const) {
      await this.page.emulateMedia({ colorScheme });
      if (process.env.SCREENSHOTS)
        await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${colorScheme}.png` });
      const { violations } = await new AxeBuilder({ page: this.page }).analyze();
      expect(violations.map(({ id, nodes }) => [name, colorScheme, id, nodes.map(({ html }) => html)])).toEqual([]);
    }
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      this.page.viewportSize().width,
    );
  }

  async #step(answer: () => Promise<void>) {
    const passages = this.card.locator('.passage');
    const before = await passages.count();
    await answer();
    // Some last answers put the card away.
    await expect(passages.nth(before).or(this.page.locator('body:not(:has(.card))'))).toBeAttached();
  }
}

/** `player` has installed the app, and the server has then been stopped. Any error or foreign request fails the test. */
export const test = base.extend<{ server: Host; player: Player }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await host();
    await use(server);
    await server.stop();
  },
  player: async ({ context, page, server }, use) => {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on(
      'request',
      (request) => /^http/.test(request.url()) && !request.url().startsWith(server.url) && faults.push(request.url()),
    );
    const player = new Player(page);
    await player.install(server.url);
    await server.stop();
    await page.reload();
    await use(player);
    expect(faults).toEqual([]);
  },
});

export { expect };
