import * as v from 'valibot';
import type { Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { corruptedAspects } from '#games/fate/corruption.ts';
import {
  type FateContext,
  type FateHappening,
  type FateProcedure,
  fateOpening,
  fateSetup,
  unlessInPlay,
} from './setup.ts';

function askSacrifice({ sheet, others }: FateContext): Prompt {
  const companions = [...others].filter(([, { gone }]) => !gone).map(([id, { name }]) => ({ id, label: name }));
  return {
    kind: 'form',
    id: 'sacrifice',
    title: 'Who gives their life?',
    ruling: 'One sacrifice restores one aspect, and takes its stunt away.',
    fields: [
      companions.length > 0 && {
        kind: 'one',
        key: 'companion',
        label: 'Companion',
        options: [{ id: '', label: 'Someone with no sheet' }, ...companions],
      },
      (above) => [!above.text('companion') && { kind: 'text', key: 'name', label: 'Their name' }],
      {
        kind: 'one',
        key: 'aspect',
        label: 'Aspect to restore',
        options: corruptedAspects(sheet).map(({ id, text }) => ({ id, label: text })),
      },
    ],
    submit: 'Make the sacrifice',
  };
}

function redeem({ sheet, others }: FateContext, values: Values): FateHappening[] {
  const by = others.get(values.text('companion'))?.name ?? values.text('name');
  return corruptedAspects(sheet)
    .filter(({ id }) => id === values.text('aspect'))
    .map(({ id, text, corruption }) => ({
      type: 'fate.aspect-redeemed',
      aspect: id,
      corruption: corruption.id,
      from: text,
      to: corruption.was,
      by,
    }));
}

const machine = fateSetup<object>()
  .extend({ guards: { companionIsAtTable: ({ event }) => event.values.text('companion') !== '' } })
  .createMachine({
    id: 'fate.redemption',
    context: fateOpening,
    initial: 'offeringLife',
    states: {
      offeringLife: {
        meta: { ask: askSacrifice },
        on: { entered: [{ guard: 'companionIsAtTable', target: 'companionFalling' }, { target: 'restored' }] },
      },
      companionFalling: {
        entry: {
          type: 'record',
          params: ({ context, event }) => [
            { other: event.values.text('companion'), event: { type: 'fate.sacrificed', for: context.sheet.name } },
          ],
        },
        always: 'restored',
      },
      restored: {
        type: 'final',
        entry: { type: 'record', params: ({ context, event }) => redeem(context, event.values) },
      },
    },
  });

export const redemption: FateProcedure<object> = {
  machine,
  input: v.object({}),
  title: () => 'Redemption',
  refusal: (opening) =>
    corruptedAspects(opening.sheet).length > 0
      ? unlessInPlay(opening)
      : { reason: 'No aspect is corrupted.', firm: true },
};
