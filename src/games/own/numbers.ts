import * as v from 'valibot';
import { companionsOf } from '#engine/companions.ts';
import { linkTo } from '#engine/prompt.ts';
import { beginRound, GAMEMASTERS } from '#engine/rounds.ts';
import { isShared } from '#engine/shared-table.ts';
import { nameKey } from '#engine/words.ts';
import { toOther } from '#engine/world.ts';
import { LIMITS } from '#packs/format/limits.ts';
import { looseNumber } from '#packs/format/parts.ts';
import { command, type Host, type PackWorld, roundOver, screenCommand } from '#packs/play/host.ts';
import { trackAt } from '#packs/play/loaded.ts';
import { type TrackedEvent, valueOn } from '#packs/play/tracked.ts';
import { moveTrack } from '#packs/play/tracks.ts';

// A sheet of this game is only named numbers, kept as a pack's are. So a pack can take over one that a player wrote in.

export const host: Host = {
  game: 'own',
  numbers: [],
  lacks: ['wound'],
  read: ({ sheet }: PackWorld, name) => valueOn(sheet, name),
  least: -LIMITS.number,
  write: (_, name, to): TrackedEvent[] => [{ type: 'pack.track-set', name, to }],
  change(world: PackWorld, name, to) {
    const from = valueOn(world.sheet, name);
    return from === undefined ? undefined : moveTrack(world, looseNumber(name), to(from), 'change');
  },
};

/** The numbers that no pack in play has a say in. */
export function looseNumbers(world: PackWorld): { name: string; value: number }[] {
  return [...world.sheet.tracks.values()].filter(({ name }) => !trackAt(world, name));
}

export const removeNumber = command({
  id: 'own.remove-number',
  input: v.object({ name: v.string() }),
  examples: looseNumbers,
  title: ({ input }) => input.name,
  decide: ({ sheet, input: { name } }): TrackedEvent[] =>
    valueOn(sheet, name) === undefined ? [] : [{ type: 'pack.track-removed', name }],
});

export const writeNumber = command({
  id: 'own.write-number',
  input: v.object({ name: v.optional(v.string()) }),
  examples: (world) => [{}, ...looseNumbers(world)],
  title: ({ input }, values) => input.name ?? (values.text('name') || 'A number'),
  form(world) {
    const { name } = world.input;
    const check = (typed: string): string | undefined =>
      world.sheet.tracks.has(nameKey(typed)) || trackAt(world, typed) ? `${typed} is on the sheet already.` : undefined;
    const initial = name === undefined ? undefined : valueOn(world.sheet, name);
    return {
      title: name ?? 'Add a number',
      corrects: name !== undefined,
      fields: [
        name === undefined && { kind: 'text', key: 'name', label: 'Name', check },
        { kind: 'number', key: 'to', label: 'Value', min: -LIMITS.number, max: LIMITS.number, initial },
      ],
      other: name !== undefined && linkTo('Remove', removeNumber, { name }),
    };
  },
  decide({ sheet, input }, values): TrackedEvent[] {
    const name = input.name ?? values.text('name');
    return [{ type: 'pack.track-set', name, from: valueOn(sheet, name), to: values.number('to') }];
  },
});

export const endRound = screenCommand({
  id: 'own.end-round',
  title: () => 'End of round',
  decide(world) {
    const round = world.table.round + 1;
    const absent = companionsOf(world).flatMap(({ id, sheet }) => (sheet ? [] : id));
    return [
      ...[...world.others.keys()].flatMap((id) => toOther(id, [roundOver.raise()])),
      { atTable: beginRound(round, round, isShared(world.table) ? [...absent, GAMEMASTERS] : []) },
    ];
  },
});
