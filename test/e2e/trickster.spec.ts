import { expect, test } from './support/player.ts';

const STAT_BLOCK = `Illostan
Initiate of Eurmal.
STR 10  CON 11  SIZ 12  DEX 13  INT 17  POW 17  CHA 18
Runes: Illusion 85%, Harmony 60%.
Rune Points: 3 (Eurmal)
Spirit Magic: Glamour.
Rune Magic: Charisma, Clever Tongue.
Skills: Fast Talk 83%, Sleight 60%.
`;

test('a pasted trickster casts three spells and fast-talks at 226%', async ({ player, page }) => {
  await page.getByRole('link', { name: 'Import a character' }).tap();
  await page.getByLabel('Paste a stat block').fill(STAT_BLOCK);
  await player.tap('Preview');
  await player.tap('Import');

  await player.goTo('Magic');
  for (const spell of [/^Glamour/, /^Charisma/, /^Clever Tongue/]) await player.cast(spell);
  await expect(player.main).toContainText('Magic points 15 of 17');
  await expect(player.main).toContainText('Eurmal Rune points 1 of 3');

  await player.goTo('Sheet');
  await player.tap('CHA 18 44');
  await expect(player.card).toContainText('CHA is 18 × 2 + 8 = 44, with Charisma and Glamour.');
  await player.tap('Close');
  await player.tap(/^Fast Talk/);
  await expect(player.card.getByText('226%', { exact: true })).toBeVisible();
  for (const text of [
    '(5 + 58 + 50) × 2 = 226',
    'Base chance 5',
    'Experience +58',
    'Communication modifier +50',
    'Clever Tongue ×2',
    'CHA is 18 × 2 + 8 = 44',
    'Critical 1–11',
    'Special 12–45',
  ])
    await expect(player.card).toContainText(text);
  await player.look('trickster');
});
