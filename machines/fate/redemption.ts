import type { Values } from '#engine/field.ts';
import { firmly } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { corruptedAspects } from '#games/fate/corruption.ts';
import { type FateHappening, procedure } from '#games/fate/define.ts';
import { type FateContext, memo, unlessInPlay } from './prompts/memo.ts';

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

export const redemption = procedure({
  id: 'fate.redemption',
  title: () => 'Redemption',
  refusal: (opening) =>
    corruptedAspects(opening.sheet).length > 0 ? unlessInPlay(opening) : firmly('No aspect is corrupted.'),
  memo,
  actions: {
    sacrificeCompanion: ({ sheet }, { values }) => [
      { other: values.text('companion'), event: { type: 'fate.sacrificed', for: sheet.name } },
    ],
    restoreAspect: (context, { values }) => redeem(context, values),
  },
  guards: { companionIsAtTable: (_, { values }) => values.text('companion') !== '' },
  initial: 'offeringLife',
  states: {
    offeringLife: {
      description: 'Someone gives their life for one of your corrupted aspects.',
      meta: { ask: askSacrifice },
      on: { entered: [{ guard: 'companionIsAtTable', target: 'companionFalling' }, { target: 'restored' }] },
    },
    companionFalling: {
      description: 'A companion with a sheet leaves play.',
      entry: 'sacrificeCompanion',
      always: 'restored',
    },
    restored: {
      description: 'The aspect gets its old wording back, and loses its stunt.',
      type: 'final',
      entry: 'restoreAspect',
    },
  },
});
