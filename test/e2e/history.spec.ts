import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { expect, type Player, test } from './support/player.ts';

const bar = ({ page }: Player) => page.getByRole('region', { name: 'Replay' });
const figure = ({ main }: Player, name: string) => main.locator(`[data-figure="${name}"]:visible`).last();
const link = ({ page }: Player, name: string) => page.getByRole('link', { name, exact: true });

async function openCampaign(player: Player) {
  await player.tap('Replay a sample campaign');
  await expect(bar(player)).toContainText('Broos took six cows');
  await link(player, 'Back to the timeline').tap();
  await expect(player.main.getByRole('heading', { name: 'Session 14' })).toBeVisible();
}

test('the sample campaign is scrubbed, asked why, branched, backed up, wiped and restored', async ({
  player,
  page,
  context,
}) => {
  await openCampaign(player);
  await player.look('timeline');
  await player.goTo('Sheet');
  await expect(figure(player, 'Water')).toBeVisible();
  const today = await player.main.innerText();
  await player.goTo('History');

  await link(player, 'Replay').tap();
  await expect(figure(player, 'Chaos')).toHaveText('Untainted');
  await expect(figure(player, 'Water')).toHaveText('90%');
  await bar(player).getByRole('button', { name: 'Play' }).tap();
  await expect(bar(player).getByRole('heading')).not.toHaveText('The beginning');
  const slider = await bar(player).getByRole('slider').boundingBox();
  await page.mouse.move(slider.x + 8, slider.y + 22);
  await page.mouse.down();
  await page.mouse.move(slider.x + slider.width, slider.y + 22, { steps: 8 });
  await page.mouse.up();
  await expect(bar(player)).toContainText('The season’s end brings training.');
  await player.tap('Earlier', bar(player));
  await expect(bar(player)).toContainText('We are going back to the barrow');

  await figure(player, 'Chaos').tap();
  await player.look('why');
  await player.dialog.getByRole('link', { name: /Chaos gained 12, from 0% to 12%/ }).tap();
  await page.reload();
  await expect(figure(player, 'Chaos')).toHaveText('Chaos 12%');
  await expect(figure(player, 'Chaos')).toHaveAttribute('data-lit');
  await expect(figure(player, 'Air')).not.toHaveAttribute('data-lit');
  await expect(bar(player)).toContainText('Session 2');
  await expect(player.main.getByRole('button', { name: 'Break a taboo' })).toBeHidden();
  await player.look('moment');

  const address = page.url();
  await player.tap('Earlier', bar(player));
  await expect(figure(player, 'Chaos')).toHaveText('Untainted');
  await expect(page).not.toHaveURL(address);
  await player.tap('Later', bar(player));
  await expect(page).toHaveURL(address);

  await player.tap('Compare');
  await expect(player.dialog).toContainText('Taboos broken 0 → 2');
  await player.look('compare');
  await player.tap('Close', player.dialog);

  await player.tap('What if');
  await player.fill({ Name: 'Tarkala the Wise' }, 'Play from here');
  await expect(page.getByRole('banner')).toContainText(/Tarkala the Wise.*Waterday, Stasis Week, Sea Season 1625/);
  await player.tap(/^Water/);
  await player.rollInApp([85]);
  await player.tap('Done');
  await expect(player.main).toContainText('Chaos will manifest');

  await link(player, 'All characters').tap();
  await page.getByRole('link', { name: /Tarkala Reedcutter/ }).tap();
  await expect(player.main).toHaveText(today, { useInnerText: true });

  await player.goTo('Table');
  await player.tap('Back up character');
  const [backup] = await Promise.all([page.waitForEvent('download'), player.tap('Download')]);
  await expect(player.dialog).toBeHidden();
  await link(player, 'All characters').tap();
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.clearDataForOrigin', {
    origin: new URL(address).origin,
    storageTypes: 'indexeddb,local_storage',
  });
  await page.reload();
  await expect(link(player, 'Backups')).toBeVisible();
  await expect(player.main).not.toContainText('Tarkala');
  await link(player, 'Backups').tap();
  await page.getByRole('heading', { name: 'Storage' }).waitFor();
  await page.locator('input[type=file]').setInputFiles(await backup.path());
  await player.tap('Restore');
  await page.getByRole('link', { name: /Tarkala Reedcutter/ }).tap();
  await expect(player.main).toHaveText(today, { useInnerText: true });
  await page.goto(address);
  await expect(figure(player, 'Chaos')).toHaveText('Chaos 12%');
});

