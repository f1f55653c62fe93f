import type { Prompt } from '#engine/prompt.ts';
import { sharedStep } from '#games/fate/define.ts';
import { priced, priceFields, shaped, stuntFields } from '#games/fate/fields.ts';
import type { FateContext, Memo } from '../prompts/memo.ts';

const draftOf = ({ memo }: FateContext) => memo.draft as NonNullable<Memo['draft']>;

const OCCASIONS = [
  { id: 'downtime', label: 'In downtime' },
  { id: 'milestone', label: 'At a milestone' },
] as const;

function askPower(context: FateContext): Prompt {
  const { stunt } = draftOf(context);
  const aspect = [...context.sheet.aspects.values()].find(({ corruption }) => corruption?.id === stunt.id);
  return {
    kind: 'form',
    id: 'power',
    title: 'Write its corruption stunt',
    help: aspect && `It must follow from “${aspect.text}”. It costs no refresh.`,
    fields: stuntFields(context.sheet, stunt),
    submit: 'Set its price',
  };
}

function askPrice(context: FateContext): Prompt {
  const { stunt, when } = draftOf(context);
  return {
    kind: 'form',
    id: 'price',
    title: `The price of ${stunt.name}`,
    help: 'Every use marks corruption. The gamemaster may ask more for a very strong stunt.',
    fields: [
      ...priceFields(stunt),
      when !== 'creation' && { kind: 'one', key: 'when', label: 'Gained', options: OCCASIONS, initial: when },
    ],
    submit: 'Write it',
  };
}

/** It fills in the blank draft that the run holds. */
export const writingStunt = sharedStep<unknown, Memo>('A corrupted aspect gives one corruption stunt.')({
  actions: {
    notePower: (context, { values }) => [
      { remember: { draft: { ...draftOf(context), stunt: shaped(draftOf(context).stunt, values) } } },
    ],
    addStunt(context, { values }) {
      const { stunt } = draftOf(context);
      const when = OCCASIONS.find(({ id }) => id === values.text('when'))?.id ?? 'creation';
      return [{ type: 'fate.corruption-stunt-written', stunt: priced(stunt, values), when }];
    },
  },
  initial: 'shapingPower',
  states: {
    shapingPower: {
      description: 'It gives +4, or a rules exception and +2.',
      meta: { ask: askPower },
      exit: 'notePower',
      on: { entered: 'settingPrice' },
    },
    settingPrice: {
      description: 'Each use marks corruption, and may cost more.',
      meta: { ask: askPrice },
      on: { entered: 'written' },
    },
    written: { description: 'It goes on the sheet, and takes no refresh.', type: 'final', entry: 'addStunt' },
  },
});
