import { expectOwnWords } from './support/own-words.ts';
import { expect, type Player, test } from './support/player.ts';

const clock = ({ page }: Player, filled: number) =>
  page.getByRole('img', { name: `Corruption clock, ${filled} of 4 filled` });

async function markUpTo(player: Player, from: number, to: number) {
  for (let filled = from + 1; filled <= to; filled++) {
    await player.tap('Spell');
    await expect(clock(player, filled)).toBeVisible();
  }
}

async function corrupt(player: Player, offered: string[], text: string) {
  await expect(player.card.getByRole('group', { name: 'Aspect' }).locator('label')).toContainText(offered);
  await expect(player.card.getByRole('radio')).toHaveCount(offered.length);
  await player.card.getByLabel('What it becomes').fill(text);
  await player.choose('Corrupt it');
  await player.tap('Done');
}

test('a character goes from first mark to lost', async ({ player }) => {
  const { page, card, main } = player;
  await player.create('Ines', 'Fate');
  await player.goTo('Aspects');
  await player.tap(/^High concept/);
  await player.fill({ Wording: 'Spy' });
  for (const unused of [/^Trouble/, /^Relationship/, /^Free aspect/]) {
    await main.getByRole('button', { name: unused }).first().tap();
    await player.tap('Remove');
  }
  await expect(main.getByRole('button', { name: /^Free aspect/ })).toHaveCount(1);
  await player.tap(/^Free aspect/);
  await player.fill({ Wording: 'Linguist' });
  await player.goTo('Sheet');

  await markUpTo(player, 0, 3);
  await expect(main).toContainText('The next mark will corrupt an aspect.');
  await markUpTo(player, 3, 4);
  await player.look('fate-full');
  await corrupt(player, ['Linguist'], 'Drowned tongues');

  await player.tap('Write it');
  await card.getByLabel('Name').fill('Unwords');
  await card.getByLabel('Skill').fill('lore');
  await player.choose('Set its price');
  await player.choose('Write it');
  await player.tap('Done');
  await markUpTo(player, 0, 3);
  await expect(main).toContainText('The next mark will corrupt the high concept.');

  await player.tap('Lore');
  await card.getByRole('switch', { name: /Unwords/ }).tap();
  await expect(card).toContainText('Lore +0, Unwords +4, against Fair (+2)');
  await player.look('fate-roll');
  await player.rollInApp([3, 2, 2, 2]);
  await player.choose(/^Let it stand/);
  await expect(card).toContainText('Success with style by 3 shifts: Superb (+5) against Fair (+2).');
  await page.reload();
  await corrupt(player, ['Spy'], 'Its eyes among us');

  await markUpTo(player, 0, 3);
  await expect(main).toContainText('The next mark will take Ines, for good.');
  await markUpTo(player, 3, 4);
  await expect(main).toContainText('Ines is lost to corruption');
  await expect(main.getByRole('button', { name: 'Spell' })).toBeHidden();
  await player.look('fate-lost');
  await player.tap('Why?');
  await clock(player, 4).tap();
  await expect(player.dialog).toContainText('Marked corruption, 4 of 4: Unwords.');
  await player.tap('Close', player.dialog);
  await player.goTo('History');
  await expect(main).toContainText('Corruption turned “Linguist” into “Drowned tongues”.');
  await expectOwnWords(player, /chaos/i);
});

test('the sample invokes, takes a hit, ends two sessions and is redeemed', async ({ player }) => {
  const { card, main } = player;
  await player.openSample('Fate');
  await player.look('fate-sheet');
  await player.tap('Crafts');
  await player.rollReal(['−', '−', '0', '0']);
  await player.look('fate-verdict');
  await player.choose(/^Invoke an aspect/);
  await player.choose(/^Add 2/);
  await expect(card.locator('.throw.newest strong')).toHaveText('Good (+3)');
  await expectOwnWords(player, /chaos/i);
  await player.choose(/^Let it stand/);
  await expect(card).toBeHidden();
  await expect(player.page.locator('.toast')).toContainText('Success by 1 shift');

  await player.tap('Take a hit');
  await card.getByLabel('Shifts').fill('3');
  await player.choose('Physical');
  await player.choose(/^Mild consequence/);
  await card.getByLabel('What it is').fill('Frostbitten');
  await player.choose('Take it');
  await player.choose(/^Mark 1 stress/);
  await player.tap('Done');
  await expect(main.getByRole('button', { name: /^Box/, pressed: true })).toHaveCount(1);
  await main.getByText('Severe consequence').scrollIntoViewIfNeeded();
  await player.look('fate-harm');

  for (const filled of [2, 1]) {
    await player.goTo('Table');
    await player.tap('End game session');
    await expectOwnWords(player, /chaos/i);
    await player.choose('End the session');
    await player.tap('Done');
    await player.goTo('Sheet');
    await expect(clock(player, filled)).toBeVisible();
  }

  await player.goTo('Aspects');
  await player.look('fate-aspects');
  await player.tap(/^Redeem by sacrifice/);
  await card.getByLabel('Their name').fill('The doctor');
  await player.choose('Make the sacrifice');
  await player.tap('Done');
  await expect(main).not.toContainText(/The static speaks|Under the ice/);
  await expectOwnWords(player, /chaos/i);
});
