import type { CharacterEvent } from '#engine/character.ts';
import type { Field } from '#engine/field.ts';
import { inFight, type TableWorld, toOther } from '#engine/world.ts';
import { screenCommand } from './define.ts';

export const foesIn = ({ others }: TableWorld): string[] =>
  [...others].flatMap(([id, { role }]) => (role === 'foe' ? id : []));

/** Those who were made for the occasion are picked at first. */
export function clearingField(world: TableWorld): Field | false {
  const options = foesIn(world).map((id) => ({ id, label: world.others.get(id)?.name ?? '' }));
  const initial = foesIn(world).filter((id) => world.others.get(id)?.isExtra);
  return options.length > 0 && { kind: 'many', key: 'cleared', label: 'Clear away', options, initial };
}

export const clearing = (foes: readonly string[]): { other: string; event: CharacterEvent }[] =>
  foes.flatMap((id) => toOther(id, [{ type: 'character.archived', archived: true }]));

export const clearFoes = screenCommand({
  id: 'table.clear-foes',
  title: () => 'Clearing foes',
  form: (world) => ({
    title: 'Clear foes',
    help: 'They go to the archive.',
    fields: [clearingField(world)],
    submit: 'Clear',
  }),
  decide: (_, values) => [
    ...clearing(values.list('cleared')),
    ...inFight(...values.list('cleared').map((fighter) => ({ type: 'fight.left', fighter }))),
  ],
});
