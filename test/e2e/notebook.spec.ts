import { invitationOn, newPhone, sitDown, startJoining, storedOn, toSharedTable } from './support/company.ts';
import { host } from './support/host.ts';
import { expect, type Player, test } from './support/player.ts';

/** Last time waits for a later day. */
const nextWeek = async ({ page }: Player) =>
  page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 7 * 24 * 3600_000);
const lastTime = ({ page }: Player) => page.getByRole('region', { name: 'Last time' });
const section = ({ page }: Player, title: string) =>
  page.locator('.section').filter({ has: page.getByRole('heading', { name: title, exact: true }) });

async function write(player: Player, text: string, { whose = '', isOpen = false } = {}) {
  await player.tap('Write a note');
  if (whose) await player.pick('Whose it is', whose);
  if (isOpen) await player.dialog.getByRole('switch', { name: /^An open thread/ }).tap();
  await player.fill({ Note: text });
}

test('a half-written note outlasts a reload, until it is saved or discarded', async ({ player, page }) => {
  const note = player.dialog.getByLabel('Note', { exact: true });
  await player.create('Cara');
  await player.goTo('Notes');
  await player.tap('Write a note');
  await note.fill('The ferryman lied');
  await page.reload();
  await player.tap('Finish your unsaved note');
  await expect(note).toHaveValue('The ferryman lied');
  await player.tap('Save');
  await player.tap(/^Change: The ferryman/);
  await player.tap('Make it an open thread');
  await expect(section(player, 'Open threads')).toContainText('The ferryman lied');

  await player.tap('Write a note');
  await expect(note).toHaveValue('');
  await note.fill('Never mind');
  await player.tap('Close', player.dialog);
  await player.tap('Discard it');
  await expect(player.main).not.toContainText('unsaved note');
});

test('an evening is noted, searched, recalled next time and read as a story', async ({ player, page }) => {
  await player.openSample();
  await player.tap('Let it happen');
  await player.rollInApp([12]);
  await player.tap('Done');
  await player.goTo('Notes');
  await expect(section(player, 'Open threads')).toContainText('falls on your community');

  await player.tap(/^Name this scene/);
  await player.fill({ Name: 'Smoke over Hollow Oak' });
  await write(player, 'The sword was worm again.');
  await player.tap(/^Change: The sword/);
  await player.look('notebook-changing');
  await player.tap('Reword');
  await player.fill({ Note: 'The sword was warm again.' });
  await write(player, 'The chief wants the sword back.', { whose: 'The table', isOpen: true });
  await write(player, 'The sword is a broo’s tooth.', { whose: 'Gamemaster only' });
  await write(player, 'A slip.');
  await player.tap('Undo');
  await expect(player.main).not.toContainText('A slip.');
  await player.tap('Dismiss');
  await player.look('notebook');

  await page.getByLabel('Search all').fill('SWORD');
  for (const found of ['warm again', 'wants the sword', 'broo’s tooth', 'Broadsword'])
    await expect(player.main).toContainText(found);
  await expect(player.main).not.toContainText('worm');
  await player.look('notebook-search');
  await page.getByLabel('Search all').fill('secret murder');
  await player.main.getByRole('link', { name: /^Taboo/ }).tap();
  await expect(page.getByRole('banner')).toContainText('Looking back');
  await page.goBack();
  await expect(page.getByLabel('Search all')).toHaveValue('secret murder');

  await player.goTo('Table');
  await player.tap('End game session');
  await player.main.getByText('What happened').tap();
  await expect(player.main).toContainText('Chaos: 0% → 18%');
  await player.tap('Not now');
  await player.goTo('Sheet');
  await expect(lastTime(player)).toBeHidden();
  await nextWeek(player);
  await page.reload();
  await expect(lastTime(player)).toContainText(
    /Smoke over Hollow Oak.*warm again.*Chaos: 0% → 18%.*Still open.*falls on your community/s,
  );
  await expect(lastTime(player)).not.toContainText(/tooth|STR/);
  await player.look('last-time');
  await player.tap('Play on');
  await page.reload();
  await expect(player.main).toContainText('Runes');
  await expect(lastTime(player)).toBeHidden();

  await player.goTo('Notes');
  await player.tap(/^Close the thread: Mindless Chaos/);
  await player.fill({ 'What came of it': 'We burnt the gorp out.' }, 'Close it');
  await expect(section(player, 'Open threads')).not.toContainText('Mindless');
  await player.goTo('History');
  await page.getByRole('link', { name: 'Chronicle' }).tap();
  await expect(player.main).toContainText(/entered the story.*Smoke over Hollow Oak.*warm again.*burnt the gorp/s);
  await player.look('notebook-chronicle');
});

