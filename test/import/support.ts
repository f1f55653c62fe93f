import { describe } from '#games/rqg/describe.ts';
import { sheetOf, startingEvents } from '#games/rqg/import/events.ts';
import { readCharacters } from '#games/rqg/import/read.ts';
import { createCharacter } from '#play/create.ts';

/** The only character in a text: what the reader found, and the ratings that the sheet then gives. */
export function imported(source: string | object) {
  const [found, ...others] = readCharacters(typeof source === 'string' ? source : JSON.stringify(source));
  if (others.length > 0) throw new Error(`Also found ${others.map(({ name }) => name)}`);
  return { ...found, ...describe(sheetOf(found)).facts };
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
