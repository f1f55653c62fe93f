import * as v from 'valibot';
import { withEntry, withoutEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import type { Access } from '#engine/footprint.ts';
import { reads, sets } from '#engine/footprint.ts';
import { counted, nameKey } from '#engine/words.ts';
import type { Present } from '../core/chance.ts';
import type { RqgEvent } from '../core/define.ts';
import { activeEffects, describeModifiers, type Effect, effectSchema, type Modifier } from '../core/effects.ts';
import { effectKey } from '../core/footprint.ts';
import type { Particulars, Spell } from '../core/particulars.ts';

/** An effect before anyone has it. */
export const recipeSchema = v.object({
  name: v.string(),
  ...v.pick(effectSchema, ['changes', 'lasts']).entries,
  cost: v.optional(v.object({ points: integer, of: v.picklist(['magic', 'Rune']) })),
  /** The caster picks a weapon and how many times to pay the cost, and each time adds this much. */
  perPoint: v.optional(integer),
  notWith: v.optional(v.string()),
});

export type Recipe = v.InferOutput<typeof recipeSchema>;

const characteristic = (name: 'STR' | 'CON' | 'DEX' | 'CHA') => ({ kind: 'characteristic', name }) as const;
const skill = (name: string) => ({ kind: 'ability', name }) as const;
const ATTACKS = { kind: 'attacks' } as const;

function spell(name: string, points: number, of: 'magic' | 'Rune', ...changes: Modifier[]): Recipe {
  return { name, changes, lasts: 'scene', cost: { points, of } };
}

export const SPELLS: readonly Recipe[] = [
  spell('Glamour', 2, 'magic', { target: characteristic('CHA'), add: 8 }),
  { ...spell('Strength', 2, 'magic', { target: characteristic('STR'), add: 8 }), notWith: 'Vigor' },
  spell('Coordination', 2, 'magic', { target: characteristic('DEX'), add: 3 }),
  { ...spell('Vigor', 2, 'magic', { target: characteristic('CON'), add: 3 }), notWith: 'Strength' },
  { ...spell('Bladesharp', 1, 'magic'), perPoint: 5 },
  spell('Fanaticism', 1, 'magic', { target: ATTACKS, multiply: '3/2' }, { target: skill('Dodge'), multiply: '1/2' }),
  spell('Charisma', 1, 'Rune', { target: characteristic('CHA'), multiply: '2' }),
  spell('Clever Tongue', 1, 'Rune', ...['Fast Talk', 'Orate'].map((name) => ({ target: skill(name), multiply: '2' }))),
  spell('Arrow Trance', 1, 'Rune', { target: { kind: 'bows' }, multiply: '2' }),
  spell('Berserker', 2, 'Rune', ...[ATTACKS, characteristic('CON')].map((target) => ({ target, multiply: '3/2' }))),
];

export const SITUATIONS: readonly Recipe[] = [
  { name: 'On the ground', changes: [{ target: ATTACKS, multiply: '1/2' }], lasts: 'scene' },
  { name: 'Target unaware', changes: [{ target: ATTACKS, add: 40 }], lasts: 'scene' },
];

/** A recipe's effect always has the same id, so that casting it again replaces it and never stacks. */
export function effectIdOf(name: string): string {
  return `cast ${name}`;
}

/** The effect of that name, if it is on. */
export function effectFrom({ sheet, table }: Present, name: string): Effect | undefined {
  return activeEffects(sheet.effects, table).find(({ id }) => id === effectIdOf(name));
}

export function knownAs({ spells }: Particulars, recipe: Recipe): Spell | undefined {
  return [...spells.values()].find(({ name }) => nameKey(name) === nameKey(recipe.name));
}

export function describeRecipe({ changes, perPoint }: Recipe): string {
  return perPoint ? `one weapon +${perPoint} a point` : describeModifiers(changes);
}

export function describeCost({ cost, perPoint }: Recipe): string {
  return cost ? counted(cost.points, `${cost.of} point`) + (perPoint ? ' each' : '') : '';
}

/** The group's own effects, by name. */
export interface RecipeBook {
  readonly recipes: ReadonlyMap<string, Recipe>;
}

export const blankRecipes: RecipeBook = { recipes: new Map() };

const recipeEvents = family(
  event('rqg.recipe-saved', { recipe: recipeSchema }),
  event('rqg.recipe-removed', { name: v.string() }),
);

export type RecipeEvent = EventOf<typeof recipeEvents>;

export const recipesLayer = {
  ...recipeEvents,
  evolve<Table extends RecipeBook>(table: Table, event: RecipeEvent): Table {
    if (event.type === 'rqg.recipe-removed') return { ...table, recipes: withoutEntry(table.recipes, event.name) };
    return { ...table, recipes: withEntry(table.recipes, event.recipe.name, event.recipe) };
  },
  footprint: (event: RecipeEvent): Access[] => [
    sets(`recipe ${event.type === 'rqg.recipe-removed' ? event.name : event.recipe.name}`, event),
  ],

  tell(event: RecipeEvent): string {
    return event.type === 'rqg.recipe-removed'
      ? `${event.name} is no longer among the table’s effects.`
      : `${event.recipe.name} is among the table’s effects: ${describeRecipe(event.recipe)}.`;
  },
};

/** A spell is cast in the knowledge that none which it cannot stand beside is in effect. */
export function spellFootprint(event: RqgEvent): Access[] {
  const rival =
    event.type === 'rqg.effect-began' && SPELLS.find(({ name }) => effectIdOf(name) === event.effect.id)?.notWith;
  return rival ? [reads(effectKey(effectIdOf(rival)))] : [];
}
