import * as v from 'valibot';
import { BadAnswer } from '#engine/errors.ts';
import { integer } from '#engine/events.ts';
import { firmly } from '#engine/procedure.ts';
import { nameKey } from '#engine/words.ts';
import type { TableWorld } from '#engine/world.ts';
import { LIMITS } from '../format/limits.ts';
import type { Track } from '../format/parts.ts';
import { settle } from './compile.ts';
import { dueIn } from './dues.ts';
import { command, hostOf, type PackWorld, tableCommand } from './host.ts';
import { checkJson, trackAt, tracksAt } from './loaded.ts';
import type { ShelfEvent } from './shelf.ts';
import type { TrackedEvent } from './tracked.ts';
import { isGamemasters, moveTrack, standingOf } from './tracks.ts';

const named = v.object({ name: v.string() });

/** Nothing is saved that does not pass the check. */
export function saving({ game }: TableWorld, json: string): ShelfEvent {
  const { pack, faults } = checkJson(json, hostOf(game));
  if (!pack)
    throw new BadAnswer(
      faults
        .slice(0, 3)
        .map(({ message }) => message)
        .join(' '),
    );
  return { type: 'pack.saved', name: pack.pack, json: JSON.stringify(pack) };
}

const EXAMPLE = {
  pack: 'Example',
  tracks: { Strain: { max: 3 } },
  tables: { Signs: { rows: ['A crow', 'A hare'] } },
  triggers: [{ when: 'track', of: 'Strain', reaches: 3, do: [{ roll: 'Signs' }, { set: 'Strain', to: 0 }] }],
};

/** It takes the place of any pack of the same name, and of the one that it is an edit of. */
export const savePack = tableCommand({
  id: 'pack.save',
  input: v.object({ json: v.string(), replaces: v.optional(v.string()) }),
  examples: () => [{ json: JSON.stringify(EXAMPLE) }],
  title: () => 'Rule pack',
  decide(world) {
    const [saved, { replaces }] = [saving(world, world.input.json), world.input];
    const isRenamed = replaces !== undefined && 'name' in saved && nameKey(replaces) !== nameKey(saved.name);
    return [...(isRenamed ? [{ type: 'pack.removed', name: replaces }] : []), saved];
  },
});

export const removePack = tableCommand({
  id: 'pack.remove',
  input: named,
  examples: ({ table }) => [...table.packs.values()].map(({ name }) => ({ name })),
  title: () => 'Rule pack removed',
  decide: ({ table, input: { name } }): ShelfEvent[] =>
    table.packs.has(nameKey(name)) ? [{ type: 'pack.removed', name }] : [],
});

const meant = (world: PackWorld & { input: { name: string } }): Track => trackAt(world, world.input.name) as Track;

/** With no `by`, it asks what the track stands at. */
export const adjustTrack = command({
  id: 'pack.adjust-track',
  input: v.object({ name: v.string(), by: v.optional(integer) }),
  examples: (world) => tracksAt(world).flatMap(({ name }) => [{ name }, { name, by: 1 }]),
  title: ({ input }) => input.name,
  refusal(world) {
    const track = trackAt(world, world.input.name);
    if (!track) return firmly('No pack at this table has that track.');
    const isUnknown = world.input.by === undefined && isGamemasters(track) && !world.sheet.isNotebook;
    return isUnknown ? firmly(`Where ${track.name} stands is a secret.`) : undefined;
  },
  form(world) {
    const { name, min, max, about } = meant(world);
    const fields = [
      { kind: 'number', key: 'to', label: name, min, max, initial: standingOf(world, meant(world)) },
    ] as const;
    return world.input.by === undefined ? { help: about, corrects: true, fields } : undefined;
  },
  decide(world, values) {
    const [track, { by }] = [meant(world), world.input];
    return by === undefined
      ? moveTrack(world, track, values.number('to'), 'set')
      : moveTrack(world, track, standingOf(world, track) + by, 'change');
  },
});

export const dropDues = command({
  id: 'pack.drop-dues',
  input: v.object({ ids: v.array(v.string()) }),
  examples: ({ sheet, table }) => [...sheet.dues.keys(), ...table.dues.keys()].map((id) => ({ ids: [id] })),
  title: () => 'Settled',
  decide: (world) =>
    world.input.ids
      .flatMap((id) => dueIn(world, id) ?? [])
      .map(({ id, title }, place) => settle(world, id, place > 0 ? undefined : title)),
});

/** Makes a change that was left due because the sheet lacked the number. It asks for that, if it still does. */
export const makeChange = command({
  id: 'pack.make-change',
  input: v.object({ id: v.string() }),
  examples: ({ sheet }) => [...sheet.dues.keys()].map((id) => ({ id })),
  title: (world) => dueIn(world, world.input.id)?.change?.name ?? 'A number',
  refusal: (world) => (dueIn(world, world.input.id)?.change ? undefined : firmly('This is no longer due.')),
  form(world) {
    const [host, { name = '' } = {}] = [hostOf(world.game), dueIn(world, world.input.id)?.change];
    const label = `What was ${name} before this?`;
    const fields = [{ kind: 'number', key: 'from', label, min: host.least ?? 0, max: LIMITS.number }] as const;
    return host.read(world, name) === undefined ? { fields } : undefined;
  },
  decide(world, values) {
    const [host, { name = '', by = 0 } = {}] = [hostOf(world.game), dueIn(world, world.input.id)?.change];
    const to = (from: number): number => Math.max(host.least ?? 0, from + by);
    const made = host.change(world, name, to) ?? host.write?.(world, name, to(values.number('from')));
    return made ? [settle(world, world.input.id), ...made] : [];
  },
});

export const endCondition = command({
  id: 'pack.end-condition',
  input: named,
  examples: ({ sheet }) => [...sheet.conditions.keys()].map((name) => ({ name })),
  title: ({ input }) => input.name,
  decide: ({ sheet, input: { name } }): TrackedEvent[] =>
    sheet.conditions.has(name) ? [{ type: 'pack.condition-ended', name }] : [],
});
