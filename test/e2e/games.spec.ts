import { expectOwnWords } from './support/own-words.ts';
import { expect, test } from './support/player.ts';

test('each game keeps its own words at its table, and its own accent in the list', async ({ player }) => {
  const { page } = player;
  for (const game of ['Tombpunk', 'Fate', 'RuneQuest']) {
    await player.openSample(game);
    if (game !== 'RuneQuest') {
      await player.goTo('Table');
      await expectOwnWords(player);
      await player.look(`${game.toLowerCase()}-table`);
    }
    await page.goBack();
  }
  await page.reload();
  const links = page.locator('.character-link');
  await expect(links).toHaveCount(3);
  const accents = await links.evaluateAll((all) =>
    all.map((each) => getComputedStyle(each).getPropertyValue('--accent')),
  );
  expect(new Set(accents).size).toBe(3);
  await player.look('three-games');
});
