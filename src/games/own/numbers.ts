import * as v from 'valibot';
import { companionsOf } from '#engine/companions.ts';
import { integer } from '#engine/events.ts';
import { linkTo } from '#engine/prompt.ts';
import { beginRound, GAMEMASTERS, roundOfScene } from '#engine/rounds.ts';
import { isShared } from '#engine/shared-table.ts';
import { nameKey } from '#engine/words.ts';
import { toOther } from '#engine/world.ts';
import { LIMITS } from '#packs/format/limits.ts';
import { looseNumber, type Track } from '#packs/format/parts.ts';
import { command, type Host, type PackWorld, roundOver, screenCommand } from '#packs/play/host.ts';
import { trackAt, tracksAt } from '#packs/play/loaded.ts';
import { type TrackedEvent, valueOn } from '#packs/play/tracked.ts';
import { moveTrack } from '#packs/play/tracks.ts';

// A sheet of this game is only named numbers, kept as a pack's are. So a pack can take over one that a player wrote in.

export const ROLL_DICE = 'Roll dice';

export const host: Host = {
  game: 'own',
  numbers: [],
  rolls: [ROLL_DICE],
  freeRolls:
    'Or type a number that is rolled with (Strength), or what the roll is for (Force the door). Only a roll with a target succeeds or fails.',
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

/** All that a character's own formulas can name: their numbers, and every track but the gamemaster's. */
export function numbersOf(world: PackWorld): Track[] {
  return [
    ...looseNumbers(world).map(({ name }) => looseNumber(name)),
    ...tracksAt(world).filter(({ isTables, isSecret }) => !(isTables && isSecret)),
  ];
}

export const stepNumber = command({
  id: 'own.step-number',
  input: v.object({ name: v.string(), by: integer }),
  examples: (world) => looseNumbers(world).map(({ name }) => ({ name, by: -1 })),
  title: ({ input }) => input.name,
  decide: (world) => host.change(world, world.input.name, (from) => from + world.input.by) ?? [],
});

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
    const isTaken = (typed: string): boolean =>
      nameKey(typed) !== nameKey(name ?? '') &&
      Boolean(world.sheet.tracks.has(nameKey(typed)) || trackAt(world, typed));
    const check = (typed: string): string | undefined =>
      isTaken(typed) ? `${typed} is on the sheet already.` : undefined;
    const initial = name === undefined ? undefined : valueOn(world.sheet, name);
    return {
      title: name ?? 'Add a number',
      corrects: name !== undefined,
      focus: name === undefined ? 'name' : 'to',
      fields: [
        { kind: 'text', key: 'name', label: 'Name', initial: name, check },
        { kind: 'number', key: 'to', label: 'Value', min: -LIMITS.number, max: LIMITS.number, initial },
      ],
      other: name !== undefined && linkTo('Remove', removeNumber, { name }),
    };
  },
  decide({ sheet, input }, values): TrackedEvent[] {
    const [name, was = name] = [values.text('name'), input.name];
    const removed: TrackedEvent[] = nameKey(was) === nameKey(name) ? [] : [{ type: 'pack.track-removed', name: was }];
    return [...removed, { type: 'pack.track-set', name, from: valueOn(sheet, name), to: values.number('to') }];
  },
});

export const endRound = screenCommand({
  id: 'own.end-round',
  title: () => 'End of round',
  decide(world) {
    const [round, number] = [world.table.round + 1, roundOfScene(world.table) + 1];
    const absent = companionsOf(world).flatMap(({ id, sheet }) => (sheet ? [] : id));
    return [
      ...[...world.others.keys()].flatMap((id) => toOther(id, [roundOver.raise()])),
      { atTable: beginRound(round, number, isShared(world.table) ? [...absent, GAMEMASTERS] : []) },
    ];
  },
});
