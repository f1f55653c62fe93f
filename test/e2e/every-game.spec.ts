import AxeBuilder from '@axe-core/playwright';
import { misfitsOn, setTextSize } from './support/large-text.ts';
import { expect, type Player, test } from './support/player.ts';

const [PHONE, UPRIGHT_TABLET] = [
  { width: 360, height: 720 },
  { width: 768, height: 1024 },
];

/** One pass of axe in each theme, the dark one at 200% text. Nothing may be cut off there, or in a tablet's narrowest panes. */
async function check({ page }: Player, screen: string) {
  await expect(page.locator('[aria-disabled="true"]')).toHaveCount(0);
  // A browser's own large text would give a tablet one pane, but this kind leaves it two.
  await setTextSize(page, '100%');
  await page.setViewportSize(UPRIGHT_TABLET);
  expect.soft(await misfitsOn(page), `${screen}, on a tablet`).toEqual([]);
  await page.setViewportSize(PHONE);
  for (const [colorScheme, size] of [
    ['dark', '200%'],
    ['light', '100%'],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await setTextSize(page, size);
    // The app has no frames, and without them axe needs no second page.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft([...faults, ...(await misfitsOn(page))], `${screen}, ${colorScheme}, ${size}`).toEqual([]);
  }
}

async function openWithPack(player: Player) {
  await player.create('Ines', 'Your own');
  await player.main.getByRole('link', { name: 'Rule packs' }).tap();
  await player.tap('Add', player.page.getByRole('listitem', { name: 'The omen clock' }));
  await player.main.getByRole('button', { name: 'Export' }).waitFor();
  await check(player, 'Rule packs');
  await player.page.goBack();
}

const GAMES = [
  { game: 'RuneQuest', tabs: ['Fight', 'Magic', 'Chaos', 'Heroquests'], roll: /^Roll Scan/, faces: [30] },
  { game: 'Tombpunk', tabs: [], roll: 'Cast a spell', faces: [1] },
  { game: 'Fate', tabs: ['Aspects'], roll: 'Crafts', faces: [1, 1, 2, 2] },
  { game: 'Your own', tabs: [], roll: /^Tempt fate/, faces: [4, 4] },
];

for (const { game, tabs, roll, faces } of GAMES) {
  test(`${game}: every tab and a roll’s card pass axe, and fit a tablet, and a phone with text at 200%`, async ({
    player,
  }) => {
    await (game === 'Your own' ? openWithPack(player) : player.openSample(game));
    for (const tab of [...tabs, 'Notes', 'History', 'Table', 'Sheet']) {
      await player.goTo(tab);
      await player.main.getByRole('button').first().waitFor();
      await check(player, tab);
    }
    await player.tap(roll);
    await player.card.getByRole('list', { name: 'Outcomes' }).waitFor();
    await check(player, 'the odds');
    await setTextSize(player.page, '200%');
    await expect(player.card.getByRole('button', { name: /^Roll \d*D/ })).toBeInViewport({ ratio: 1 });
    await player.rollInApp(faces);
    await check(player, 'the result');
  });
}

test('a tablet shows a sheet in two panes, and nothing moves when a roll’s card opens', async ({ player }) => {
  await player.page.setViewportSize({ width: 1024, height: 768 });
  await player.openSample();
  const [points, runes] = [
    player.main.getByText('Hit points').first(),
    player.main.getByRole('heading', { name: 'Runes' }),
  ];
  await expect(runes).toBeInViewport();
  const before = [await points.boundingBox(), await runes.boundingBox()];
  expect(before.map(({ x }) => x > 512)).toEqual([false, true]);
  await player.tap(/^Roll Scan/);
  expect((await player.card.boundingBox()).x).toBeGreaterThan(512);
  expect([await points.boundingBox(), await runes.boundingBox()]).toEqual(before);
});
