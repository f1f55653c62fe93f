import type { Game } from '#engine/game.ts';
import { combine } from '#engine/game.ts';
import type { Table } from '#engine/table.ts';
import type { Handler } from '#engine/triggers.ts';
import type { LogEvent } from '#log/types.ts';
import { on, type PackTable, roundOver, wounded } from '#packs/play/host.ts';
import { checkedAt } from '#packs/play/loaded.ts';
import { withPacks } from '#packs/play/module.ts';
import { woundTaken } from '../combat/blows.ts';
import { listedBodies } from '../combat/bodies.ts';
import { readBody } from '../combat/body-text.ts';
import { roundEnded } from '../combat/fight-commands.ts';
import { listedWeapons } from '../core/common-weapons.ts';
import { bonusSets, type Origin } from '../creation/origins.ts';
import type { Recipe, RecipeBook } from '../magic/recipes.ts';
import { host } from './host.ts';
import { type Lists, recipesIn, weaponsIn } from './lists.ts';

function listsAt(table: Table): Lists[] {
  return [...(table as PackTable).packs.values()].flatMap(
    ({ hash }) => (checkedAt(table, hash, host)?.pack?.lists as Lists | undefined) ?? [],
  );
}

const listing = <Cause>(
  { id }: { id: string },
  entries: (lists: Lists, cause: Cause) => readonly unknown[],
): Handler => ({
  to: id,
  handle: ({ table }, cause) => listsAt(table).flatMap((lists) => entries(lists, cause as Cause)),
});

const handlers = [
  on(woundTaken, (_, { damage }) => [wounded.raise({ damage })]),
  on(roundEnded, () => [roundOver.raise()]),
  listing(listedWeapons, weaponsIn),
  listing(listedBodies, ({ bodies = {} }) =>
    Object.entries(bodies).map(([name, lines]) => [name, readBody(lines.join('\n')).body]),
  ),
  listing(bonusSets, (lists, origin: Origin) => [
    Object.entries(lists[`${origin}s`] ?? {}).map(([name, { bonuses = {}, passions }]) => ({
      name,
      bonuses,
      passions,
    })),
  ]),
];

/** The packs' spells stand among the table's own, so that they are cast in the same way. One that it has saved itself wins. */
function withSpells(before: Table & RecipeBook, after: Table & RecipeBook): Table & RecipeBook {
  const spellsAt = (table: Table): Recipe[] => listsAt(table).flatMap(recipesIn);
  const gone = new Set(spellsAt(before).map((recipe) => JSON.stringify(recipe)));
  const own = [...after.recipes.values()].filter((recipe) => !gone.has(JSON.stringify(recipe)));
  return { ...after, recipes: new Map([...spellsAt(after), ...own].map((recipe) => [recipe.name, recipe])) };
}

export function withRqgPacks(plain: Game): Game {
  const game = withPacks({ ...plain, ...combine(plain, { handlers }) }, host);
  function evolve(before: Table, event: LogEvent): Table {
    const after = game.table.evolve(before, event);
    const isRestocked = (after as PackTable).packs !== (before as PackTable).packs;
    return isRestocked ? withSpells(before as Table & RecipeBook, after as Table & RecipeBook) : after;
  }
  return { ...game, table: { ...game.table, evolve } };
}
