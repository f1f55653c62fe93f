import { type Access, reads } from '#engine/footprint.ts';
import { nameKey } from '#engine/words.ts';
import type { RqgEvent } from '../core/define.ts';
import type { Modifier } from '../core/effects.ts';
import { effectKey } from '../core/footprint.ts';
import type { Particulars, Spell } from '../core/particulars.ts';
import { effectIdOf, type Recipe, type RecipeBook } from './recipes.ts';

const characteristic = (name: 'STR' | 'CON' | 'DEX' | 'CHA') => ({ kind: 'characteristic', name }) as const;
const skill = (name: string) => ({ kind: 'ability', name }) as const;
const ATTACKS = { kind: 'attacks' } as const;
const DAMAGE = { kind: 'damage' } as const;
const ARMOUR = { kind: 'armour' } as const;

function spell(name: string, points: number, of: 'magic' | 'Rune', ...changes: Modifier[]): Recipe {
  return { name, changes, lasts: 'scene', cost: { points, of } };
}

const honing = (name: string): Recipe => ({
  ...spell(name, 1, 'magic', { target: ATTACKS, add: 5 }, { target: DAMAGE, add: 1 }),
  isVariable: true,
  onWeapon: 'melee',
});

export const SPELLS: readonly Recipe[] = [
  spell('Glamour', 2, 'magic', { target: characteristic('CHA'), add: 8 }),
  { ...spell('Strength', 2, 'magic', { target: characteristic('STR'), add: 8 }), notWith: 'Vigor' },
  spell('Coordination', 2, 'magic', { target: characteristic('DEX'), add: 3 }),
  { ...spell('Vigor', 2, 'magic', { target: characteristic('CON'), add: 3 }), notWith: 'Strength' },
  honing('Bladesharp'),
  honing('Bludgeon'),
  spell('Fanaticism', 1, 'magic', { target: ATTACKS, multiply: '3/2' }, { target: skill('Dodge'), multiply: '1/2' }),
  { ...spell('Heal', 1, 'magic'), isVariable: true, does: 'heal' },
  { ...spell('Protection', 1, 'magic', { target: ARMOUR, add: 1 }), isVariable: true },
  {
    ...spell('Speedart', 1, 'magic', { target: ATTACKS, add: 15 }, { target: DAMAGE, add: 3 }),
    lasts: 'roll',
    onWeapon: 'missile',
  },
  { ...spell('Fireblade', 4, 'magic', { target: DAMAGE, dice: '3D6' }), onWeapon: 'melee' },
  { ...spell('Disruption', 1, 'magic'), isResisted: true, does: 'disrupt' },
  { ...spell('Demoralize', 2, 'magic', { target: ATTACKS, multiply: '1/2' }), isResisted: true },
  { ...spell('Befuddle', 2, 'magic', { target: ATTACKS, forbids: true }), isResisted: true },
  spell('Mobility', 1, 'magic', { target: { kind: 'strike rank' }, add: -1 }),
  spell('Charisma', 1, 'Rune', { target: characteristic('CHA'), multiply: '2' }),
  spell('Clever Tongue', 1, 'Rune', ...['Fast Talk', 'Orate'].map((name) => ({ target: skill(name), multiply: '2' }))),
  spell('Arrow Trance', 1, 'Rune', { target: { kind: 'bows' }, multiply: '2' }),
  spell('Berserker', 2, 'Rune', ...[ATTACKS, characteristic('CON')].map((target) => ({ target, multiply: '3/2' }))),
  { ...spell('Shield', 1, 'Rune', { target: ARMOUR, add: 2 }), isVariable: true },
  { ...spell('True Weapon', 1, 'Rune', { target: DAMAGE, again: true }), onWeapon: 'any' },
  { ...spell('Heal Wound', 1, 'Rune'), does: 'heal wound' },
  { ...spell('Heal Body', 3, 'Rune'), does: 'heal body' },
];

/** It sees through `Heal 2`, `Disrupt`, `True Sword` and `Demoralise`. */
function spellKey(name: string): string {
  return nameKey(name.replace(/\(.*|\s\d+$/s, ''))
    .replace(/^true(sword|spear|axe|mace|dagger)$/, 'trueweapon')
    .replace(/^disrupt$/, 'disruption')
    .replace(/^demoralise$/, 'demoralize')
    .replace(/^vigour$/, 'vigor');
}

export function listedAs(name: string): Recipe | undefined {
  return SPELLS.find((recipe) => spellKey(recipe.name) === spellKey(name));
}

export function knownAs({ spells }: Particulars, { name }: Pick<Recipe, 'name'>): Spell | undefined {
  return spells.get(name) ?? [...spells.values()].find((known) => spellKey(known.name) === spellKey(name));
}

/** How a spell on a sheet is cast: as it is listed, as the table has saved it, or else as its player wrote it. */
export function recipeFor({ recipes }: RecipeBook, { name, magic, points = 1, note, changes = [] }: Spell): Recipe {
  const cost = { points: Math.max(1, points), of: magic === 'rune' ? 'Rune' : 'magic' } as const;
  const saved = [...recipes.values()].find((recipe) => nameKey(recipe.name) === nameKey(name));
  const listed = magic === 'sorcery' || changes.length > 0 ? undefined : listedAs(name);
  const own = { ...(changes.length === 0 && saved), name, note, isSorcery: magic === 'sorcery' || undefined };
  return listed ?? { changes, lasts: 'scene', ...own, cost: own.cost ?? cost };
}

/** A spell is cast in the knowledge that none which it cannot stand beside is in effect. */
export function spellFootprint(event: RqgEvent): Access[] {
  const rival =
    event.type === 'rqg.effect-began' && SPELLS.find(({ name }) => effectIdOf(name) === event.effect.id)?.notWith;
  return rival ? [reads(effectKey(effectIdOf(rival)))] : [];
}
