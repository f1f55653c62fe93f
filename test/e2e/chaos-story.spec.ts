import { expect, Player, test } from './support/player.ts';

for (const dice of ['app', 'real']) {
  test(`offline, with ${dice} dice: a taboo, a resistance and an atonement, all there after closing the app`, async ({
    player,
    page,
    context,
    server,
  }) => {
    const roll = (...faces: number[]) => (dice === 'app' ? player.rollInApp(faces) : player.rollReal(faces));
    const look = (name: string) => player.look(`story-${dice}-${name}`);
    const { card, main } = player;

    await look('first-screen');
    await player.create('Varanis');
    await look('empty-sheet');
    await player.tap('Add a Rune');
    await look('add-rune');
    await player.fill({ Name: 'air', Rating: '85%' });
    await player.tap('Add a Passion');
    await player.fill({ Name: 'Loyalty (Clan)', Rating: ' 70 ' });

    // 0 Chaos + 20 gravity: 01 is a critical, which checks Chaos and adds 1D6.
    await player.tap('Break a taboo');
    await player.pick('Taboo', 'Kinslaying');
    await look('taboo');
    await roll(1);
    await expect(card).toContainText('Critical');

    await page.reload();
    await expect(card).toContainText('Critical');
    await look('mid-roll');
    await roll(6);
    await expect(card).toContainText('Chaos gained 6, from 0% to 6%.');
    await expect(card).toContainText('Air and Loyalty (Clan) are now corrupted.');
    await look('taboo-done');
    await player.tap('Done');

    // The window is 85 − 6 to 85.
    player.taps = 0;
    await player.tap(/^Air/);
    await expect(card).toContainText('Chaos manifests 79–85 7%');
    await look('ability');
    await roll(79);
    await expect(card).toContainText('Chaos will manifest');
    if (dice === 'app') expect(player.taps).toBe(2);
    await player.tap('Done');

    player.taps = 0;
    await player.tap('Resist');
    await card.getByLabel('Your CHA').fill('13');
    await look('resist');
    await roll(50);
    await look('price');
    await player.choose(/^Force it back/);
    await roll(4);
    await roll(5);
    await expect(card).toContainText('Air lost 4, from 85% to 81%.');
    await expect(card).toContainText('Spared');
    await look('resisted');
    await player.tap('Done');
    if (dice === 'app') expect(player.taps).toBeLessThanOrEqual(6);
    await expect(main).toContainText('Nothing is due.');

    // Both at 50%, so a week counts one time in four, and 2D6 averages 7.
    await player.goTo('Chaos');
    await player.tap(/^Atone/);
    await card.getByLabel('Your Meditate').fill('50');
    await card.getByLabel('Your Worship').fill('50');
    await expect(card).toContainText('A week counts 25% of the time. Expect about 28 weeks.');
    await look('atone');
    await roll(1, 1);
    await player.tap('Done');
    await player.goTo('Sheet');
    await player.tap('One week');
    await roll(50);
    await roll(51);
    await expect(card).toContainText('Week 1 is lost 2 to go');
    await player.tap('Done');
    await player.tap('All the weeks');
    await look('weeks');
    if (dice === 'app') await player.rollInApp([30, 30, 40, 40], 'Roll the remaining weeks');
    else for (const face of [30, 30, 40, 40]) await roll(face);
    await expect(card).toContainText('Atoned after');

    await page.close();
    const later = new Player(await context.newPage());
    await later.page.goto(server.url);
    await later.look(`story-${dice}-list`);
    await later.page.getByRole('link', { name: /Varanis/ }).tap();
    await expect(later.page.getByRole('banner')).toContainText('Freezeday, Fertility Week, Sea Season 1625');
    await expect(later.page.getByRole('region', { name: 'Taint' })).toHaveText(
      /Chaos 6%It corrupts Air and Loyalty \(Clan\)\.1 taboo$/,
    );
    await expect(later.page.getByRole('button', { name: /^Air/ })).toContainText('81%');
    await later.goTo('History');
    await later.page.getByLabel('Search').fill('kinslaying');
    await expect(later.main).toContainText('Broke a taboo: Kinslaying.');
    await later.page.getByLabel('Search').fill('resisting');
    await later.tap('Resisting Chaos');
    await expect(later.main).toContainText(dice === 'real' ? '· Real D100 against 13%' : '· D100 against 13%');
  });
}
