import { invitationOn, newPhone, sitDown, startJoining, toSharedTable } from './company.ts';
import { type Host, host } from './host.ts';
import { test as base, expect, type Player } from './player.ts';

interface Company {
  readonly gwen: Player;
  readonly anna: Player;
  readonly bo: Player;
  readonly relay: Host;
}

/** Gwen runs the table, Anna brings the game's sample, and Bo a new Harmast. Each ends on their character's first tab. */
export const test = base.extend<{ gather: (game: string, sample: string) => Promise<Company> }>({
  gather: async ({ browser, server }, use) => {
    base.slow();
    const [relay, faults] = [await host('dist/app', { relay: true }), []];
    const phone = () => newPhone(browser, server.url, faults);
    const [gwen, anna, bo] = [await phone(), await phone(), await phone()];
    await use(async (game, sample) => {
      await gwen.create('The Villain', game);
      await toSharedTable(gwen);
      await gwen.page.getByLabel('Your own name').fill('Gwen');
      await gwen.page.getByLabel('Relay', { exact: true }).fill(relay.url);
      await gwen.tap('Share this table');
      await anna.openSample(game);
      await bo.create('Harmast', game);
      for (const [player, name, character] of [
        [anna, 'Anna', sample],
        [bo, 'Bo', 'Harmast'],
      ]) {
        await gwen.tap('Invite');
        await startJoining(player);
        await player.page.getByLabel('Invitation link').fill(await invitationOn(gwen));
        await player.tap('Join');
        await sitDown(player, name, character);
        await gwen.tap('Close');
        await expect(gwen.page.getByRole('link', { name: character })).toBeVisible();
        await player.page.getByRole('link', { name: character }).tap();
      }
      return { gwen, anna, bo, relay };
    });
    for (const { page } of [gwen, anna, bo]) await page.context().close();
    await relay.stop();
    expect(faults).toEqual([]);
  },
});

export const sheetTab = ({ page }: Player) =>
  page.getByRole('navigation').getByRole('link', { name: 'Sheet', exact: true });
