import { describe, expect, test } from 'vitest';
import { allCorrupted } from '#games/rqg/chaos/corruption.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { usesOf } from '#games/rqg/core/weapons.ts';
import { bonusSets } from '#games/rqg/creation/origins.ts';
import { games } from '#machines/registry.ts';
import { game } from '#machines/rqg/game.ts';
import { planUndo, undo } from '#play/undo.ts';
import { beginPages } from '#test/support/pages.ts';

/** At 9 to 12, no characteristic moves a category. */
const PLAIN = { STR: 10, CON: 10, SIZ: 10, DEX: 10, INT: 10, POW: 10, CHA: 10 };
const RUNES = { Air: 60, Earth: 40, Moon: 20, Movement: 75, Truth: 75 };
const PASSIONS = 'Passions: each starts at 60, or gains 10';

const ratings = ({ sheet }, ...names: string[]) => names.map((name) => ratingOf(sheet, name));

async function madeTo(title: string, known = games) {
  const pages = await beginPages('rqg', 'making', known);
  await pages.next(PLAIN);
  if (title !== 'Runes') await pages.next(RUNES);
  await pages.turnTo(title);
  return pages;
}

describe('making an adventurer', () => {
  test('SIZ and INT are 2D6+6, and the rest 3D6', async () => {
    const pages = await beginPages('rqg', 'making');
    await pages.roll([1, 2, 3, 6, 6, 6, 1, 1, 4, 4, 4, 6, 5, 1, 1, 1, 2, 3, 5]);
    expect(pages.sheet.characteristics).toEqual({ STR: 6, CON: 18, SIZ: 8, DEX: 12, INT: 17, POW: 3, CHA: 10 });
    await pages.turn('finish');
    expect(pages.sheet.characteristics.CON).toBe(18);
  });

  test('money is what was last keyed, however often its page is turned', async () => {
    const pages = await madeTo('Armour and money');
    await pages.next({ Lunars: 120 });
    await pages.turn('back');
    await pages.next({ Lunars: 90 });
    expect(pages.sheet.money).toBe(90);
  });

  test('pairs start at 50 and make 100, and the two highest elements raise characteristics', async () => {
    const pages = await madeTo('Passions');
    expect(ratings(pages, 'Stasis', 'Illusion', 'Harmony', 'Disorder', 'Water')).toEqual([25, 25, 50, 50, 0]);
    expect(pages.sheet.characteristics).toEqual({ ...PLAIN, STR: 12, CON: 11 });
  });

  test.each([
    ['Darkness', 'SIZ'],
    ['Water', 'DEX'],
    ['Earth', 'CON'],
    ['Air', 'STR'],
    ['Fire', 'INT'],
    ['Moon', 'POW'],
  ])('%s raises %s', async (element, characteristic) => {
    const pages = await madeTo('Runes');
    await pages.next({ [element]: 60 });
    expect(pages.sheet.characteristics).toEqual({ ...PLAIN, [characteristic]: 12 });
  });

  test('50 points are spread, and more need the gamemaster', async () => {
    const pages = await madeTo('Runes');
    expect(pages.preview({ Air: 60, Moon: 20, Death: 75 }).gist).toBe('Left to place: 40, 75 and 50 points.');
    expect(pages.preview({ ...RUNES, Air: 90, Water: 10, Man: 40 }).gist).toBe('All are placed.');
    const over = { ...RUNES, Air: 90, Truth: 96 };
    await expect(pages.next(over)).rejects.toThrow('1 point more');
    await pages.turn('next', over, { refusal: true });
    expect(ratings(pages, 'Truth', 'Illusion')).toEqual([96, 4]);
  });

  test('bonuses add up, and a Passion that is gained again adds 10', async () => {
    const pages = await madeTo('Passions');
    await pages.next({ Honor: 60, 'Other Passion 1': 'hate (Trolls)' });
    await pages.next({ Homeland: 'The Hills', [PASSIONS]: ['Honor', 'Love (Family)'], Stasis: 10, Sing: 10, SIZ: -1 });
    await pages.next({ Occupation: 'Herder', [PASSIONS]: ['Honor'], Sing: 5, 'Other bonus 1': 'Hate (Trolls)' });
    await pages.next({ Cult: 'The Wind', 'Other bonus 1': 'Worship (The Wind)', 'Number for other bonus 1': 20 });
    expect(ratings(pages, 'Honor', 'Love (Family)', 'Hate (Trolls)')).toEqual([80, 60, 70]);
    expect(ratings(pages, 'Stasis', 'Movement', 'Sing', 'Worship (The Wind)')).toEqual([35, 65, 25, 25]);
    expect(pages.sheet.characteristics.SIZ).toBe(9);
    expect(pages.sheet.notes).toBe('Homeland: The Hills\nOccupation: Herder');
    expect([...pages.sheet.cults.values()]).toEqual([{ name: 'The Wind', rank: 'initiate', runePoints: 3 }]);
  });

  test('four skills gain 25 and five gain 10, and none starts over 100', async () => {
    const pages = await madeTo('Cult');
    await pages.next({ Climb: 50 });
    const four = { Climb: 25, Dodge: 25, Scan: 25, Broadsword: 25 };
    const five = { Hide: 10, Sing: 10, Swim: 10, Ride: 10, Track: 10 };
    await expect(pages.next({ ...four, Boat: 25 })).rejects.toThrow('Only 4');
    await expect(pages.next({ ...four, ...five, Boat: 10 })).rejects.toThrow('Only 4');
    await expect(pages.next({ Boat: 30 })).rejects.toThrow('more than 25');
    await pages.next({ ...four, ...five });
    expect(ratings(pages, 'Climb', 'Dodge', 'Scan', 'Broadsword', 'Hide', 'Boat')).toEqual([100, 45, 50, 35, 20, 5]);
  });

  test('weapons come with their numbers and skills, and armour by location', async () => {
    const pages = await madeTo('Weapons');
    await pages.next({ Carried: ['Broadsword', 'Short Spear', 'Medium Shield'] });
    await pages.next({ Everywhere: 3, Head: 5, 'Left arm': 0 });
    const sword = pages.sheet.weapons.get('Broadsword');
    expect([sword.damage, sword.hitPoints, sword.rank]).toEqual(['1D8+1', 12, 2]);
    expect(usesOf(pages.sheet.weapons.get('Short Spear')).map(({ damage }) => damage)).toEqual(['1D6+1', '1D8+1']);
    expect(ratings(pages, 'Broadsword', 'Medium Shield')).toEqual([10, 15]);
    expect(pages.sheet.body.map(({ armour }) => armour)).toEqual([3, 3, 3, 3, 3, 0, 5]);
  });

  test('an initiate has three Rune spells and 5 points of spirit magic', async () => {
    const pages = await madeTo('Spells');
    const rune = { 'Rune magic': ['Shield', 'Heal Wound'], 'Other Rune spell 1': 'Gust' };
    const spirit = { 'Spirit magic': ['Demoralize'], Heal: 3 };
    await expect(pages.next({ ...rune, 'Other Rune spell 2': 'Gale' })).rejects.toThrow('3 Rune spells');
    await expect(pages.next({ ...spirit, Bladesharp: 1 })).rejects.toThrow('5 points');
    await pages.next({ ...rune, ...spirit });
    expect([...pages.sheet.spells.keys()].sort()).toEqual(['Demoralize', 'Gust', 'Heal', 'Heal Wound', 'Shield']);
    expect([pages.sheet.spells.get('Heal').points, pages.sheet.spells.get('Gust').magic]).toEqual([3, 'rune']);
    expect(pages.run().status).toBe('done');
  });

  test('going back and on again changes nothing, and a change there is counted once', async () => {
    const pages = await madeTo('Homeland');
    await pages.next({ Homeland: 'The Hills', [PASSIONS]: ['Honor'], Air: 10, Dodge: 10, Sing: 10 });
    await pages.next();
    await pages.next({ Cult: 'The Wnid', Climb: 55 });
    await pages.next({ Dodge: 25 });
    await pages.next({ Carried: ['Dagger'] });
    await pages.next({ Everywhere: 2, Head: 4 });
    await pages.turn('back', { Heal: 2, 'Other Rune spell 1': 'Gust' });
    const [before, steps] = [pages.sheet, pages.run().steps.length];
    await pages.turnTo('Characteristics', 'back');
    await pages.turnTo('Spells');
    await pages.turn('back');
    expect(
      pages
        .run()
        .steps.slice(steps)
        .flatMap(({ events }) => events),
    ).toEqual([]);

    await pages.turnTo('Cult', 'back');
    await pages.turn('back', { Cult: 'The Wind' });
    await pages.turn('back');
    await pages.turn('back', { Homeland: 'The Vale', Sing: '' });
    await pages.turn('back');
    await pages.turn('back', { Air: '', Water: 60, 'Earth gives +1 to': 'CHA' });
    await pages.turn('finish', { DEX: 15 });
    expect(pages.sheet.characteristics).toEqual({ ...PLAIN, DEX: 17, CHA: 11 });
    // DEX 17 gives agility +10, and Dodge a base of 34.
    expect(ratings(pages, 'Air', 'Honor', 'Dodge', 'Climb')).toEqual([10, 60, 79, 100]);
    expect([before, pages.sheet].map(({ abilities }) => abilities.has('Sing'))).toEqual([true, false]);
    expect([pages.sheet.notes, ...pages.sheet.cults.keys()]).toEqual(['Homeland: The Vale', 'The Wind']);
  });

  test('a correction made while it is parked stands, and Undo takes back one page', async () => {
    const pages = await madeTo('Homeland');
    await pages.stage.edit({ type: 'rqg.characteristic-set', name: 'POW', from: 10, to: 15 });
    await pages.next({ Sing: 10 });
    const { library } = pages.stage.phone;
    await undo(library, await planUndo(library, pages.stage.owner, pages.run().ticket.id, 'answer'));
    expect([pages.sheet.characteristics.POW, pages.sheet.abilities.has('Sing')]).toEqual([15, false]);
    expect(pages.run().prompts[0].title).toBe('Homeland');
  });

  test('a sheet that is begun is not written over unasked', async () => {
    const pages = await madeTo('Runes');
    await pages.turn('finish');
    await pages.begin('making');
    expect(pages.run().status).toBe('refused');
  });

  test('Skein has no homelands, and a table’s own can be picked and amended', async () => {
    expect(bonusSets.ask((await madeTo('Runes')).stage.world, 'homeland')).toEqual([]);
    const marsh = {
      name: 'The Marsh',
      bonuses: { boat: 20, Water: 10, CON: 1, 'Lore (Eels)': 15, Swim: 5 },
      passions: ['Love (Reeds)'],
    };
    const handler = { to: bonusSets.id, handle: (_, origin) => (origin === 'homeland' ? [[marsh]] : []) };
    const load = async () => ({ game: { ...game, handlers: [...game.handlers, handler] } });
    const pages = await madeTo('Homeland', [{ ...games[0], load }]);
    await pages.next({ 'Your table has': 'The Marsh', Swim: 15 });
    await pages.turn('back');
    await pages.turn('finish');
    expect(ratings(pages, 'Boat', 'Water', 'Lore (Eels)', 'Swim', 'Love (Reeds)')).toEqual([25, 10, 20, 30, 60]);
    expect([pages.sheet.characteristics.CON, pages.sheet.notes]).toEqual([12, 'Homeland: The Marsh']);
  });
});

