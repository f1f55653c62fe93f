import { toCharacter, toSharedTable } from './support/company.ts';
import { test as base, expect, type Player } from './support/player.ts';
import { sheetTab, test } from './support/three-phones.ts';

async function call(gamemaster: Player, roll: string) {
  await gamemaster.tap('Call for a roll');
  await gamemaster.dialog.getByLabel('Roll', { exact: true }).fill(roll);
  await gamemaster.fill({}, 'Call');
}

async function toTableChronicle(player: Player) {
  await player.goTo('History');
  await player.page.getByRole('link', { name: 'Chronicle' }).tap();
  await player.page.getByRole('switch', { name: /^The whole table/ }).tap();
}

test('Fate: a call, an invoke, a sacrifice and the chronicle', async ({ gather }) => {
  const { gwen, anna, bo } = await gather('Fate', 'Anselm Voss');
  const WON = 'Success by 1 shift: Good (+3) against Fair (+2)';

  await test.step('a call shows as a badge on the other tabs', async () => {
    await bo.goTo('Aspects');
    await call(gwen, 'Lore');
    await expect(sheetTab(bo)).toHaveAccessibleDescription('1 due from other phones');
    await bo.look('phones-badge');
    await bo.goTo('Sheet');
    await bo.tap('Skip');
    await bo.goTo('Aspects');
    await expect(sheetTab(bo).locator('.badge')).toHaveCount(0);
  });

  await test.step('the table reads the roll as it stands, and only while it does', async () => {
    await toSharedTable(bo);
    await anna.tap('Roll it');
    await anna.rollInApp([1, 2, 2, 2]);
    await anna.choose(/^Invoke an aspect/);
    await anna.choose(/^Add 2/);
    await anna.choose(/^Let it stand/);
    for (const { main } of [gwen, bo]) await expect(main).toContainText(`Anselm Voss rolled Lore ${WON}`);
    await anna.tap('Undo');
    for (const { main } of [gwen, bo]) await expect(main).toContainText('rolled Lore · undone');
    await anna.tap('Resume');
    await anna.choose(/^Let it stand/);
    await bo.main.locator('.public-roll:not(.undone)').getByText(WON).scrollIntoViewIfNeeded();
    await bo.look('phones-rolls');
  });

  await test.step('a companion’s own player agrees to the sacrifice', async () => {
    await toCharacter(bo, 'Harmast');
    await anna.goTo('Aspects');
    await anna.tap(/^Redeem by sacrifice/);
    await anna.pick('Companion', 'Harmast');
    await anna.choose('Make the sacrifice');
    await expect(bo.main).toContainText('Anselm Voss is waiting.');
    await anna.look('phones-waiting');
    await bo.look('phones-sacrifice');
    await bo.tap('Give my life');
    await expect(anna.card).toContainText('Harmast’s sacrifice turned');
  });

  await test.step('the table’s chronicle keeps its secrets, unless the gamemaster asks for them', async () => {
    await toCharacter(gwen, 'The Villain');
    for (const player of [gwen, bo]) {
      await toTableChronicle(player);
      await expect(player.main).toContainText(WON);
      await expect(player.main).not.toContainText(/Redemption|The Villain/);
    }
    await expect(bo.page.getByRole('switch', { name: /^With every secret/ })).toHaveCount(0);
    await gwen.look('phones-chronicle');
    await gwen.page.getByRole('switch', { name: /^With every secret/ }).tap();
    await expect(gwen.main).toContainText('Anselm Voss, Redemption');
  });
});

base('a gamemaster begins a table with no character, and can forget it again', async ({ player }) => {
  await player.page.getByRole('link', { name: 'Run a table' }).tap();
  await player.page.getByLabel('Name of the table').fill('Apple Lane');
  await player.tap('Begin');
  await expect(player.page.getByRole('link', { name: 'Invite players', exact: true })).toBeVisible();
  await player.look('run-a-table');
  await player.page.getByRole('link', { name: 'All characters' }).tap();
  await player.page.getByRole('link', { name: 'Gamemaster’s screen' }).tap();
  await player.tap('Forget this table');
  await player.fill({}, 'Forget it');
  await expect(player.main).toContainText('New character');
  await expect(player.main).not.toContainText('Apple Lane');
});