test('the timeline is searched and filtered, and a run shows its working and its rule', async ({ player, page }) => {
  await openCampaign(player);
  const episodes = player.main.getByRole('article');
  await page.getByLabel('Search').fill('PEDLAR marsh');
  await expect(episodes).toHaveText([/The marsh is deep there/]);
  await page.getByLabel('Search').fill('');
  await player.pick('Show', 'Corrections');
  await expect(episodes).toHaveText([/Correction.*Hate \(Broos\) went from \d+% to 70%/]);
  await player.pick('Show', 'Undone');
  await expect(episodes).toHaveText([/1H Spear Undone/, /Orate Undone/]);
  await player.pick('Show', 'Overrides');
  await player.tap('Boat Override');
  await expect(episodes.last()).toHaveText(/D100 against 95%.*The gamemaster set the chance to 95\./);
  await player.look('run');

  await player.pick('Show', 'Rolls');
  await page.getByLabel('Search').fill('force it back');
  await episodes.first().getByRole('button', { name: 'Resisting Chaos' }).tap();
  await player.tap('How this rule works');
  await player.look('rule-steps');
  await player.pick('How this rule works', 'Diagram');
  await expect(player.dialog.getByRole('heading', { name: /^taken \d+ On a failure/ })).toBeVisible();
  await expect(player.dialog.getByRole('heading', { name: /^\d+ A critical ends/ })).toBeVisible();
  await player.look('rule');
  await player.tap('Close', player.dialog);

  await page.getByLabel('Search').fill('');
  await page.evaluate(() => scrollTo(0, 4000));
  await expect(player.main.getByRole('heading', { name: 'Session 14' })).toBeHidden();
  expect(await episodes.count()).toBeLessThan(40);
  await episodes.getByRole('button', { expanded: false }).nth(6).tap();
  await episodes.getByRole('link', { name: 'The sheet then' }).last().tap();
  await link(player, 'Back to the timeline').tap();
  await expect(episodes.getByRole('button', { expanded: true }).last()).toBeInViewport();

  await link(player, 'Charts').tap();
  await expect(player.main).toContainText(/Chaos 0% to \d+%.*Water 90% to \d+%/);
  await player.look('charts');
  await player.main.getByText('As a table').first().tap();
  await expect(player.main.getByRole('row').nth(2).getByRole('cell').first()).toHaveText('12');
  await player.pick('Chart', 'Hate (Broos)');
  await expect(player.main).toContainText('Hate (Broos) 60% to');
  await player.main.getByRole('img', { name: 'Chart: Luck' }).scrollIntoViewIfNeeded();
  await expect(player.main).toContainText(/Real dice\. \d+ of \d+ rolls.*App dice\. \d+ of \d+ rolls/);
  await player.look('luck');

  await link(player, 'Chronicle').tap();
  await player.look('chronicle');
  await expect(player.main).not.toContainText('I think it wants to go.');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(player.main).toContainText('I think it wants to go.');

  await link(player, 'Print').tap();
  await page.emulateMedia({ media: 'print' });
  await expect(figure(player, 'Water')).toBeVisible();
  await expect(page.getByRole('navigation')).toBeHidden();
});

test('the play card shows where a run stands in its rule, and the live sheet answers why', async ({ player }) => {
  await player.openSample();
  await player.tap('Resist');
  await player.rollInApp([60]);
  await player.tap('How this rule works');
  await expect(player.dialog.getByRole('listitem').filter({ hasText: 'You are here' })).toContainText(/force it/i);
  await player.pick('How this rule works', 'Diagram');
  await expect(player.dialog.getByRole('heading', { name: /^taken \d+ On a failure.*You are here/ })).toBeVisible();
  await player.page.keyboard.press('Escape');
  await player.tap('Park');

  await player.tap('Why?');
  await player.look('asking');
  await player.tap(/^Air/);
  await expect(player.dialog).toContainText(/Air: why 85%\?.*The beginning.*Air is 85%\./);
  await expect(player.card).toBeHidden();
});

