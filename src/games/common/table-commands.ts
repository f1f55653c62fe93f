import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import { firmly } from '#engine/procedure.ts';
import { endScene, endSession, moveDate } from '#engine/table.ts';
import { atTable } from '#engine/world.ts';
import { screenCommand, tableCommand } from './define.ts';

export const renameTable = tableCommand({
  id: 'table.rename',
  title: () => 'New name',
  form: ({ table }) => ({
    title: 'Rename the table',
    fields: [{ kind: 'text', key: 'name', label: 'Name', initial: table.name }],
  }),
  decide: ({ table: { name } }, values) =>
    values.text('name') === name ? [] : [{ type: 'table.renamed', from: name, to: values.text('name') }],
});

export const setHouseRule = tableCommand({
  id: 'table.set-house-rule',
  input: v.object({ id: v.string(), on: v.boolean() }),
  examples: ({ game, table }) => game.houseRules.map(({ id }) => ({ id, on: !table.switches.has(id) })),
  title: () => 'House rule',
  decide: ({ table, input }) =>
    table.switches.has(input.id) === input.on ? [] : [{ type: 'table.switch-set', ...input }],
});

export const nextScene = screenCommand({
  id: 'table.next-scene',
  title: () => 'End of scene',
  decide: ({ game, table }) => [
    ...atTable(endScene(table)),
    game.atSceneEnd !== undefined && { upshot: { text: game.atSceneEnd } },
  ],
});

export const nextSession = tableCommand({
  id: 'table.next-session',
  title: () => 'End of game session',
  refusal: ({ game, others }) =>
    game.sessionEnding && others.size > 0
      ? firmly('In this game, a session is ended from a character’s sheet.')
      : undefined,
  decide: ({ table }) => endSession(table),
});

/** `leap` is a place in the calendar's list. */
export const leapAhead = tableCommand({
  id: 'table.leap',
  input: v.object({ leap: integer }),
  examples: ({ game }) => game.calendar.leaps.map((_, leap) => ({ leap })),
  title: ({ game, input }) => game.calendar.leaps[input.leap]?.label ?? '',
  decide: ({ game, table, input }) => moveDate(table, game.calendar.leaps[input.leap]?.from(table.day) ?? table.day),
});

export const setDate = tableCommand({
  id: 'table.set-date',
  title: () => 'Date set',
  form: ({ game, table }) => ({ title: 'Set the date', fields: game.calendar.form?.fields(table.day), corrects: true }),
  decide: ({ game, table }, values) => moveDate(table, game.calendar.form?.dayOf(values) ?? table.day),
});