describe('copying an adventurer', () => {
  test('totals stay as they are on paper, even when a characteristic is mended afterwards', async () => {
    const pages = await beginPages('rqg', 'copying');
    await pages.next(PLAIN);
    await pages.next({ Air: 90, Death: 85 });
    await pages.turnTo('Skills');
    await pages.next({ Dodge: 45, Broadsword: 110, 'Other skill 1': 'fast-talk', 'Number for other skill 1': 30 });
    await pages.turnTo('Characteristics', 'back');
    await pages.turn('finish', { DEX: 18 });
    expect(ratings(pages, 'Air', 'Fertility', 'Dodge', 'Broadsword', 'Fast Talk')).toEqual([90, 15, 45, 110, 30]);
    expect(pages.sheet.characteristics).toEqual({ ...PLAIN, DEX: 18 });
    expect([...pages.sheet.weapons.keys()]).toEqual(['Broadsword']);
    expect(pages.sheet.abilities.has('Harmony')).toBe(false);
  });

  test('a Chaos Rune on paper corrupts the highest Rune, as an imported one does', async () => {
    const pages = await beginPages('rqg', 'copying');
    await pages.next();
    await pages.turn('finish', { Air: 90, Earth: 40, 'Other Rune 1': 'chaos', 'Number for other rune 1': 10 });
    expect(allCorrupted(pages.sheet)).toEqual(['Air']);
  });

  test('a number needs a name, and a name must be of its kind', async () => {
    const pages = await beginPages('rqg', 'copying');
    await pages.turnTo('Skills');
    await expect(pages.next({ 'Number for other skill 1': 30 })).rejects.toThrow('cannot be blank');
    await expect(pages.next({ 'Other skill 1': 'air' })).rejects.toThrow('Air is a Rune');
    await expect(pages.next({ 'Other skill 1': 'STR' })).rejects.toThrow('STR is a characteristic');
  });

  test('passing through the pages of a made adventurer changes nothing', async () => {
    const pages = await madeTo('Cult');
    await pages.next({ Cult: 'The Wind', Broadsword: 15, [PASSIONS]: ['Honor'] });
    await pages.turnTo('Spells');
    await pages.next({ Heal: 2, 'Rune magic': ['Shield'] });
    await pages.begin('copying');
    await pages.turnTo('Spells');
    await pages.next();
    expect(pages.run().steps.flatMap(({ events }) => events)).toEqual([]);
  });
});

