import { expect, test } from './support/player.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';
const PASTE = `${HOSTILE}
Initiate of Eurmal.
STR 10  CON 11  SIZ 12  DEX 13  INT 14  POW 17  CHA 18
Move: 8
Runes: Illusion 85%, Air 60%, Chaos 10%.
Passions: Love ([a](javascript:alert(1))) 60%.
Communication (+15%): Fast Talk 63%, Orate 2O%.
Weapon  %   Damage  SR
Dagger  50  1D4+2   7
`;

test('a pasted stat block is previewed, corrected, imported and exported', async ({ player, page }) => {
  await page.getByRole('link', { name: 'Import a character' }).tap();
  await page.getByLabel('Paste a stat block').fill(PASTE.slice(0, PASTE.indexOf('Air')));
  await player.tap('Preview');
  await expect(page.getByRole('alert')).toContainText('cut off');
  await player.look('import-refused');

  await page.getByLabel('Paste a stat block').fill(PASTE);
  await player.tap('Preview');
  await expect(player.main).toContainText('Orate 2O%');
  await player.tap('Import');
  await expect(player.main).toContainText('Pick one of these.');
  await page.getByLabel('Add it').tap();
  await player.look('import-preview');
  await player.tap('Add a skill');
  await player.fill({ Name: 'orate', Total: '20' });
  await player.tap('STR 10');
  await player.fill({ STR: '9' });
  await expect(page.getByRole('button', { name: 'Fast Talk 78%' })).toBeVisible();
  await player.tap('Import');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(HOSTILE);
  await player.goTo('Table');
  await player.tap('Stat block');
  const exported = await player.dialog.getByRole('textbox').inputValue();
  expect(exported).toContain('STR 9  CON 11');
  expect(exported).toContain('Runes: Illusion 85%, Air 60%, Chaos 10%, Truth 15%');
  expect(exported).toContain('Communication skills: Fast Talk 78%, Orate 20%');
  await player.look('stat-block');
  await expect(page.locator('img[src="x"], a[href^="javascript"]')).toHaveCount(0);
});

test('the Foundry actors in a file come in one after another, at one table', async ({ player, page }) => {
  const actor = (name: string) => ({
    name,
    system: { characteristics: { power: { value: 12 } }, background: { biography: `<p>Born.${HOSTILE}</p>` } },
  });
  await page.getByRole('link', { name: 'Import a character' }).tap();
  const buffer = Buffer.from(JSON.stringify([actor('Måns'), actor('Éowa')]));
  await page.locator('input[type=file]').setInputFiles({ name: 'party.json', mimeType: 'application/json', buffer });
  await player.tap('Import');
  await expect(page.getByLabel('Name')).toHaveValue('Éowa');
  await player.tap('Import');
  await expect(page.getByRole('heading', { name: / table$/ })).toHaveCount(1);
  await expect(page.getByRole('link', { name: /Måns|Éowa/ })).toHaveCount(2);
});
