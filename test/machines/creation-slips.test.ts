import { expect, test } from 'vitest';
import { cellKey } from '#engine/cells.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { beginPages } from '#test/support/pages.ts';

/** At 9 to 12, no characteristic moves a category. */
const PLAIN = { STR: 10, CON: 10, SIZ: 10, DEX: 10, INT: 10, POW: 10, CHA: 10 };

async function pagesAt(title: string, way: 'making' | 'copying' = 'copying') {
  const pages = await beginPages('rqg', way);
  await pages.next(PLAIN);
  await pages.turnTo(title);
  return pages;
}

test.each([
  ['Skills', { Scan: 11, Search: 0 }, 'Scan 11% is below its base of 25%. Search 0% is below its base of 25%.'],
  ['Skills', { Broadsword: 10, 'Composite Bow': 5 }, 'Composite Bow is only 5%.'],
  ['Passions', { Honor: 10, 'Love (Family)': 0 }, 'Love (Family) is only 0%.'],
  ['Runes', { Air: 10, Moon: 5 }, 'Moon is only 5%.'],
  ['Runes', { Fertility: 85, Death: 30 }, 'Fertility 85% and Death 30% make 115, not 100.'],
  ['Runes', { Fertility: 60, Death: 30 }, 'make 90, not 100.'],
])('copied %s of %o are doubted, until they are on the sheet', async (title, keyed, doubt) => {
  const pages = await pagesAt(title);
  expect(pages.preview(keyed).doubt.text).toContain(doubt);
  await pages.next(keyed);
  await pages.turn('back');
  expect(pages.preview({}).doubt).toBeUndefined();
});

test.each([
  ['Skills', { Scan: 25, Search: 110 }],
  ['Runes', { Air: 90, Fertility: 95, Death: 5, Truth: 70 }],
])('copied %s of %o are not doubted', async (title, keyed) => {
  expect((await pagesAt(title)).preview(keyed).doubt).toBeUndefined();
});

test.each([
  ['copying', 105],
  ['making', 25],
] as const)('%s that is finished at the skills gives their weapons, and a human’s Move', async (way, keyed) => {
  const pages = await pagesAt('Skills', way);
  await pages.turn('finish', { 'Battle Axe': keyed });
  expect([...pages.sheet.weapons.values()].map(({ name, damage }) => [name, damage])).toEqual([
    ['Battle Axe', '1D8+2'],
  ]);
  expect(pages.sheet.move).toBe('8');
});

test('a weapon that was unticked is not given at the finish', async () => {
  const pages = await pagesAt('Skills');
  await pages.next({ 'Battle Axe': 105 });
  await pages.turn('finish', { Carried: [] });
  expect(pages.sheet.weapons.size).toBe(0);
});

test('a page over its allowance can be turned back, and is saved only if the gamemaster allows it', async () => {
  const pages = await pagesAt('Runes', 'making');
  const over = { Air: 100, Earth: 100 };
  await expect(pages.turn('finish', over)).rejects.toThrow('50 points more');
  await pages.turn('back', over);
  expect([pages.run().prompts[0].title, pages.sheet.abilities.has('Air')]).toEqual(['Characteristics', false]);
  await pages.next();
  await pages.turn('back', over, { refusal: true });
  expect(pages.sheet.abilities.get('Air').rating).toBe(100);
});

test.each([
  ['rqg', 'making', PLAIN],
  ['rqg', 'copying', PLAIN],
  ['fate', 'making', { Trouble: 'Debts', 'High concept': 'Spy' }],
  ['tombpunk', 'making', { Might: 5, Grit: 6 }],
] as const)('the chronicle folds %s’s %s into one line', async (game, way, keyed) => {
  const pages = await beginPages(game, way);
  await pages.next(keyed);
  await pages.turn('back');
  await pages.turn('finish');
  const { blocks } = await chronicleOf(pages.stage.phone.library, pages.stage.owner);
  expect(blocks.map(({ kind }) => kind)).toEqual(['session', 'date', 'entry']);
  expect(blocks[2].text).toMatch(/entered the story\.$/);
});

test('a doubt points at its cell', async () => {
  expect((await pagesAt('Runes')).preview({ Fertility: 30, Death: 80 }).doubt.cell).toBe(cellKey('Death'));
});
