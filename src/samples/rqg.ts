import { leapAhead } from '#games/common/table-commands.ts';
import { HUMANOID } from '#games/rqg/combat/bodies.ts';
import type { BodilyEvent } from '#games/rqg/combat/define.ts';
import { gaining } from '#machines/rqg/chaos/gaining.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { createCharacter } from '#play/create.ts';
import type { Library } from '#play/library.ts';
import { playScript } from '#play/script.ts';
import { written } from './campaign/written.ts';

const SCORES = { STR: 14, CON: 13, SIZ: 12, DEX: 16, INT: 14, POW: 15, CHA: 13 };
const RUNES = { Air: 85, Earth: 40, Moon: 20, Movement: 75, Stasis: 25, Death: 65, Fertility: 35, Man: 50, Beast: 50 };
const PASSIONS = { 'Loyalty (Hollow Oak Clan)': 80, 'Love (Family)': 70, Honor: 60, 'Hate (Broos)': 55 };
const SKILLS = {
  '1H Sword': 75,
  Dodge: 42,
  Meditate: 35,
  Orate: 40,
  Ride: 45,
  Scan: 55,
  Track: 50,
  'Worship (Vinga)': 60,
};

const WORN = { limb: 2, abdomen: 3, chest: 4, head: 5 };

const PARTICULARS: readonly BodilyEvent[] = [
  { type: 'combat.body-set', body: HUMANOID.map((location) => ({ ...location, armour: WORN[location.part] })) },
  { type: 'rqg.spell-set', spell: { name: 'Heal', magic: 'spirit', points: 2 } },
  { type: 'rqg.cult-set', cult: { name: 'Vinga', rank: 'initiate', runePoints: 3 } },
  { type: 'rqg.weapon-set', weapon: { name: 'Broadsword', skill: '1H Sword', damage: '1D8+1', addsBonus: true } },
  { type: 'rqg.spell-set', spell: { name: 'Bladesharp', magic: 'spirit', points: 2 } },
  { type: 'rqg.spell-set', spell: { name: 'Strength', magic: 'spirit', points: 2 } },
  { type: 'rqg.spell-set', spell: { name: 'Charisma', magic: 'rune', points: 1 } },
  { type: 'rqg.reputation-set', to: 12 },
  { type: 'rqg.move-set', to: '8' },
  { type: 'rqg.notes-set', to: 'Took the sword from a barrow above Hollow Oak. It is always a little warm.' },
];

/** A warrior who picked up the wrong sword. Her rolls go through the real statecharts. */
export async function sample(library: Library): Promise<string> {
  const events = [...written({ scores: SCORES, runes: RUNES, passions: PASSIONS, skills: SKILLS }), ...PARTICULARS];
  const id = await createCharacter(library, { game: 'rqg', name: 'Oriane Redcloak', events });
  await playScript(library, id, gaining, {}, { prompt: 'source', choice: 'magic', values: { points: 18 } });
  await playScript(library, id, abilityRoll, { ability: 'Track' }, { prompt: 'roll', faces: [9] });
  await playScript(
    library,
    id,
    taboo,
    {},
    { prompt: 'roll', values: { taboo: 'Secret murder', gravity: 40 }, faces: [31] },
  );
  await playScript(library, id, leapAhead, { leap: 0 });
  await playScript(library, id, abilityRoll, { ability: 'Air' }, { prompt: 'roll', faces: [74] });
  return id;
}
