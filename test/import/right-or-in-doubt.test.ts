import { describe, expect, test } from 'vitest';
import { FULL_BLOCK, imported, importedAll } from './support.ts';

// The damage bonus is +1D4, the base strike rank 5, and hit and magic points 13.
const WENNA = 'Wenna\nSTR 14 CON 12 SIZ 13 DEX 11 INT 14 POW 13 CHA 10';
const wenna = (lines: string) => imported(`${WENNA}\n${lines}\n`);
const remarksOn = ({ doubts, assumed, unread }) => [...doubts, ...assumed, ...unread].join('\n');
const armourOf = ({ facts }) => Object.values(facts.locations).map(({ armour }) => armour);

test.each([
  ['Skills: Climb (40%) 65%, Jump (DEX×3) 50%, Swim (15%)', { Climb: 65, Jump: 50 }],
  ['Skills\n☐ Climb [40] 65\n☐ Scan [25] 30', { Climb: 65, Scan: 30 }],
  ['Skills\nClimb\t40\t20\t+5\t65\nScan\t25\t0\t+5\t30', { Climb: 65, Scan: 30 }],
  ['Skills:\nSwim\nPlant Lore 35%\nBoat\nBasketry 20%', { 'Plant Lore': 35, Basketry: 20 }],
  ['Skills: Scan 50%, Beast\nLore 20%, Speak\nTradetalk 30%', { Scan: 50, 'Beast Lore': 20, 'Speak Tradetalk': 30 }],
  ['Skills: Craft - Brewing 30%, Worship Issaries 45%', { 'Craft (Brewing)': 30, 'Worship (Issaries)': 45 }],
  ['Skills: Scan 50%†, Dodge[1] 40%, Hide2 30%\n† Scan 20% at night', { Scan: 50, Dodge: 40, Hide: 30 }],
  ['Skills: Scan 50%, Move\n\n47\nTales of the Marsh\n\nQuietly 30%.', { Scan: 50, 'Move Quietly': 30 }],
  ['Skills: Scan 50%, First\nTALES OF THE MARSH\nAid 30%.', { Scan: 50, 'First Aid': 30 }],
  ['Skills: Scan 50%, Move\nQuietly 30%, Broadsword 55% (1D8+1+1D4)', { Scan: 50, 'Move Quietly': 30, Broadsword: 55 }],
  ['Weapon % Damage\nMedium 65 1D4+1D4\nShield\nDodge 40 —', { 'Medium Shield': 65, Dodge: 40 }],
  ['Weapon Base% Skill% Damage\nMelee\nDagger 15 50 1D4+2+1D4\nMissile\nSling 5 30 1D8', { Dagger: 50, Sling: 30 }],
  ['Weapon Type Skill Damage\nBroadsword CT 70% 1d8+1+1d4\nSelf Bow I 45% 1d6+1', { Broadsword: 70, 'Self Bow': 45 }],
  ['Weapon % Damage\n12\nDagger 50 1D4+2+1D4\n13\nSling 30 1D8', { Dagger: 50, Sling: 30 }],
  ['Skills: 1H Sword 55%\nWeapon % Damage\nBroadsword 55 1D8+1+1D4', { '1H Sword': 55 }],
])('the skills in %j are read', (lines, skills) => {
  expect(wenna(lines).skills).toEqual(skills);
});

test.each(['Truth 60% | 40% Illusion', 'Truth 60 / 40 Illusion', 'Truth/Illusion 60/40'])('%j is a pair', (pair) => {
  expect(wenna(`Runes:\n${pair}`).runes).toEqual({ Truth: 60, Illusion: 40 });
});

test('an entry is what its name says, whatever list it is in', () => {
  const found = wenna('Passions\nHonor 70%\ng Air 60%\nScan 40%\nSkills: Loyalty to Sartar 65%, Movement Rune 75%');
  expect([found.runes, found.passions, found.skills]).toEqual([
    { Air: 60, Movement: 75 },
    { Honor: 70, 'Loyalty (Sartar)': 65 },
    { Scan: 40 },
  ]);
  expect(found.assumed).toContain('Air is listed among the Passions, and is read as a Rune.');
});

