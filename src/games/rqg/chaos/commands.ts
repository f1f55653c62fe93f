import * as v from 'valibot';
import { command, tableCommand } from './define.ts';
import { raiseManifestation } from './manifestations.ts';

export const correctTaboos = command({
  id: 'chaos.correct-taboos',
  title: () => 'Taboos broken',
  form: ({ sheet }) => ({
    title: 'Count of taboos',
    fields: [
      {
        kind: 'number',
        key: 'count',
        label: 'Taboos broken',
        hint: 'Each adds 20 to the next taboo roll.',
        min: 0,
        max: 999,
        initial: sheet.taboos,
      },
    ],
  }),
  decide: ({ sheet: { taboos: from } }, values) => [
    values.number('count') !== from && { type: 'chaos.taboos-set', from, to: values.number('count') },
  ],
});

export const callManifestation = command({
  id: 'chaos.call-manifestation',
  title: () => 'Gamemaster’s call',
  form: () => ({
    title: 'Call for a manifestation',
    help: 'For one that the gamemaster decides on, or that was waiting before you used Skein.',
    fields: [
      { kind: 'text', key: 'cause', label: 'Cause' },
      {
        kind: 'toggle',
        key: 'community',
        label: 'It falls on the community',
        hint: 'It comes this week, and is rolled on 1D10+10.',
      },
    ],
  }),
  decide: ({ run, table }, values) => [
    raiseManifestation(run, table.day, values.flag('community') ? 'd10+10' : 'd20', values.text('cause')),
  ],
});

export const rewordFeature = command({
  id: 'chaos.reword-feature',
  input: v.object({ id: v.string() }),
  examples: ({ sheet }) => [...sheet.features.values()].flatMap(({ id, text }) => (text ? { id } : [])),
  title: () => 'Chaotic Feature',
  form: ({ sheet, input }) => ({
    title: 'Chaotic Feature',
    fields: [
      { kind: 'text', key: 'text', label: 'The Feature', long: true, initial: sheet.features.get(input.id)?.text },
    ],
  }),
  decide({ sheet, input: { id } }, values) {
    const [from, text] = [sheet.features.get(id)?.text, values.text('text')];
    return [from !== undefined && from !== text && { type: 'chaos.feature-reworded', id, from, text }];
  },
});

export const abandonAtonement = command({
  id: 'chaos.abandon-atonement',
  title: () => 'Atonement',
  decide: ({ sheet }) => [sheet.atonement !== undefined && { type: 'chaos.atonement-ended', completed: false }],
});

export const listTaboo = tableCommand({
  id: 'chaos.list-taboo',
  title: () => 'Taboos',
  form: () => ({ title: 'Add a taboo', fields: [{ kind: 'text', key: 'taboo', label: 'Taboo' }] }),
  decide: (_, values) => [{ type: 'chaos.taboo-listed', taboo: values.text('taboo'), listed: true }],
});

export const unlistTaboo = tableCommand({
  id: 'chaos.unlist-taboo',
  input: v.object({ taboo: v.string() }),
  examples: ({ table }) => [...table.taboos].map((taboo) => ({ taboo })),
  title: () => 'Taboos',
  decide: ({ table, input: { taboo } }) =>
    table.taboos.has(taboo) ? [{ type: 'chaos.taboo-listed', taboo, listed: false }] : [],
});
