import { expect, test } from 'vitest';
import { usesOf } from '#games/rqg/core/weapons.ts';
import { sheetOf } from '#games/rqg/import/events.ts';
import { actor, imported, importedAll, item } from './support.ts';

// This actor's weapon skills have +15, its damage bonus is +1D4, and it has 13 hit points.
const SPEAR = {
  ...item('skill', '1H Spear', { category: 'meleeWeapons', baseChance: 5, gainedChance: 40 }, '1h-spear'),
  _id: 'AbC1',
};
const use = (damage: string, more = {}) => ({ damage, skillRqidLink: { rqid: 'i.skill.1h-spear' }, ...more });
const armed = (usage: object, more = {}) => actor([SPEAR, item('weapon', 'Spear', { usage, ...more })]);

test('every use of a weapon comes, with its own share of the bonus, type and rank', () => {
  const found = imported(
    armed(
      {
        oneHand: use('1d6+1+db', {
          strikeRank: 2,
          combatManeuvers: [{ damageType: 'parry' }, { damageType: 'crush' }],
        }),
        offHand: use('1d6'),
        twoHand: use('1d8 + 1 + db', { strikeRank: 1 }),
        missile: use('1d6+db/2'),
      },
      { defaultUsage: 'twoHand', hitPoints: { value: 7, max: 10 }, isThrownWeapon: true },
    ),
  );
  expect(found.facts.weapons).toEqual({
    Spear: { chance: 60, damage: '1D8+1', bonus: 'whole' },
    'Spear (one-handed)': { chance: 60, damage: '1D6+1', bonus: 'whole' },
    'Spear (thrown)': { chance: 60, damage: '1D6', bonus: 'half' },
    'Spear (off hand)': { chance: 60, damage: '1D6', bonus: 'none' },
  });
  const sheet = sheetOf(found);
  expect(usesOf(sheet.weapons.get('Spear'))).toMatchObject([{ rank: 1 }, { rank: 2, type: 'crush' }, {}]);
  expect([sheet.weapons.get('Spear').hitPoints, sheet.weaponDamage.get('Spear')]).toEqual([10, 3]);
});

test.each([
  ['2.1.0', ['whole', 'half']],
  ['5.3.0', ['none', 'none']],
])('in version %s, damages that name no bonus take %j', (systemVersion, shares) => {
  const old = {
    ...armed({ oneHand: use('1d6+1'), missile: use('1d6') }, { isThrownWeapon: true }),
    _stats: { systemVersion },
  };
  expect(Object.values(imported(old).facts.weapons).map(({ bonus }) => bonus)).toEqual(shares);
});

test.each([
  ['i.skill.[Compendium.rqg.skills.Zz9] / [AbC1]', {}],
  ['i.skill.[Compendium.rqg.skills.Zz9] / [gone]', { flags: { core: { sourceId: 'Compendium.rqg.skills.Zz9' } } }],
  ['i.skill.[Item.AbC1] / []', {}],
])('the old link %s finds its skill', (rqid, more) => {
  const weapon = item('weapon', 'Spear', { usage: { oneHand: { damage: '1d6+db', skillRqidLink: { rqid } } } });
  expect(imported(actor([{ ...SPEAR, ...more }, weapon])).facts.weapons.Spear.chance).toBe(60);
});

test('a weapon whose skill is missing is kept, and is in doubt', () => {
  const found = imported(actor([item('weapon', 'Flail', { usage: { oneHand: use('1d6+db') } })]));
  expect(found.doubts).toEqual(['Flail is used with Flail, which has no rating.']);
});

test('locations have their own armour and that of what is worn there', () => {
  const location = (name, rqid, dieFrom, dieTo, more) => ({
    ...item('hitLocation', name, { dieFrom, dieTo, naturalAp: 1, ...more }),
    flags: { rqg: { documentRqidFlags: { id: `i.hit-location.${rqid}` } } },
  });
  const hood = (name, absorbs, equippedStatus) =>
    item('armor', name, { absorbs, equippedStatus, hitLocationRqidLinks: [{ rqid: 'i.hit-location.head' }] });
  const found = imported(
    actor([
      location('Tête', 'head', 15, 20, { hitLocationType: 'head' }),
      location('Corps', 'body', 1, 14, { hitLocationType: 'chest', baseHpDelta: 1 }),
      hood('Helm', 4, 'equipped'),
      hood('Spare helm', 5, 'carried'),
      item('armor', 'Coat', { absorbs: 2, equippedStatus: 'equipped', hitLocations: ['Corps'] }),
    ]),
  );
  expect(found.facts.locations).toEqual({ Corps: { armour: 3, hitPoints: 6 }, Tête: { armour: 5, hitPoints: 5 } });
  expect(found.body.map(({ part }) => part)).toEqual(['chest', 'head']);
});

test('Move, gear, coins, crystals and Features come, but not a crystal that is still a secret', () => {
  const found = imported(
    actor(
      [
        item('gear', 'Wheels', { physicalItemType: 'currency', quantity: 1200, price: { real: 1, estimated: 20 } }),
        item('weapon', 'Arrows', { quantity: 20, usage: { missile: { damage: '' } } }),
        item('gear', 'Blue stone', { storedMagicPoints: { value: 4, max: 6, identified: true } }),
        item('gear', 'Pebble', { storedMagicPoints: { value: 9, max: 9, identified: false } }),
        {
          ...item('gear', 'Old stone', {}),
          effects: [{ changes: [{ key: 'system.attributes.magicPoints.max', value: '5' }] }],
        },
      ],
      {
        attributes: { move: { walk: { value: 8 }, swim: {}, fly: { value: 12 } } },
        background: { ransom: 1000, biography: '<p>Chaotic Features: A third eye; Acid blood</p>' },
      },
    ),
  );
  expect(found).toMatchObject({
    move: '8, fly 12',
    money: 24_000,
    ransom: 1000,
    gear: [{ name: 'Pebble' }, { name: 'Arrows', count: 20 }],
    stores: [
      { name: 'Blue stone', points: 6, spent: 2 },
      { name: 'Old stone', points: 5 },
    ],
    features: [{ name: 'A third eye' }, { name: 'Acid blood' }],
  });
});

test('a creature keeps the formulas that could have rolled it', () => {
  const characteristics = {
    strength: { value: 36, formula: '3d6' },
    size: { formula: '3d6+6' },
    power: { value: 9, formula: '3d6' },
  };
  const found = imported(actor([], { characteristics, attributes: { isCreature: true } }));
  expect([found.role, found.characteristics, found.dice]).toEqual(['bestiary', { STR: 36, POW: 9 }, { POW: '3D6' }]);
});

test('an actor that nobody has rolled has the averages of its formulas', () => {
  const characteristics = { size: { value: null, formula: '3d6+6' }, power: { value: '', formula: '3d6' } };
  expect(imported(actor([], { characteristics }))).toMatchObject({
    role: 'bestiary',
    characteristics: { SIZ: 17, POW: 11 },
  });
});

test('in a pack, a later line replaces or deletes an earlier one, and a damaged line is named', () => {
  const line = (_id: string, name: string) => JSON.stringify({ ...actor(), _id, name });
  const pack = [line('a', 'Old'), line('b', 'Gone'), line('a', 'New'), '{"$$deleted":true,"_id":"b"}'].join('\n');
  expect(importedAll(pack).map(({ name }) => name)).toEqual(['New']);
  expect(() => importedAll(pack.slice(0, -3))).toThrow('on line 4');
});
