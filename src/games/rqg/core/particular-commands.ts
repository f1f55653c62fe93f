import * as v from 'valibot';
import type { Form } from '#engine/command.ts';
import type { Values } from '#engine/field.ts';
import type { Procedure } from '#engine/procedure.ts';
import { firmly } from '#engine/procedure.ts';
import { linkTo } from '#engine/prompt.ts';
import { nameKey } from '#engine/words.ts';
import type { RqgEvent, RqgWorld } from './define.ts';
import { command } from './define.ts';
import type { Cult, Rank } from './particulars.ts';
import { LISTS, RANK_NAMES, RANKS } from './particulars.ts';
import type { RqgSheet } from './state.ts';
import { warningsOnLeaving } from './triggers.ts';

const REMOVALS = {
  cults: 'rqg.cult-left',
  weapons: 'rqg.weapon-removed',
  spells: 'rqg.spell-removed',
  stores: 'rqg.store-removed',
} as const;
type List = (typeof LISTS)[number];

export const removeEntry = command({
  id: 'rqg.remove-entry',
  input: v.object({ list: v.picklist(LISTS), name: v.string() }),
  examples: ({ sheet }) => LISTS.flatMap((list) => [...sheet[list].keys()].map((name) => ({ list, name }))),
  title: ({ input }) => `Removing ${input.name}`,
  decide: ({ sheet, input: { list, name } }) => [sheet[list].has(name) && { type: REMOVALS[list], name }],
});

interface Listing<Entry> {
  readonly noun: string;
  /** "Add a" and its noun, if left out. */
  readonly adding?: string;
  readonly list: List;
  readonly suggestions?: readonly string[];
  /** More names, which are the table's own. */
  listed?(world: RqgWorld): readonly string[];
  /** `from` is left out for a new one. */
  form(world: RqgWorld, from?: Entry): Form;
  events(sheet: RqgSheet, name: string, values: Values, from?: Entry): RqgEvent[];
}

/** A command that adds to one of the sheet's lists, or with a name changes and renames an entry. */
export function entryCommand<Entry>({
  noun,
  adding = `Add a ${noun}`,
  list,
  suggestions,
  listed,
  form,
  events,
}: Listing<Entry>): Procedure<{ name?: string }> {
  const entryOf = (sheet: RqgSheet, name = ''): Entry | undefined => sheet[list].get(name) as Entry | undefined;
  return command({
    id: `rqg.write-${noun}`,
    input: v.object({ name: v.optional(v.string()) }),
    examples: ({ sheet }) => [{}, ...[...sheet[list].keys()].map((name) => ({ name }))],
    title: (_, values) => `Writing in ${values.text('name')}`,
    refusal: ({ sheet, input: { name } }) =>
      name === undefined || sheet[list].has(name) ? undefined : firmly('That is not on the sheet.'),
    form(world) {
      const { name } = world.input;
      const taken = new Set([...world.sheet[list].keys()].filter((other) => other !== name).map(nameKey));
      const check = (typed: string): string | undefined =>
        typed !== name && taken.has(nameKey(typed)) ? `${typed} is on the sheet already.` : undefined;
      const { fields = [], help } = form(world, entryOf(world.sheet, name));
      return {
        title: name ?? adding,
        help,
        fields: [
          {
            kind: 'text',
            key: 'name',
            label: 'Name',
            initial: name,
            suggestions: [...(listed?.(world) ?? []), ...(suggestions ?? [])],
            check,
          },
          ...fields,
        ],
        corrects: name !== undefined,
        other: name !== undefined && linkTo('Remove', removeEntry, { list, name }),
      };
    },
    decide({ sheet, input: { name } }, values) {
      const to = values.text('name');
      return [
        name !== undefined && name !== to && { type: 'rqg.entry-renamed', list, from: name, to },
        ...events(sheet, to, values, entryOf(sheet, name)),
      ];
    },
  });
}

export const writeCult = entryCommand<Cult>({
  noun: 'cult',
  list: 'cults',
  form: (world, from) => ({
    help: from && warningsOnLeaving.ask(world, from.name).join(' '),
    fields: [
      {
        kind: 'one',
        key: 'rank',
        label: 'Rank',
        options: RANKS.map((id) => ({ id, label: RANK_NAMES[id] })),
        initial: from?.rank ?? 'initiate',
      },
      { kind: 'number', key: 'points', label: 'Rune points, when full', min: 0, max: 999, initial: from?.runePoints },
    ],
  }),
  events: (_, name, values, from) => [
    {
      type: 'rqg.cult-set',
      from,
      cult: { name, rank: values.text('rank') as Rank, runePoints: values.number('points') },
    },
  ],
});