test('Fate: the gamemaster offers a compel, and its player answers', async ({ gather }) => {
  const { gwen, anna, bo } = await gather('Fate', 'Anselm Voss');
  await toCharacter(gwen, 'Anselm Voss');
  await gwen.tap('Compel');
  await gwen.fill({ Complication: 'The set crackles again' }, 'Offer it');
  await expect(anna.main).toContainText('A compel on “I have to hear how it ends”');
  await anna.look('phones-compel');
  await anna.tap('Accept');
  await expect(gwen.main).toContainText('5 fate points');
  await expect(bo.main).not.toContainText('compel on');
});

test('Tombpunk: acid blood is taken back, and neither the Narrator nor an old copy speaks for a player', async ({
  gather,
}) => {
  const { gwen, anna, bo } = await gather('Tombpunk', 'Mother Tallow');

  await test.step('the caster’s Undo reaches the target, who agrees with one tap', async () => {
    await anna.tap('Change the place');
    await anna.page.getByRole('switch', { name: 'Tainted by chaos magick' }).tap();
    await anna.fill({});
    await anna.tap('Cast a spell');
    await anna.rollInApp([1]);
    await anna.loadDice([6, 7]);
    await anna.choose(/^Face the chaos/);
    await anna.choose('Harmast');
    await anna.choose('Harmast it is');
    await expect(bo.main).toContainText('A spell gone awry: Acid blood, from Mother Tallow');
    await bo.tap('Apply');
    await expect(bo.main).not.toContainText('A spell gone awry: Acid blood, from Mother Tallow');
    await expect(bo.main).toContainText(/acid/i);
    await anna.tap('Undo it all', anna.card);
    await anna.tap('Undo it all', anna.dialog);
    await expect(bo.main).toContainText('Anna took back A spell gone awry: Acid blood');
    await bo.look('phones-take-back');
    await bo.tap('Undo it here too');
    await expect(bo.page.locator('.toast')).toHaveText('Harmast Undone here too.');
    await expect(bo.main).not.toContainText(/acid/i);
    await expect(gwen.main).toContainText('Narrator · This phone');
    await expect(gwen.main).not.toContainText(/gamemaster/i);
  });

  await test.step('the Narrator’s roll for a player’s character is not shown', async () => {
    await call(gwen, 'Grit');
    await toCharacter(gwen, 'Mother Tallow');
    await expect(anna.main).toContainText('The Narrator calls for this roll.');
    await gwen.tap('Roll it');
    await gwen.rollInApp([3]);
    await gwen.tap('Done');
    await expect(anna.main).not.toContainText('The Narrator calls for this roll.');
    await toSharedTable(anna);
    await expect(anna.main).not.toContainText('rolled Grit');
  });

  await test.step('a copy that was handed over no longer answers its call', async () => {
    await expect(bo.main).toContainText('The Narrator calls for this roll.');
    await toSharedTable(gwen);
    await gwen.tap('Give a character to a player');
    await gwen.pick('Character', 'Harmast');
    await gwen.pick('To', 'Anna');
    await gwen.fill({}, 'Hand over');
    await expect(bo.main).toContainText('This copy gets nothing new.');
    await expect(bo.main).not.toContainText('The Narrator calls for this roll.');
    await anna.page.getByRole('link', { name: 'Harmast' }).tap();
    await expect(anna.main).toContainText('The Narrator calls for this roll.');
  });
});

