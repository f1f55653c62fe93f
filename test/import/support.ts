import { describe } from '#games/rqg/describe.ts';
import { doubtsOn } from '#games/rqg/import/doubts.ts';
import { sheetOf, startingEvents } from '#games/rqg/import/events.ts';
import { readCharacters } from '#games/rqg/import/read.ts';
import { createCharacter } from '#play/create.ts';

/** The only character in a text: what the reader found, and the ratings that the sheet then gives. */
export function imported(source: string | object) {
  const [found, ...others] = readCharacters(typeof source === 'string' ? source : JSON.stringify(source));
  if (others.length > 0) throw new Error(`Also found ${others.map(({ name }) => name)}`);
  return shown(found);
}

function shown(found) {
  const { facts } = describe(sheetOf(found));
  const { characteristics, runes, passions, skills } = facts;
  return { ...found, characteristics, runes, passions, skills, facts, doubts: doubtsOn(found).map(({ text }) => text) };
}

export const BLOCK = `Éowa Stonefield
Initiate of Ernalda. Female, age 31.

STR 13  CON 14  SIZ 12  DEX 15  INT 16  POW 17  CHA 11
Hit Points: 15
Runes: Earth 90%, Fire/Sky 30%, Fertility 75% / Death 25%,
Harmony 60%, Chaos 8%.
Rune Points: 4 (Ernalda)
Spirit Magic: Heal 3, Befuddle (2 pts.),
Strength 2
Passions: Love (Family) 80%, Loyalty (Black Rock
Clan) 65%, Hate (Wolves, Raiders) 70%.
Skills: Dance 55%, Intimidate 25%, Speak Own Language
(Esrolian) 60%, Worship (Ernalda) 75%, First Aid 65%, Move
Quietly 30%.

Weapon        %    Damage       SR   Pts
Battle Axe    45   1D8+2+1D4    7    8
Sling         35   1D8          S/MR —
`;

/** Everything that a stat block can carry. The damage bonus is +1D4, and the base strike rank 5. */
export const FULL_BLOCK = `Wenna Thistle
STR 14 CON 12 SIZ 13 DEX 11 INT 14 POW 13 CHA 10
Hit Points: 9/13 Move: 8, swim 2
Magic Points: 19 (13 + 6 in crystal)
Cults: Issaries (initiate), Lay member of Ernalda
Rune Points: 2/3 (Issaries)
Location D20 Armor/HP
Right Leg 01–04 3/5
Left Leg 05–08 3/5
Abdomen 09–11 2/5
Chest 12 4/6
Right Arm 13–15 0/4
Left Arm 16–18 0/4
Head 19–20 5/5
Weapon % Damage SR Pts
Dagger 50 1D4+2+1D4 9 4/6
Dagger (thrown) 35 1D4+1D2 1/MR 6
Whip 40 1D4 6 — no bonus, crush
Self Bow 45 1D6+1 S/MR 5
Chaotic Features: Spits acid, three times a day; +2D6 STR at night.
Magic Items: POW storing crystal (holds 6 magic points).
Gear: Rope, 20 arrows, torch × 3, 1,250 L in coin.
Ransom: 500 L.
Allied Spirit: Sparky, INT 12, POW 16, CHA 10. Spirit Magic: Heal 4.
`;

/** Every character in a text, each as `imported` gives it. */
export const importedAll = (text: string) => readCharacters(text).map(shown);

export function item(type: string, name: string, system: object, rqid?: string) {
  return { name, type, system, flags: rqid ? { rqg: { documentRqidFlags: { id: `i.${type}.${rqid}` } } } : {} };
}

/** Modifiers: agility +10, communication +15, knowledge and perception +10, magic +15, weapons +15. */
export function actor(items: unknown[] = [], system: object = {}) {
  const scores = { strength: 12, constitution: 11, size: 13, dexterity: 14, intelligence: 16, power: 17, charisma: 18 };
  const characteristics = Object.fromEntries(Object.entries(scores).map(([name, value]) => [name, { value }]));
  return { name: 'Måns', type: 'character', system: { characteristics, ...system }, items };
}

export const bringIn = (library, adventurer) =>
  createCharacter(library, { game: 'rqg', name: adventurer.name, events: startingEvents(adventurer) });
