import * as v from 'valibot';
import { firmly } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { type CombatContext, type CombatHappening, procedure } from '#games/rqg/combat/define.ts';
import { fumbleTable } from '#games/rqg/combat/fumble-table.ts';
import { askOn, type NamedTable, takeFrom } from '#packs/play/named-table.ts';

const input = v.object({ fumble: v.string() });
type Now = CombatContext<v.InferOutput<typeof input>>;

function askResult(context: Now): Prompt[] {
  const table = fumbleTable(context);
  const write: Prompt = {
    kind: 'form',
    id: 'write',
    title: 'Write it in',
    help: table
      ? undefined
      : 'Roll on your book’s fumble table. Skein can roll it once it is typed in, on the Table tab.',
    fields: [{ kind: 'text', key: 'text', label: 'What goes wrong' }],
    submit: 'Record it',
  };
  const roll = table && askOn(context, table);
  return roll?.kind === 'roll' ? [roll, write] : [write];
}

const told = ({ input, table }: Now, text: string): CombatHappening[] => [
  { type: 'combat.fumble-told', id: input.fumble, text, round: table.fight && table.round },
  { upshot: { text, tone: 'bad' } },
];

export const fumbling = procedure({
  id: 'combat.fumbling',
  input,
  examples: ({ sheet }) => [...sheet.fumbles.keys()].map((fumble) => ({ fumble })),
  agency: 'clerical',
  title: ({ sheet }) => `${sheet.name}’s fumble`,
  refusal: ({ sheet, input }) => (sheet.fumbles.has(input.fumble) ? undefined : firmly('No such fumble is owed.')),
  actions: {
    takeRow(context, reply) {
      const { text, follows } = takeFrom(context, fumbleTable(context) as NamedTable, reply);
      return [...told(context, text), follows as CombatHappening];
    },
    takeWords: (context, { values }) => told(context, values.text('text')),
  },
  initial: 'owed',
  states: {
    owed: {
      description: 'Find out what goes wrong.',
      meta: { ask: askResult },
      on: { rolled: 'foundOnTable', entered: 'writtenIn' },
    },
    foundOnTable: { description: 'Roll it on your group’s own table.', type: 'final', entry: 'takeRow' },
    writtenIn: { description: 'Or write it in.', type: 'final', entry: 'takeWords' },
  },
});
