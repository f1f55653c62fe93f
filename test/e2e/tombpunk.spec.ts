import { expectOwnWords } from './support/own-words.ts';
import { expect, type Player, test } from './support/player.ts';

async function castAwry(player: Player, row: number[]) {
  await player.tap('Cast a spell');
  await player.rollInApp([1]);
  await player.loadDice(row);
  await player.choose(/^Face the chaos/);
}

test('a new ritualist casts in a tainted place, and the talons grow, feed and rust as days pass', async ({
  player,
}) => {
  const { page, card, main } = player;
  await player.create('Validar', 'Tombpunk');
  await player.tap('Change the place');
  await page.getByRole('switch', { name: 'Tainted by chaos magick' }).tap();
  await player.fill({ Place: 'The Pit', Darkness: '5' });
  await expect(main).toContainText('Spells go awry on 1–2');

  await player.tap('Cast a spell');
  await card.getByLabel('Will').fill('4');
  await expect(card.getByRole('list', { name: 'Outcomes' }).getByRole('listitem')).toHaveText([
    'Awry 1–2 33.3%',
    'Works 3–4 33.3%',
    'Fails 5–6 33.3%',
  ]);
  await expect(card).toContainText('Will, Courage and Coin are checked on a D6.');
  await player.look('tombpunk-cast');
  await card.getByText('Adjust').tap();
  await expect(card).toContainText('Narrator’s override');
  await expectOwnWords(player, /gamemaster/i);

  await player.rollInApp([2]);
  await card.getByLabel('Courage').fill('1');
  await player.choose('Write it in');
  await player.loadDice([2, 4]);
  await player.choose(/^Face the chaos/);
  await expect(card.locator('.throw.newest strong')).toHaveText('Iron talons');
  await player.rollInApp([5]);
  await page.reload();
  await player.rollInApp([1]);
  await expect(card).toContainText('The right hand lost its fingers. Talons grow on day 2.');
  await player.look('tombpunk-awry');
  await player.tap('Done');
  await expect(main).toContainText('Talons grow in 1 day.');

  async function nextDay() {
    await player.goTo('Table');
    await player.tap('Next day');
    await expectOwnWords(player, /gamemaster/i);
    await player.goTo('Sheet');
    await player.tap('Kill or no kill');
  }
  await nextDay();
  await expect(main).toContainText('Brutal 2, Armor-Piercing 1');
  await player.choose('They had their kill');
  await player.tap('Done');
  await nextDay();
  await player.choose(/^They went without/);
  await player.tap('Done');
  await expect(main).toContainText('The right is a stump.');
  await expect(main).not.toContainText('Brutal 2');
  await player.goTo('History');
  await expectOwnWords(player, /gamemaster/i);
});

test('the sample casts in two taps, and acid in a nameless target comes due each turn', async ({ player }) => {
  const { card, main } = player;
  await player.openSample('Tombpunk');
  await expect(main).toContainText('Served by 2 goberries');
  await player.look('tombpunk-sheet');
  player.taps = 0;
  await player.tap('Cast a spell');
  await player.rollInApp([3]);
  await expect(card).toContainText('The spell works.');
  expect(player.taps).toBe(2);
  await player.tap('Done');

  await castAwry(player, [6, 7]);
  await card.getByLabel('Name, if').fill('Ghoul');
  await player.choose(/^That foe/);
  await player.choose('Ghoul it is');
  await player.tap('Done');
  await player.tap('End turn 1');
  await player.loadDice([3]);
  await player.tap('Roll the burn');
  await player.tap('Done');
  await expect(main).toContainText('It burns next turn. 3 damage so far.');
  await player.tap(/^Mark .+ dead$/);

  await player.tap('Wound');
  await player.fill({ Lifeblood: '5' }, 'Wound');
  await expect(main).toContainText('7 of 12');
  await player.tap('Dismiss');
  await main.getByText('Teal feathers').scrollIntoViewIfNeeded();
  await player.look('tombpunk-scores');
  await player.tap('Why?');
  await player.tap(/^Lifeblood/);
  await expect(player.dialog).toContainText('Lifeblood fell from 12 to 7.');
  await expectOwnWords(player, /gamemaster/i);
});

test('at 0 Lifeblood the sheet leaves death to the Narrator', async ({ player }) => {
  await player.openSample('Tombpunk');
  await player.tap('Wound');
  await player.fill({ 'Lifeblood lost': '12' }, 'Wound');
  await expect(player.main).toContainText('Mother Tallow has no Lifeblood left');
  await player.tap('Mark as dead');
  await expect(player.main).toContainText('Mother Tallow is dead.');
  await expect(player.main).not.toContainText(/no Lifeblood left|Cast a spell/);
});

test('the Narrator’s screen has the place, the mishaps and the omen that waits', async ({ player }) => {
  const { main } = player;
  await player.openSample('Tombpunk');
  await castAwry(player, [9, 10]);
  await player.tap('Done');
  await player.goTo('Table');
  await main.getByRole('link', { name: 'Narrator’s screen' }).tap();
  await expect(main).toContainText('Tainted, Darkness 5');
  await expect(main).toContainText('Mother Tallow: Amiss');
  await player.tap('Settle it');
  await player.fill({}, 'It is settled');
  await expect(main).not.toContainText('Chaos to settle');
});
