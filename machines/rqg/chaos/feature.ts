import * as v from 'valibot';
import { firmly } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { type ChaosContext, type ChaosHappening, procedure } from '#games/rqg/chaos/define.ts';
import { featureTable } from '#games/rqg/chaos/feature-table.ts';
import { askOn, type NamedTable, takeFrom } from '#packs/play/named-table.ts';

const input = v.object({ feature: v.string() });
type Input = v.InferOutput<typeof input>;
type Now = ChaosContext<Input>;

function askFeature(context: Now): Prompt[] {
  const write: Prompt = {
    kind: 'form',
    id: 'write',
    title: 'Write it in',
    help: 'Roll on page 89 of the Glorantha Bestiary. To roll here instead, type your group’s Feature table on the Table tab.',
    fields: [{ kind: 'text', key: 'text', label: 'The Feature', long: true }],
    submit: 'Record it',
  };
  const table = featureTable(context);
  const roll = table && askOn(context, table);
  return roll?.kind === 'roll' ? [roll, write] : [write];
}

const recorded = ({ input }: Now, text: string): ChaosHappening[] => [
  { type: 'chaos.feature-recorded', id: input.feature, text },
  { upshot: { text } },
];

export const feature = procedure({
  id: 'chaos.feature',
  input,
  examples: ({ sheet }) => [...sheet.features.keys()].map((id) => ({ feature: id })),
  agency: 'clerical',
  title: () => 'Chaotic Feature',
  refusal({ sheet, input }) {
    const owed = sheet.features.get(input.feature);
    return owed && owed.text === undefined ? undefined : firmly('No such Feature is owed.');
  },
  actions: {
    takeRow(context, reply) {
      const { text, follows } = takeFrom(context, featureTable(context) as NamedTable, reply);
      return [...recorded(context, text), follows as ChaosHappening];
    },
    takeWords: (context, { values }) => recorded(context, values.text('text')),
  },
  initial: 'owed',
  states: {
    owed: {
      description: 'Find out what the Feature is.',
      meta: { ask: askFeature },
      on: { rolled: 'foundOnTable', entered: 'writtenIn' },
    },
    foundOnTable: { description: 'Roll it on your group’s own table.', type: 'final', entry: 'takeRow' },
    writtenIn: { description: 'Or roll it in the book, and write it in.', type: 'final', entry: 'takeWords' },
  },
});
