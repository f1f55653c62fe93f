import { readFileSync } from 'node:fs';
import { expect, Player, test } from './support/player.ts';

// All that the first release kept in a browser, after its sample character had parked two runs. Never rewrite it.
const profile = JSON.parse(readFileSync('test/fixtures/profiles/format-1.json', 'utf8'));

test('a profile from the first release opens, and its parked runs go on', async ({ browser, server }) => {
  const origins = [{ ...profile, origin: new URL(server.url).origin }];
  const context = await browser.newContext({ storageState: { cookies: [], origins } });
  const player = new Player(await context.newPage());
  const { page, card, main } = player;
  await page.goto(server.url);
  await page.getByRole('link', { name: /Oriane Redcloak/ }).tap();

  await player.tap('Resume', main.getByRole('listitem').filter({ hasText: 'Resisting Chaos is parked' }));
  await player.choose(/^Force it back/);
  await player.rollReal([4]);
  await expect(card).toContainText('Air lost 4, from 85% to 81%.');
  await player.rollReal([5]);
  await player.tap('Done');

  await player.tap('Resume');
  await player.rollInApp([1]);
  await expect(card).toContainText('A great victory against Orlev');
  await context.close();
});
