import { invitationOn, startJoining, toCharacter, toSharedTable } from './support/company.ts';
import { expect } from './support/player.ts';
import { sheetTab, test } from './support/three-phones.ts';

test('an unused roll, an undone Fright, a move, a removal and a hand-over are each told truly', async ({ gather }) => {
  const { gwen, anna, bo } = await gather('RuneQuest', 'Oriane Redcloak');
  async function oppose() {
    await anna.tap('Opposed');
    await anna.pick('You roll', 'Scan');
    await anna.pick('Against', 'Harmast');
    await anna.rollInApp([50]);
  }

  await test.step('a Fright asks for a Passion, says who won, and is undone as one', async () => {
    await anna.goTo('Chaos');
    await anna.tap(/^Chaotic Fright/);
    await anna.pick('Harmast resists with', 'Ask their phone');
    await anna.choose('Unleash it');
    await bo.tap('Roll it');
    await bo.card.getByLabel('Your Passion').fill('Honor');
    await bo.card.getByLabel('Its rating').fill('60');
    await bo.look('apart-passion');
    await bo.rollInApp([70]);
    await expect(anna.card).toContainText('Failure Harmast');
    await anna.rollInApp([10]);
    await expect(bo.card).toContainText('Chaos won against Harmast');
    await bo.tap('Done');
    await bo.tap('Apply');
    await expect(bo.main.getByRole('button', { name: /^Honor/ })).toContainText('40%');
    await anna.tap('Undo it all', anna.card);
    await anna.tap('Undo it all', anna.dialog);
    await expect(bo.main.locator('.due-card h3')).toHaveText(['Anna took back a Chaotic Fright']);
    await expect(gwen.main).toContainText('Due: Anna took back a Chaotic Fright');
    await bo.look('apart-undone');
    await bo.tap('Undo it here too');
    await expect(bo.main).not.toContainText('Chaotic Fright');
    await anna.goTo('Sheet');
  });

  await test.step('an ask shows as a badge far down the sheet, and an answer that came too late is told so', async () => {
    await bo.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await oppose();
    await expect(sheetTab(bo).locator('.badge')).toBeVisible();
    await sheetTab(bo).tap();
    await expect(bo.main.locator('.due-card')).toBeInViewport();
    await bo.page.context().setOffline(true);
    await expect(bo.page.getByRole('banner')).toContainText('This phone is offline.');
    await bo.tap('Roll it');
    await bo.pick('You roll', 'Scan');
    await bo.rollInApp([1]);
    await anna.tap('Answer for them here');
    await anna.card.getByLabel('Their chance').fill('30');
    await anna.rollInApp([90]);
    await anna.tap('Done');
    await bo.page.context().setOffline(false);
    await expect(bo.card).toContainText('This answer was not used');
    await bo.look('apart-unheard-card');
    await bo.tap('Done');
    await expect(bo.main).toContainText('Your answer was not used: Oppose a roll');
    await bo.look('apart-unheard');
    await bo.tap('Undo it here too');
    await expect(bo.main).toContainText('Nothing is due.');
  });

  await test.step('a move warns that it leaves the group, and the asker stops waiting', async () => {
    await oppose();
    await bo.goTo('Table');
    await bo.tap('Change table');
    await expect(bo.dialog).toContainText(/Private to this phone.*Harmast leaves the shared table with Gwen and Anna/);
    await bo.look('apart-move');
    await bo.dialog.getByRole('switch', { name: /^I am sure/ }).tap();
    await bo.fill({}, 'Move');
    await expect(anna.card).toContainText('Their character has left the table');
    await anna.choose('They do not oppose it');
    await anna.tap('Done');
  });

  await test.step('a former gamemaster’s copy is marked, and never says Sent', async () => {
    await gwen.tap('Manage Anna');
    await expect(gwen.dialog).not.toContainText('Undo cannot');
    await gwen.pick('What to do', 'Make gamemaster');
    await gwen.tap('Go on');
    await gwen.fill({}, 'Make Anna gamemaster');
    await expect(gwen.page.locator('.sync-state')).toHaveText('Sent');
    await gwen.page.getByRole('link', { name: 'All characters' }).tap();
    await expect(gwen.page.getByRole('link', { name: 'Oriane Redcloak' })).toContainText('A copy');
    await gwen.look('apart-list');
    await gwen.page.getByRole('link', { name: 'Oriane Redcloak' }).tap();
    await expect(gwen.main).toContainText('Whatever you change or roll here stays on this phone.');
    await expect(gwen.page.locator('.sync-state')).toHaveText('Saved here');
  });

  await test.step('a removed player’s sheet says so, and a spent invitation leads to a new one', async () => {
    await toSharedTable(anna);
    await anna.tap('Manage Gwen');
    await anna.pick('What to do', 'Remove from the table');
    await anna.tap('Go on');
    await anna.fill({}, 'Remove Gwen');
    await toCharacter(gwen, 'The Villain');
    await expect(gwen.main).toContainText('You no longer sit at this table.');

    await anna.tap('Invite');
    const withdrawn = await invitationOn(anna);
    await anna.tap('Close');
    await anna.tap('Withdraw');
    async function knock(link: string) {
      await gwen.page.getByLabel('Invitation link').fill(link);
      await gwen.tap('Join');
      await gwen.page.getByLabel('Your own name').fill('Gwen');
      await gwen.tap('Sit down');
    }
    await startJoining(gwen);
    await knock(withdrawn);
    await expect(gwen.main).toContainText('Ask for a new one.');
    await gwen.look('apart-spent');
    await gwen.page.getByRole('link', { name: 'Enter a new invitation' }).tap();
    await anna.tap('Invite');
    await knock(await invitationOn(anna));
    await expect(gwen.main).toContainText('Your characters');
  });
});
