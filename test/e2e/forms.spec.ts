import { expect, test } from './support/player.ts';

async function add(player, what: string, fields: Record<string, string>) {
  await player.tap(`Add a ${what}`);
  await player.fill(fields);
}

test('typed names are known, and skills and weapons can be renamed and removed together', async ({ player, page }) => {
  await player.create('Varanis');
  await player.tap('Add characteristics');
  await player.fill({ STR: '18', CON: '10', SIZ: '18', DEX: '10', INT: '10', POW: '10', CHA: '10' });
  await add(player, 'Rune', { Name: 'Fire/Sky', Rating: '60' });
  for (const Name of ['Insight (Human)', 'Speak Tradetalk', 'Fast-Talk'])
    await add(player, 'Skill', { Name, Total: '40' });
  await add(player, 'weapon', { Name: 'Composite Bow', Total: '55', Dice: '1D8+1' });
  await expect(player.main.locator('.category')).toHaveText([/Communication/, /Perception/, /Weapons/]);
  for (const name of ['Fire 60%', 'Fast Talk 40%', 'Composite Bow D8+1 impale · SR 3, 11 · 7 HP 55%'])
    await expect(page.getByRole('button', { name, exact: true })).toBeVisible();

  await player.tap('Edit Weapons');
  await player.tap('Composite Bow D8+1 impale · SR 3, 11 · 7 HP 55%');
  await player.fill({ Name: 'Whisper' });
  await player.tap('Edit Skills');
  await player.tap('Composite Bow 55%');
  await player.fill({ Name: 'Elf Bow' });
  await expect(page.getByRole('button', { name: 'Whisper D8+1 impale · SR 3, 11 · 7 HP 55%' })).toBeVisible();
  await player.tap('Elf Bow 55%');
  await player.tap('Remove', player.dialog);
  await expect(player.dialog).toContainText('Your Whisper would be left at 10% without this skill.');
  await player.look('remove-skill');
  await player.fill({}, 'Remove');
  await expect(player.main).not.toContainText('Whisper');
});

test('a second tap on a spell neither pays again nor dismisses it', async ({ player }) => {
  await player.openSample();
  await player.goTo('Magic');
  await player.cast(/^Strength STR/);
  await player.tap(/^Strength STR/);
  await expect(player.card).toContainText('Strength is already in effect.');
  await player.tap('Close');
  await expect(player.main).toContainText('13 of 15');
  await expect(player.main.getByRole('button', { name: 'Dismiss Strength' })).toBeVisible();
});

test('a form saved as it opened changes nothing', async ({ player }) => {
  await player.create('Varanis');
  await player.goTo('Table');
  await player.tap('Set the date');
  await player.fill({});
  await expect(player.main).toContainText('scene 1');
});

test('Back and Escape ask before they discard what was written', async ({ player, page }) => {
  await player.create('Varanis');
  await player.unfold('About');
  await player.tap('Edit About');
  await player.dialog.getByRole('textbox').fill('Owes the smith a cow');
  for (const leave of [() => page.keyboard.press('Escape'), () => page.goBack()]) {
    await leave();
    await expect(player.dialog).toContainText('What you wrote is not saved.');
    await player.look('unsaved');
    await player.tap('Keep writing');
  }
  await player.fill({});
  await expect(player.main).toContainText('Owes the smith a cow');
});

test('a keyed die waits for a number that was left blank', async ({ player }) => {
  await player.create('Varanis');
  await player.goTo('Chaos');
  await player.tap(/^Call for a manifestation/);
  await player.fill({ Cause: 'A test' });
  await player.goTo('Sheet');
  await player.tap('Resist');
  for (const key of ['Real dice', '1', '2', 'Enter']) await player.tap(key, player.card);
  await player.card.getByLabel('Your CHA').fill('14');
  await player.look('held-die');
  await player.choose('Use this die');
  await expect(player.card).toContainText('Real D100 against 14%');
  await expect(player.card.locator('.face')).toHaveText(['12']);
});

test('a keyed die outlasts parking and a relaunch', async ({ player, page }) => {
  await player.openSample('Tombpunk');
  await player.tap('Cast a spell');
  await player.rollReal([1]);
  await player.choose(/^Face the chaos/);
  await player.tap('3', player.card);
  await player.tap('Park');
  await page.reload();
  await player.tap('Resume');
  await player.rollReal([8]);
  await expect(player.card).toContainText('Drained');
});
