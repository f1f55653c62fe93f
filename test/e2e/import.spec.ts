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
  await player.dialog.getByRole('textbox', { name: 'STR' }).fill('9');
  await player.fill({});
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

const MISREAD = `Wenna Thistle
STR 14 CON 12 SIZ 1 DEX 11 INT 14 POW 13 CHA 10
Runes: Truth 70%, Illusion 30%, Eorth 60%.
Weapon % Damage SR Pts
Broadsward 65 1D8+1+1D4 7 12
Gear: Rope.
`;

test('a preview follows its corrections, and Back keeps them and the paste', async ({ player, page }) => {
  const row = (list: string, name: RegExp) => page.getByRole('list', { name: list }).getByRole('button', { name });
  await page.getByRole('link', { name: 'Import a character' }).tap();
  await page.getByLabel('Paste a stat block').fill(MISREAD);
  await player.tap('Preview');
  await expect(row('Runes', /^Eorth/)).toContainText('Check this');
  await expect(row('Weapons', /^Broadsward/)).toContainText('Check this');
  await player.look('import-doubts');

  await page.getByLabel('Name').fill('Wenna');
  await player.tap('SIZ 1');
  await player.dialog.getByRole('textbox', { name: 'SIZ' }).fill('13');
  await player.fill({});
  await row('Skills', /^Broadsward/).tap();
  await player.fill({ Name: '1H Sword' });
  await row('Runes', /^Truth/).tap();
  await player.fill({ Rating: '80' });
  await row('Runes', /^Eorth/).tap();
  await player.fill({ Name: 'Earth' });
  await row('Weapons', /^Broadsward/).tap();
  await player.look('import-weapon');
  await player.fill({ Name: 'Broadsword' });
  await row('Hit locations', /^Head/).tap();
  await player.fill({ Locations: '1-14 Body 2\n15-20 Head 4/5' });
  await player.tap('Add a crystal or bound spirit');
  await player.fill({ Name: 'Blue stone', 'Magic points, when full': '6' });

  await page.goBack();
  await expect(page.getByLabel('Paste a stat block')).toHaveValue(MISREAD);
  await player.tap('Preview');
  await player.tap('Back');
  await page.getByLabel('Paste a stat block').fill(`${MISREAD}Move: 8\n`);
  await player.tap('Preview');
  await expect(row('Weapons', /^Broadsword/)).toHaveText(/1D8\+1 and the bonus.*65%/);
  await expect(row('Runes', /^Illusion/)).toContainText('20%');
  await expect(row('Attributes', /^Hit points/)).toContainText('13');
  await expect(player.main).not.toContainText('In doubt');
  await row('Weapons', /^Broadsword/).evaluate((weapon) => weapon.scrollIntoView({ block: 'center' }));
  await player.look('import-corrected');
  await player.tap('Import');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wenna');
  await player.unfold('Attributes');
  await player.tap('Move 8');
  await player.fill({ Move: '8, fly 12' });
  await player.goTo('Table');
  await player.tap('Stat block');
  const exported = (await player.dialog.getByRole('textbox').inputValue()).replace(/ +/g, ' ');
  for (const line of ['Move: 8, fly 12', '[1H Sword] 65 1D8+1+1D4 7 12', 'Head 15–20 4/5', 'Blue stone', 'Gear: Rope'])
    expect(exported).toContain(line);
  await expect(player.dialog).not.toContainText('will not import the same');
});

test('new and imported characters join the table in use, and a creature its bestiary', async ({ player, page }) => {
  async function paste(text: string) {
    await page.getByLabel('Paste a stat block').fill(text);
    await player.tap('Preview');
  }
  await player.create('Vasara');
  await page.getByRole('link', { name: 'All characters' }).tap();
  await player.create('Dorvan');
  await player.goTo('Table');
  await player.tap('Add a character');
  await player.tap('Import one');
  await paste('Orl\nSTR 12 CON 12 POW 12');
  await player.tap('Import');
  await player.goTo('Table');
  await expect(page.getByRole('list', { name: 'The party' }).getByRole('link')).toHaveCount(3);

  await page.getByRole('link', { name: /gamemaster’s screen/i }).tap();
  await page.getByRole('link', { name: 'Import foes' }).tap();
  await paste('Bog Lurker\nSTR 3D6+6 CON 3D6 POW 3D6\nBite 40% 1D6\n\nGate Guard\nSTR 9 CON 9 POW 9\nDagger 30% 1D4+2');
  await expect(page.getByLabel('The bestiary')).toBeChecked();
  await player.look('import-creature');
  await player.tap('Import');
  await expect(page.getByLabel('The foes')).toBeChecked();
  await player.tap('Import');
  await player.tap('Add Bog Lurker');
  await expect(player.dialog).toContainText('Each rolls its own characteristics.');
});