test('RuneQuest: an opposed roll, a secret outrage and atonement, a contest and a prize', async ({ gather }) => {
  const { gwen, anna, bo } = await gather('RuneQuest', 'Oriane Redcloak');
  await bo.tap('Add a Passion');
  await bo.fill({ Name: 'Honor', Rating: '63' });

  await test.step('each rolls their own side, and all read one verdict', async () => {
    await anna.tap('Opposed');
    await anna.pick('You roll', 'Scan');
    await anna.pick('Against', 'Harmast');
    await anna.rollInApp([50]);
    await bo.tap('Roll it');
    await bo.pick('You roll', 'Honor');
    await bo.look('phones-opposing');
    await bo.rollInApp([10]);
    await expect(anna.card).toContainText('Harmast won Scan: your success against their special.');
    await expect(bo.card).toContainText('Harmast won, with a special against a success');
    await expect(gwen.main).toContainText('Harmast won, with a special against a success');
    await expect(anna.card).not.toContainText('63');
    await anna.look('phones-opposed');
    for (const player of [anna, bo]) await player.tap('Done');
  });

  await test.step('an outrage arrives from nobody, and atonement moves no date', async () => {
    await anna.main.getByRole('button', { name: 'Let it happen' }).first().tap();
    await anna.rollInApp([7]);
    await anna.choose('Apply the penalty');
    await anna.tap('Done');
    await expect(bo.main.locator('.due-card')).toContainText(/^A change, from another phone.*Shaken: all rolls −20/);
    await bo.look('phones-outrage');
    await bo.tap('Apply');
    await expect(bo.main.getByRole('button', { name: /^Honor/ })).toContainText('43%');

    await anna.goTo('Chaos');
    await anna.tap(/^Atone/);
    await anna.rollInApp([1, 1]);
    await anna.tap('Done');
    await anna.goTo('Sheet');
    await anna.tap('One week');
    await anna.rollInApp([20]);
    await anna.rollInApp([20]);
    await anna.tap('Done');
    await expect(anna.main).toContainText('Atoned until Freezeday, Harmony Week');
    await anna.look('phones-atoned');
    for (const { page } of [anna, bo]) await expect(page.getByRole('banner')).toContainText('Disorder Week');
  });

  await test.step('a defender is told who attacks, and how it ends', async () => {
    for (const player of [anna, bo]) {
      await player.goTo('Table');
      await player.page.getByRole('switch', { name: /^Heroquests/ }).tap();
      await player.pick('Choose one', 'Type it');
      await player.card.getByLabel('WILL', { exact: true }).fill('21');
      if (player === bo) await player.card.getByLabel('Your POW').fill('10');
      await player.tap('Save', player.card);
      await player.tap('Done');
    }
    await bo.goTo('Sheet');
    await anna.goTo('Heroquests');
    await anna.tap('Begin a quest');
    await anna.fill({ Name: 'The Westfaring' }, 'Set out');
    await anna.tap(/^Contest/);
    await anna.pick('Against', 'Someone else');
    await anna.pick('Against', 'Harmast');
    await anna.card.getByText('Adjust').tap();
    await anna.card.getByRole('switch', { name: /^A spell at range/ }).tap();
    await anna.rollInApp([1]);
    await expect(bo.main).toContainText('Oriane Redcloak is waiting for your roll.');
    await bo.tap('Roll it');
    await bo.rollInApp([100]);
    await bo.tap('Done');
    // POW 15 against 10 is 75%.
    await anna.rollInApp([76]);
    await bo.tap('Answer');
    for (const place of [anna.card, bo.main]) await expect(place).toContainText('Harmast held out, so nothing changes');
    await expect(gwen.main).toContainText('Harmast held out, so nothing changes');
    await bo.look('phones-verdict');
    await anna.choose('Accept the result');
    await anna.tap('Done');
  });

  await test.step('a prize is taken from the other phone’s sheet', async () => {
    await anna.tap('Take a prize');
    await anna.pick('Prize', 'Steal an item');
    await anna.pick('From', 'Harmast');
    await anna.card.getByLabel('The item').fill('A torc');
    await anna.choose('Claim it');
    await expect(bo.main).toContainText('Lost to Oriane Redcloak: A torc');
    await bo.tap('Apply');
    await bo.goTo('Heroquests');
    await expect(bo.main).toContainText('Lost to Oriane Redcloak: A torc');
  });
});
