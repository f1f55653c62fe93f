import * as v from 'valibot';
import { lookSchema, ROLES } from '#engine/character.ts';
import { integer } from '#engine/events.ts';
import { isPortrait } from '#engine/portrait.ts';
import { firmly } from '#engine/procedure.ts';
import type { Table } from '#engine/table.ts';
import { characterArrived } from '#engine/triggers.ts';
import { command } from './define.ts';

export const renameCharacter = command({
  id: 'character.rename',
  title: () => 'New name',
  form: ({ sheet }) => ({
    title: 'Rename',
    fields: [{ kind: 'text', key: 'name', label: 'Name', initial: sheet.name }],
  }),
  decide: ({ sheet }, values) => [
    values.text('name') !== sheet.name && { type: 'character.renamed', from: sheet.name, to: values.text('name') },
  ],
});

const LOOK_KEYS = ['colour', 'emblem', 'calling'] as const;

export const setLook = command({
  id: 'character.set-look',
  input: v.object({ look: lookSchema, portrait: v.optional(v.string()) }),
  examples: () => [{ look: { colour: 'teal', emblem: '', calling: 'A wanderer' } }],
  title: () => 'Colour and portrait',
  refusal: ({ input: { portrait } }) =>
    portrait === undefined || isPortrait(portrait) ? undefined : firmly('That picture cannot be a portrait.'),
  decide: ({ sheet, input: { look, portrait } }) => [
    LOOK_KEYS.some((key) => look[key] !== (sheet.look?.[key] ?? '')) && { type: 'character.look-set', look },
    portrait !== sheet.portrait && { type: 'character.portrait-set', portrait },
  ],
});

export const archive = command({
  id: 'character.archive',
  input: v.object({ archived: v.boolean() }),
  examples: ({ sheet }) => [{ archived: !sheet.archived }],
  title: () => 'Archive',
  decide: ({ sheet, input: { archived } }) => [archived !== sheet.archived && { type: 'character.archived', archived }],
});

export const goByName = command({
  id: 'character.go-by-name',
  input: v.object({ isNamed: v.boolean() }),
  examples: ({ sheet, tableId }) => [{ isNamed: sheet.namedAt !== tableId }],
  title: () => 'Name at the table',
  decide: ({ sheet, tableId, input: { isNamed } }) => [
    isNamed !== (sheet.namedAt === tableId) && { type: 'character.naming-set', table: isNamed ? tableId : undefined },
  ],
});

const destination = v.object({
  table: v.string(),
  name: v.string(),
  day: integer,
  scene: integer,
  isNamed: v.optional(v.boolean()),
});

/** Where a table stands, for a character who is coming to it. */
export function destinationOf({
  id,
  state: { name, day, scene },
}: {
  id: string;
  state: Table;
}): v.InferOutput<typeof destination> {
  return { table: id, name, day, scene };
}

/** Each game ends scene effects and moves its deadlines when it folds this. */
export const changeTable = command({
  id: 'character.change-table',
  input: destination,
  examples: () => [],
  title: () => 'Change of table',
  decide: ({ sheet, table, tableId, input }) => [
    input.table !== tableId && {
      type: 'character.moved',
      table: input.table,
      tableName: input.name,
      fromDay: table.day,
      toDay: input.day,
      toScene: input.scene,
    },
    input.isNamed !== undefined &&
      input.isNamed !== (sheet.namedAt === input.table) && {
        type: 'character.naming-set',
        table: input.isNamed ? input.table : undefined,
      },
  ],
});

export const tieLooseEnd = command({
  id: 'character.tie-loose-end',
  input: v.object({ run: v.string() }),
  examples: ({ sheet }) => [...sheet.looseEnds.keys()].map((run) => ({ run })),
  title: () => 'Loose end',
  decide({ sheet, input: { run } }) {
    const owed = sheet.looseEnds.get(run);
    return [owed !== undefined && { type: 'character.loose-end-tied', run, owed }];
  },
});

export const arrive = command({
  id: 'character.arrive',
  title: () => 'As written',
  decide: () => [characterArrived.raise()],
});

export const setRole = command({
  id: 'character.set-role',
  input: v.object({ role: v.picklist(ROLES) }),
  examples: () => [{ role: 'party' as const }, { role: 'foe' as const }],
  title: () => 'Whose character',
  decide: ({ sheet, input: { role } }) => [role !== sheet.role && { type: 'character.role-set', role }],
});