test('Fate has a pyramid, and a fourth stunt costs a refresh', async () => {
  const pages = await beginPages('fate', 'making');
  await pages.next({ 'High concept': 'Spy', Trouble: 'Debts' });
  await expect(pages.next({ Lore: 4, Fight: 4 })).rejects.toThrow('Keep 1 at +4. You have Fight and Lore.');
  expect(pages.preview({ Lore: 4, Fight: 3 }).gist).toBe('Left to place: 1 at +3, 3 at +2 and 4 at +1.');
  await pages.next({ Lore: 4, Fight: 3, 'Other skill 1': 'Sail', 'Number for other skill 1': 1 });
  await pages.turn('back', { 'Stunt 1': 'A', Skill: 'Lore', 'Stunt 2': 'B', 'Stunt 3': 'C', 'Stunt 4': 'D' });
  expect([pages.sheet.refresh, pages.sheet.fatePoints]).toEqual([2, 2]);
  await pages.next({ Fight: '' });
  await pages.next({ 'Stunt 2': '' });
  expect([pages.sheet.refresh, pages.sheet.fatePoints]).toEqual([3, 3]);
  expect([...pages.sheet.stunts.values()].map(({ name, skill }) => name + skill)).toEqual(['ALore', 'C', 'D']);
  expect(Object.fromEntries(pages.sheet.skills)).toEqual({ Lore: 4, Sail: 1 });
  expect(pages.sheet.aspects.get('trouble').text).toBe('Debts');
});

test('Tombpunk’s attributes are 1D4+4, its resources 1 to 6, and Lifeblood starts full', async () => {
  const pages = await beginPages('tombpunk', 'making');
  await pages.roll([1, 4, 2]);
  await pages.next();
  await expect(pages.next({ Will: 7 })).rejects.toThrow('Will starts at 1 to 6');
  await pages.next({ Will: 6, Courage: 1, 'Full Lifeblood': 12 });
  expect(pages.sheet.scores).toEqual({
    Might: 5,
    Grit: 8,
    Deftness: 6,
    Will: 6,
    Courage: 1,
    Lifeblood: 12,
    'Full Lifeblood': 12,
  });
});
