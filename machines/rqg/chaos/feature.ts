import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import { amount, type Prompt } from '#engine/prompt.ts';
import { type RqgContext, type RqgHappening, type RqgProcedure, rqgSetup } from '../core/setup.ts';

const input = v.object({ feature: v.string() });
type Input = v.InferOutput<typeof input>;
type Now = RqgContext<Input>;

function askFeature({ table }: Now): Prompt[] {
  const write: Prompt = {
    kind: 'form',
    id: 'write',
    title: 'Write it in',
    help: 'Roll on page 89 of the Glorantha Bestiary. To roll here instead, type your group’s table under Table.',
    fields: [{ kind: 'text', key: 'text', label: 'The Feature', long: true }],
    submit: 'Record it',
  };
  const die = table.featureTable.at(-1)?.upTo;
  return die ? [amount('roll', 'Roll on your table', [die]), write] : [write];
}

function lookUp({ table: { featureTable } }: Now, total: number): string {
  return (featureTable.find(({ upTo }) => total <= upTo) ?? featureTable.at(-1))?.text ?? '';
}

const recorded = ({ input }: Now, text: string): RqgHappening[] => [
  { type: 'chaos.feature-recorded', id: input.feature, text },
];

const machine = rqgSetup<Input>().createMachine({
  id: 'chaos.feature',
  context: opening(undefined),
  initial: 'owed',
  states: {
    owed: { meta: { ask: askFeature }, on: { rolled: 'foundOnTable', entered: 'writtenIn' } },
    foundOnTable: {
      type: 'final',
      entry: { type: 'record', params: ({ context, event }) => recorded(context, lookUp(context, event.total)) },
    },
    writtenIn: {
      type: 'final',
      entry: { type: 'record', params: ({ context, event }) => recorded(context, event.values.text('text')) },
    },
  },
});

export const feature: RqgProcedure<Input> = {
  machine,
  input,
  agency: 'clerical',
  title: () => 'Chaotic Feature',
  refusal({ sheet, input }) {
    const owed = sheet.features.get(input.feature);
    return owed && owed.text === undefined ? undefined : { reason: 'No such Feature is owed.', firm: true };
  },
};