test.each([
  ['Runes: Earth 70%, Fertillity 60%', /no Rune called “Fertillity”/],
  ['Passions: Honor 70%, Vengeance 60%', /no Passion called “Vengeance”/],
  ['Skills: Clirnb 50%', /no skill called “Clirnb”/],
  ['Spirit Magic: Heal 2, Bladeshrap 3', /no spell called “Bladeshrap”/],
  ['Weapon % Damage\nBroadsward 50 1D8+1+1D4', /no skill called “Broadsward”/],
  ['Runes: Earth 170%', /Earth has 170%/],
  ['Skills: Scan 450%', /Scan has 450%/],
  ['Runes: Truth 70%, Illusion 40%', /add up to 110%/],
  ['Weapon % Damage\nClub 50 1D7+1D4', /1D7, which is an odd roll/],
  ['Weapon % Damage\nBite 50 1D6+1D41', /odd roll/],
  ['Weapon % Damage\nLance 50 1D10+1+3D6', /does not end in the damage bonus/],
  ['Weapon % Damage\nBroadsword 50 1D8+1', /does not end in the damage bonus/],
  ['Weapon % Damage SR\nBroadsword 50 1D8+1+1D4 2', /before DEX and SIZ/],
  ['Hit Points: 31', /written as 31, where the characteristics give 13/],
  ['Damage Bonus: +1D6', /not what the characteristics give/],
  ['Perception (+5%)\nScan 40%\nHide 30%', /Hide is listed under perception/],
  ['Location D20 Armor/HP\nRight Leg 01-04 3/5\nHead 19-20 5/5', /Nothing is hit on 5/],
  ['Cults: Orlanth, Issaries\nRune Points: 6 (Orlanth 3, Issaries 2)', /do not add up/],
  ['Rune Spells\nLock 1\nHerds\nCattle 8', /Herds\nCattle 8/],
  ['Armor: leather, well oiled', /Armor: leather/],
])('%j does not pass quietly', (lines, remark) => {
  expect(remarksOn(wenna(lines))).toMatch(remark);
});

test.each([
  ['Cult: Issaries\nRank: Initiate\nRune Points: 3\nOccupation Merchant', { Issaries: 3 }],
  ['Cult: Orlanth\nRune Points: 3\nCult: Issaries\nRune Points: 2', { Orlanth: 3, Issaries: 2 }],
  ['Cults\nOrlanth — Initiate — Rune Points: 3\nIssaries (lay member, 0 RP)', { Orlanth: 3, Issaries: 0 }],
  ['Rune Points: 3\nCult: Issaries, Initiate', { Issaries: 3 }],
  ['Rune Points (Issaries): 2\nHero Points 3', { Issaries: 2 }],
  ['Rune Points\nOrlanth 3\nIssaries 2', { Orlanth: 3, Issaries: 2 }],
])('the cults in %j are read', (lines, cults) => {
  expect(wenna(lines).facts.cults).toEqual(cults);
});

test.each([
  'Rune Spells: All common Rune magic plus Leap and Lightning.',
  'Spells: Leap 1, Lightning (var.)',
  'Rune Magic\nLeap (1)\nLightning\nHerds\nCattle 8',
])('the spells in %j are read', (lines) => {
  expect(wenna(lines).facts.spells).toEqual(['Leap', 'Lightning']);
});

describe('a body', () => {
  const ROWS = [
    ['Right Leg', '01-04', 3, 5],
    ['Left Leg', '05-08', 3, 5],
    ['Abdomen', '09-11', 2, 5],
    ['Chest', '12', 4, 9],
    ['Right Arm', '13-15', 0, 4],
    ['Left Arm', '16-18', 0, 4],
    ['Head', '19-20', 5, 5],
  ];

  test.each<[string, (row) => string]>([
    ['Location D20 Armor/HP', ([name, faces, armour, points]) => `${name} ${faces} ${armour}/${points}`],
    ['', ([name, faces, armour, points]) => `${name} (${faces}) ${armour}/${points}`],
    ['D20 Location AP HP', ([name, faces, armour, points]) => `${faces} ${name} ${armour} ${points}`],
    [
      '| Hit Location | D20 | HP | AP |',
      ([name, faces, armour, points]) => `| ${name} | ${faces} | ${points} | ${armour} |`,
    ],
    ['Location\nD20\nArmor/HP', ([name, faces, armour, points]) => `${name}\n${faces}\n${armour}/${points}`],
    ['Hit Locations:', ([name, , armour, points]) => `${name}: ${armour}/${points}`],
  ])('is read under %j', (head, rowOf) => {
    const found = wenna(`Skills: Scan 50%\n${head}\n${ROWS.toReversed().map(rowOf).join('\n')}\nPassions: Honor 60%`);
    expect(Object.entries(found.facts.locations)).toEqual(
      ROWS.map(([name, , armour, hitPoints]) => [name, { armour, hitPoints }]),
    );
    expect(remarksOn(found)).toBe('');
  });

  test.each([
    ['Armor: 3-point hide.', [3, 3, 3, 3, 3, 3, 3]],
    ['Armor 2\nMove 8', [2, 2, 2, 2, 2, 2, 2]],
    ['Armor: Cuirass (5 pts.), greaves (6 pts.), open helm (4 pts.).', [6, 6, 5, 5, 0, 0, 4]],
  ])('with no table takes its armour from %j', (lines, armour) => {
    expect(armourOf(wenna(lines))).toEqual(armour);
  });
});

