import type { Models } from '#engine/game.ts';
import type { Table } from '#engine/table.ts';
import type { LogEvent } from '#log/types.ts';
import type { PackTable } from '#packs/play/host.ts';
import { checkedAt } from '#packs/play/loaded.ts';
import { withPackModels } from '#packs/play/models.ts';
import type { Recipe, RecipeBook } from '../magic/recipes.ts';
import { host } from './host.ts';
import { type Lists, recipesIn } from './lists.ts';

export function listsAt(table: Table): Lists[] {
  return [...(table as PackTable).packs.values()].flatMap(
    ({ hash }) => (checkedAt(table, hash, host)?.pack?.lists as Lists | undefined) ?? [],
  );
}

/** The packs' spells stand among the table's own, so that they are cast in the same way. One that it has saved itself wins. */
function withSpells(before: Table & RecipeBook, after: Table & RecipeBook): Table & RecipeBook {
  const spellsAt = (table: Table): Recipe[] => listsAt(table).flatMap(recipesIn);
  const gone = new Set(spellsAt(before).map((recipe) => JSON.stringify(recipe)));
  const own = [...after.recipes.values()].filter((recipe) => !gone.has(JSON.stringify(recipe)));
  return { ...after, recipes: new Map([...spellsAt(after), ...own].map((recipe) => [recipe.name, recipe])) };
}

export function withRqgPackModels(plain: Models): Models {
  const models = withPackModels(plain);
  function evolve(before: Table, event: LogEvent): Table {
    const after = models.table.evolve(before, event);
    const isRestocked = (after as PackTable).packs !== (before as PackTable).packs;
    return isRestocked ? withSpells(before as Table & RecipeBook, after as Table & RecipeBook) : after;
  }
  return { ...models, table: { ...models.table, evolve } };
}
