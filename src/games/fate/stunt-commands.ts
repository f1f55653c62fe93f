import * as v from 'valibot';
import { firmly } from '#engine/procedure.ts';
import { linkTo } from '#engine/prompt.ts';
import type { Started } from '#engine/world.ts';
import type { FateWorld } from './define.ts';
import { command } from './define.ts';
import { blankStunt, priced, priceFields, shaped, stuntFields } from './fields.ts';
import { addStunt, hasRefreshToSpend, nextStuntCostsRefresh, removeStunt } from './sheet.ts';
import type { Stunt } from './state.ts';

export const giveUpStunt = command({
  id: 'fate.give-up-stunt',
  input: v.object({ id: v.string() }),
  examples: ({ sheet }) => [...sheet.stunts.keys()].map((id) => ({ id })),
  title: () => 'Stunt',
  refusal: ({ sheet, input }) =>
    sheet.stunts.get(input.id)?.corrupt ? firmly('A corruption stunt stays until its aspect is redeemed.') : undefined,
  decide({ sheet, input }) {
    const stunt = sheet.stunts.get(input.id);
    return stunt ? removeStunt(sheet, stunt) : [];
  },
});

function stuntOf({
  sheet,
  run,
  input: { id = run },
}: FateWorld & Started<{ id?: string }>): [stunt: Stunt, isNew: boolean] {
  return [sheet.stunts.get(id) ?? blankStunt(id, false), !sheet.stunts.has(id)];
}

/** With no id, it adds one. */
export const writeStunt = command({
  id: 'fate.write-stunt',
  input: v.object({ id: v.optional(v.string()) }),
  examples: ({ sheet }) => [{}, ...[...sheet.stunts.keys()].map((id) => ({ id }))],
  title: () => 'Stunt',
  form(opening) {
    const [{ sheet }, [stunt, isNew]] = [opening, stuntOf(opening)];
    const costs = isNew && nextStuntCostsRefresh(sheet);
    return {
      title: stunt.name || 'A stunt',
      help:
        costs && !hasRefreshToSpend(sheet)
          ? 'Refresh cannot fall below 1, so this one must be the gamemaster’s gift.'
          : undefined,
      fields: [
        ...stuntFields(sheet, stunt),
        ...priceFields(stunt),
        costs &&
          hasRefreshToSpend(sheet) && {
            kind: 'toggle',
            key: 'refresh',
            label: 'Pay 1 refresh',
            hint: 'The first three stunts are free.',
            initial: true,
          },
      ],
      corrects: !isNew,
      other: !isNew && !stunt.corrupt && linkTo('Remove', giveUpStunt, { id: stunt.id }),
    };
  },
  decide(opening, values) {
    const [stunt, isNew] = stuntOf(opening);
    const written = priced(shaped(stunt, values), values);
    return isNew
      ? addStunt(opening.sheet, written, values.flag('refresh'))
      : [{ type: 'fate.stunt-set', stunt: written }];
  },
});