test('weapons bring their ranks, hit points and uses, and the rest its Features, crystal and gear', () => {
  const [found] = importedAll(FULL_BLOCK);
  expect(found).toMatchObject({
    move: '8, swim 2',
    hit: { spent: 4 },
    cults: [
      { name: 'Issaries', rank: 'initiate', runePoints: 3, spent: 1 },
      { name: 'Ernalda', rank: 'lay' },
    ],
    weapons: [
      { name: 'Dagger', hitPoints: 6, spent: 2, more: [{ grip: 'thrown', damage: '1D4', halved: true }] },
      { name: 'Whip', rank: 6, isWholeRank: true, addsBonus: false, type: 'crush' },
      { name: 'Self Bow', hitPoints: 5, addsBonus: false },
    ],
    features: [{ name: 'Spits acid, three times a day' }, { name: '+2D6 STR at night' }],
    stores: [{ name: 'POW storing crystal', kind: 'crystal', points: 6 }],
    gear: [
      { name: 'Rope', count: 1 },
      { name: 'Arrows', count: 20 },
      { name: 'torch', count: 3 },
    ],
    money: 1250,
    ransom: 500,
    facts: { magicPoints: 13 },
    doubts: [],
    unread: [],
  });
});

test.each([
  ['Weapon % Damage\nBroadsword 55 1d8+1+db', 'whole'],
  ['Weapon % Damage\nBroadsword 55 1D8 + 1 + ½DB', 'half'],
  ['Weapon % Damage\nBroadsword 55 1D8+1D4+1', 'whole'],
  ['Damage Bonus: +1D4\nWeapons: Broadsword 55% (1D8+1), SR 7, HP 12', 'whole'],
])('the damage in %j is the sword’s own with %s bonus', (lines, bonus) => {
  expect(wenna(lines).facts.weapons).toEqual({ Broadsword: { chance: 55, damage: '1D8+1', bonus } });
});

test.each([
  'STR 3D6+6 (17) CON 3D6 (11) POW 3D6 (11)',
  'STR 17 (3D6+6) CON 11 (3D6) POW 11 (3D6)',
  'STR: 3d6+6 16.5\nCON: 3d6 10.5\nPOW: 3d6 10.5',
  'STR CON POW\n3D6+6 3D6 3D6',
  'STR CON POW\n3D6+6 3D6 3D6\n16-17 10-11 10-11',
])('a creature can be written %j', (written) => {
  expect(imported(`Lurker\n${written}\nSkills: Swim 80%`)).toMatchObject({
    role: 'bestiary',
    characteristics: { STR: 17, CON: 11, POW: 11 },
    dice: { STR: '3D6+6', CON: '3D6', POW: '3D6' },
  });
});

test('minor foes are kept apart from each other and from a whole character', () => {
  const foes = 'Guard\nHit Points 13\nArmor 3\n1H Spear 50% 1d6+1+1d4\n\nArcher\nHP: 10\nSelf Bow 45% (1D6+1)';
  expect(importedAll(`${foes}\n\n${WENNA}\nHit Points: 13\n\nDog\nHP 5\nBite 30% 1D6`)).toMatchObject([
    {
      name: 'Guard',
      role: 'foe',
      facts: { hitPoints: 13, weapons: { '1H Spear': { damage: '1D6+1+1D4', bonus: 'none' } } },
    },
    { name: 'Archer', skills: { 'Self Bow': 45 }, facts: { hitPoints: 10 } },
    { name: 'Wenna', role: 'party' },
    { name: 'Dog', skills: { Bite: 30 } },
  ]);
});

test.each([
  ['Allied Spirit: Sparky, INT 12, POW 16,\nCHA 10. Spirit Magic: Heal 4.\nMagic Points: 16.', ['Sparky']],
  ['Sparky: INT 12, POW 16. Spirit Magic: Heal 4. Skills: Swim 60%.', ['Sparky']],
  ['Mount\nThunder\nSTR 30 CON 17 SIZ 30 DEX 10 POW 9\nHit Points: 22\nSkills: Swim 60%', ['Thunder']],
  ['Shadowcat: Soot. Skills: Swim 60%. Spirit Magic: Heal 4.', []],
  ['Mount: Bison.\nSkills: Swim 60%.', []],
])('nothing in %j is its owner’s', (lines, companions) => {
  const [owner, ...others] = importedAll(`${WENNA}\nSkills: Scan 50%.\n${lines}\n`);
  expect(owner.facts).toMatchObject({ hitPoints: 13, magicPoints: 13, spells: [] });
  expect([owner.skills, others.map(({ name }) => name)]).toEqual([{ Scan: 50 }, companions]);
  expect(remarksOn(owner)).not.toBe('');
});

test('what follows a companion’s line is its owner’s again, and a next character is neither', () => {
  const [owner, next] = importedAll(
    `${WENNA}\nMount: Bison.\nPassions: Honor 70%.\nFamiliar: Soot.\n\n${WENNA.replace('Wenna', 'Orl')}`,
  );
  expect([owner.passions, next.name, next.characteristics.STR]).toEqual([{ Honor: 70 }, 'Orl', 14]);
});