test('hostile names stay text in every view and in the chronicle', async ({ player, page }) => {
  const [tag, anchor] = ['<img src=x onerror=alert(1)>', '[a](javascript:alert(1))'];
  const isText = async (within = player.main) => {
    await expect(within).toContainText(tag);
    await expect(page.locator('img, a[href^="javascript"]')).toHaveCount(0);
  };
  await player.create(anchor);
  await player.tap('Add a Passion');
  await player.fill({ Name: tag, Rating: '60' });
  await player.goTo('History');
  await player.tap('Write a note');
  await player.fill({ Note: `${tag}\n# ${anchor}` });
  await isText();
  await link(player, 'Charts').tap();
  await player.pick('Chart', tag);
  await isText(player.main.getByText('Unchanged so far'));
  await link(player, 'Print').tap();
  await isText();

  await link(player, 'Chronicle').tap();
  await isText();
  const [download] = await Promise.all([page.waitForEvent('download'), player.tap('Download')]);
  expect(await readFile(await download.path(), 'utf8')).toContain(
    '> \\<img src=x onerror=alert(1)\\>\n>\n> \\# \\[a\\](javascript:alert(1))',
  );

  await link(player, 'Timeline').tap();
  await player.tap(`Writing in ${tag}`);
  await link(player, 'The sheet then').tap();
  await isText(bar(player));
  await player.tap(/^<img/, player.main);
  await isText(player.dialog);
  await player.tap('Close', player.dialog);
  await player.tap('Compare');
  await player.dialog.getByRole('slider', { name: 'From' }).fill('0');
  await isText(player.dialog);
});

for (const [game, chart] of [
  ['RuneQuest', 'WILL and Spirit'],
  ['Tombpunk', 'Lifeblood and resources'],
  ['Fate', 'Corruption and the aspects it took'],
]) {
  test(`${game}: every number on the sheet answers why, and the past has its chart`, async ({ player, page }) => {
    await player.openSample(game);
    if (game === 'RuneQuest') {
      await player.goTo('Table');
      await page.getByRole('switch', { name: /^Heroquests/ }).tap();
      await player.rollInApp([3, 4, 5]);
      await player.tap('Done');
    }
    await page.getByRole('navigation').getByRole('link').first().tap();
    await player.tap('Why?');
    await expect(page.getByLabel('Tap any number')).toBeVisible();
    const known = await page.getByLabel('Tap any number').getByRole('option').allTextContents();

    await player.goTo('History');
    await link(player, 'Charts').tap();
    await expect(player.main).toContainText(new RegExp(`${chart}.*(As a table|Unchanged so far).*Any number`));
    await link(player, 'Timeline').tap();
    await link(player, 'Replay').tap();
    await bar(player).getByRole('slider').press('End');
    const marked = player.main.locator('[data-figure]:visible');
    expect(known).toEqual(
      expect.arrayContaining(await marked.evaluateAll((all) => all.map(({ dataset }) => dataset.figure))),
    );
    await expect(player.main.locator('.rating:visible:not([data-figure], [data-figure] *)')).toHaveCount(0);
    await player.look(`past-${game}`);
    await marked.first().tap();
    await expect(player.dialog.getByRole('link').first()).toContainText('Session');
  });
}

test('a printed sheet begins on its first page, and shows marked stress without a background', async ({ player }) => {
  async function firstPage() {
    await player.goTo('History');
    await link(player, 'Print').tap();
    await player.main.locator('.whole-sheet').waitFor();
    return execFileSync('pdftotext', ['-l', '1', '-', '-'], {
      input: await player.page.pdf({ format: 'A4' }),
    }).toString();
  }
  await player.openSample();
  expect(await firstPage()).toMatch(/Oriane Redcloak.*Characteristics/s);

  await player.page.evaluate(() => location.assign('#/'));
  await player.openSample('Fate');
  await player.tap('Take a hit');
  await player.card.getByLabel('Shifts').fill('2');
  await player.tap('Physical');
  await player.tap(/^Mark 2 stress/);
  await player.tap('Done');
  expect((await firstPage()).match(/✕/g)).toHaveLength(2);
});