test('Fate and Tombpunk open on last time too', async ({ player, page }) => {
  await player.openSample('Fate');
  await player.goTo('Table');
  await player.tap('End game session');
  await player.choose('End the session');
  await player.tap('Done');
  await nextWeek(player);
  await player.goTo('Sheet');
  await expect(lastTime(player)).toContainText(/Corruption clock: 1 → 2.*The compel on “I have to hear how it ends”/s);
  await player.look('last-time-fate');

  await page.getByRole('link', { name: 'All characters' }).tap();
  await player.openSample('Tombpunk');
  await player.goTo('Notes');
  await write(player, 'The door was never locked.', { whose: 'Narrator only' });
  await write(player, 'We left a torch burning.', { whose: 'The table' });
  await player.goTo('Table');
  await player.tap('End game session');
  await player.tap('Not now');
  await nextWeek(player);
  await player.goTo('Sheet');
  await expect(lastTime(player)).toContainText('We left a torch burning.');
  await player.look('last-time-tombpunk');
  await player.goTo('Table');
  await page.getByRole('link', { name: 'Narrator’s screen' }).tap();
  await expect(lastTime(player)).toContainText('The door was never locked.');
  await page.getByRole('link', { name: 'Notebook' }).tap();
  await expect(section(player, 'Notes').first()).toContainText('We left a torch burning.');
  await page.getByRole('link', { name: 'Back' }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Narrator’s screen');
});

test('a gamemaster with no character keeps notes and leads a prepared heroquest', async ({ browser, server }) => {
  test.slow();
  const [relay, faults] = [await host('dist/app', { relay: true }), []];
  const [gwen, anna] = [await newPhone(browser, server.url, faults), await newPhone(browser, server.url, faults)];
  await gwen.create('Nobody');
  await toSharedTable(gwen);
  await gwen.page.getByLabel('Your own name').fill('Gwen');
  await gwen.page.getByLabel('Relay', { exact: true }).fill(relay.url);
  await gwen.tap('Share this table');
  await anna.openSample();
  await gwen.tap('Invite');
  await startJoining(anna);
  await anna.page.getByLabel('Invitation link').fill(await invitationOn(gwen));
  await anna.tap('Join');
  await sitDown(anna, 'Anna', 'Oriane');
  await anna.page.getByRole('link', { name: 'Oriane' }).tap();
  await gwen.tap('Close');
  await gwen.page.getByRole('link', { name: /^Nobody/ }).tap();
  await gwen.goTo('Table');
  await gwen.tap('Archive');
  await gwen.page.getByRole('link', { name: 'All characters' }).tap();
  await gwen.page.getByRole('link', { name: /^RuneQuest table/ }).tap();
  await gwen.page.getByRole('link', { name: 'Notebook' }).tap();

  await write(gwen, 'A letter, in a shaky hand.', { whose: 'The table' });
  const notesTab = anna.page.getByRole('navigation').getByRole('link', { name: 'Notes' });
  await expect(anna.page.getByText(/A note for the table/)).toBeVisible();
  await expect(notesTab).toHaveAccessibleDescription('A new note');
  await anna.goTo('Notes');
  await expect(anna.main).toContainText(/shaky hand.*From Gwen/);
  await expect(notesTab).toHaveAccessibleDescription('');
  await anna.goTo('Sheet');

  await write(gwen, 'You alone see the seal.', { whose: 'Oriane Redcloak' });
  await expect(anna.page.getByText(/A note for you/)).toBeVisible();

  await write(gwen, 'The smith is an ogre.');
  await gwen.tap('Prepare one');
  await gwen.fill({ Name: 'The Rain Quest' });
  await gwen.tap('Add a station');
  await gwen.pick('The Rune to will through', 'Death');
  await gwen.pick('Prize', 'A gift');
  await gwen.look('station-form');
  await gwen.fill({ Name: 'The Throne', Foe: 'Aroka', 'The gift': 'The rain itself' });
  await gwen.tap('Add a station');
  await gwen.pick('Test', 'Ability');
  await gwen.pick('Prize', 'WILL');
  await gwen.fill({ Name: 'The Trail', 'Skill, Rune or Passion': 'track', Modifier: '-10' });
  await gwen.tap('Move The Trail earlier');
  await gwen.tap('Set out');
  await gwen.tap('Set out', gwen.dialog);

  await anna.tap('Find your WILL first');
  await anna.rollInApp([6, 6, 6]);
  await anna.tap('Done');
  await anna.look('station-due');
  expect(await storedOn(anna.page)).not.toMatch(/ogre|Throne|Aroka|rain itself/);
  await anna.tap('Face it');
  await expect(anna.card).toContainText('40%');
  await anna.rollInApp([40]);
  await expect(anna.card).toContainText('Passed the test of The Trail');
  await anna.tap('Done');

  await expect(gwen.main).toContainText('Oriane Redcloak passed.');
  await gwen.look('plan');
  await gwen.tap('Lead on');
  await gwen.tap('Go');
  await anna.tap('Face it');
  await anna.look('station-contest');
  await anna.rollInApp([1]);
  await anna.tap('Park');
  await anna.page.reload();
  await anna.tap('Resume');
  await anna.rollInApp([99]);
  await expect(anna.card).toContainText('The rain itself');
  await anna.tap('Done');
  await anna.goTo('Heroquests');
  await anna.page.getByRole('list', { name: 'Stations' }).scrollIntoViewIfNeeded();
  await expect(anna.main).toContainText('WILL rose by 1 The rain itself');
  await anna.look('stations');

  await gwen.tap('Lead on');
  await gwen.tap('Go');
  await expect(anna.main).toContainText(/Begin a quest.*Finished: The Rain Quest/);
  await expect(gwen.main).toContainText(/Finished: the party came home.*Oriane Redcloak passed\..*Set out again/);
  await anna.goTo('Table');
  await expect(anna.main.getByRole('button', { name: 'End game session' })).toBeHidden();
  await anna.main.getByText('Move time for everyone').tap();
  await anna.tap('End game session');
  await expect(gwen.main).toContainText('Last time');
  await nextWeek(gwen);
  await gwen.page.getByRole('link', { name: 'Back' }).tap();
  await expect(lastTime(gwen)).toContainText(/ogre.*Oriane Redcloak.*The rain itself/s);
  await gwen.look('last-time-gamemaster');
  expect(await storedOn(anna.page)).not.toContain('ogre');

  for (const { page } of [gwen, anna]) await page.context().close();
  await relay.stop();
  expect(faults).toEqual([]);
});
