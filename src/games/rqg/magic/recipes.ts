import * as v from 'valibot';
import { withEntry, withoutEntry } from '#engine/collections.ts';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import type { Access } from '#engine/footprint.ts';
import { sets } from '#engine/footprint.ts';
import { counted } from '#engine/words.ts';
import type { Present } from '../core/chance.ts';
import { activeEffects, describeModifiers, type Effect, effectSchema } from '../core/effects.ts';

/** An effect before anyone has it. */
export const recipeSchema = v.object({
  name: v.string(),
  ...v.pick(effectSchema, ['changes', 'lasts']).entries,
  cost: v.optional(v.object({ points: integer, of: v.picklist(['magic', 'Rune']) })),
  /** The caster says how many times to pay the cost, and each addition counts that many times. */
  isVariable: v.optional(v.boolean()),
  /** Its changes to attacks and damage are for one weapon, which the caster picks. */
  onWeapon: v.optional(v.picklist(['any', 'melee', 'missile'])),
  /** Its target is taken to be unwilling. */
  isResisted: v.optional(v.boolean()),
  /** What it does at once, in place of an effect that lasts. */
  does: v.optional(v.picklist(['heal', 'heal wound', 'heal body', 'disrupt'])),
  /** It is rolled on the skill of its own name. */
  isSorcery: v.optional(v.boolean()),
  note: v.optional(v.string()),
  notWith: v.optional(v.string()),
});

export type Recipe = v.InferOutput<typeof recipeSchema>;

export const SITUATIONS: readonly Recipe[] = [
  { name: 'On the ground', changes: [{ target: { kind: 'attacks' }, multiply: '1/2' }], lasts: 'scene' },
  { name: 'Target unaware', changes: [{ target: { kind: 'attacks' }, add: 40 }], lasts: 'scene' },
];

/** A recipe's effect always has the same id, so that casting it again replaces it and never stacks. */
export function effectIdOf(name: string, weapon?: string): string {
  return weapon ? `cast ${name} on ${weapon}` : `cast ${name}`;
}

/** The effect of that name, if it is on. */
export function effectFrom({ sheet, table }: Present, name: string, weapon?: string): Effect | undefined {
  return activeEffects(sheet.effects, table).find(({ id }) => id === effectIdOf(name, weapon));
}

/** Whether it is on at all, whichever weapon it may be on. */
export function isRunning({ sheet, table }: Present, name: string): boolean {
  return activeEffects(sheet.effects, table).some(({ id }) => `${id} on `.startsWith(`${effectIdOf(name)} on `));
}

const DOINGS = {
  heal: 'heals 1 hit point per point, in one location',
  'heal wound': '1 hit point for each magic point added',
  'heal body': 'clears all damage',
  disrupt: '1D3 to a location, past armour',
};

export function describeRecipe({ changes, isVariable, does, note }: Recipe): string {
  if (does) return DOINGS[does];
  const changed = describeModifiers(changes);
  return changed ? changed + (isVariable ? ' per point' : '') : (note ?? '');
}

/** `most` is how many points of a variable spell are known. */
export function describeCost({ cost, isVariable }: Recipe, most?: number): string {
  if (cost && isVariable && most !== undefined)
    return (most > 1 ? `${cost.points}–` : '') + counted(cost.points * Math.max(1, most), `${cost.of} point`);
  return cost ? counted(cost.points, `${cost.of} point`) + (isVariable ? ' or more' : '') : '';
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
