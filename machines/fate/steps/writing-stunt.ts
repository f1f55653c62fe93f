import { signed } from '#dice/working.ts';
import type { Fields, Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { owingStunts } from '#games/fate/corruption.ts';
import { SKILLS } from '#games/fate/ladder.ts';
import { bonusOf } from '#games/fate/sheet.ts';
import { type FateSheet, type Stunt, TRACKS } from '#games/fate/state.ts';
import type { FateContext, FateSetup, Memo } from '../setup.ts';
import { shiftsField } from './absorbing.ts';

export const blankStunt = (id: string, corrupt: boolean): Stunt => ({
  id,
  corrupt,
  name: '',
  text: '',
  skill: '',
  exception: false,
});

export function stuntFields({ skills }: FateSheet, { name, text, skill, exception, corrupt }: Stunt): Fields {
  const adds = (exception: boolean): string => signed(bonusOf({ corrupt, exception }));
  return [
    { kind: 'text', key: 'name', label: 'Name', initial: name },
    {
      kind: 'one',
      key: 'power',
      label: 'It gives',
      initial: exception ? 'exception' : 'bonus',
      options: [
        { id: 'bonus', label: adds(false) },
        { id: 'exception', label: `A rules exception${corrupt ? ` and ${adds(true)}` : ''}` },
      ],
    },
    {
      kind: 'text',
      key: 'skill',
      label: 'Skill',
      hint: 'Left blank, it is offered on every roll.',
      optional: true,
      initial: skill,
      suggestions: [...new Set([...skills.keys(), ...SKILLS])],
    },
    { kind: 'text', key: 'text', label: 'When and how', optional: true, long: true, initial: text },
  ];
}

export function shaped(stunt: Stunt, values: Values): Stunt {
  return {
    ...stunt,
    name: values.text('name'),
    text: values.text('text'),
    skill: values.text('skill'),
    exception: values.text('power') === 'exception',
  };
}

export function priceFields({ price }: Stunt): Fields {
  const hit = typeof price === 'object' ? price : undefined;
  return [
    {
      kind: 'one',
      key: 'price',
      label: 'Further price',
      initial: hit?.track ?? (price ? 'fate-point' : ''),
      options: [
        { id: '', label: 'None' },
        { id: 'fate-point', label: 'A fate point' },
        ...TRACKS.map((id) => ({ id, label: `A ${id} hit` })),
      ],
    },
    (above) => [TRACKS.some((track) => track === above.text('price')) && shiftsField(hit?.shifts)],
  ];
}

export function priced(stunt: Stunt, values: Values): Stunt {
  const track = TRACKS.find((each) => each === values.text('price'));
  if (track) return { ...stunt, price: { track, shifts: values.number('shifts') } };
  return { ...stunt, price: values.text('price') ? 'fate-point' : undefined };
}

const draftOf = ({ memo }: FateContext) => memo.draft as NonNullable<Memo['draft']>;

function askPower(context: FateContext): Prompt {
  const { stunt } = draftOf(context);
  const aspect = [...context.sheet.aspects.values()].find(({ corruption }) => corruption?.id === stunt.id);
  return {
    kind: 'form',
    id: 'power',
    title: 'What can you do now?',
    help: aspect && `It must follow from “${aspect.text}”. It costs no refresh.`,
    fields: stuntFields(context.sheet, stunt),
    submit: 'Set its price',
  };
}

function askPrice(context: FateContext): Prompt {
  const { stunt } = draftOf(context);
  return {
    kind: 'form',
    id: 'price',
    title: `The price of ${stunt.name}`,
    help: 'Every use marks corruption. The gamemaster may ask more for a very strong stunt.',
    fields: priceFields(stunt),
    submit: 'Write it',
  };
}

/** Writes the corruption stunt whose blank draft the run holds. */
export function writingStunt<Input>(chart: FateSetup<Input>) {
  return chart.createStateConfig({
    initial: 'shapingPower',
    states: {
      shapingPower: {
        meta: { ask: askPower },
        exit: {
          type: 'remember',
          params: ({ context, event }) => ({
            draft: { ...draftOf(context), stunt: shaped(draftOf(context).stunt, event.values) },
          }),
        },
        on: { entered: 'settingPrice' },
      },
      settingPrice: { meta: { ask: askPrice }, on: { entered: 'written' } },
      written: {
        type: 'final',
        entry: {
          type: 'record',
          params: ({ context, event }) => {
            const { stunt, when } = draftOf(context);
            // The aspect may have been redeemed while the run was parked.
            const isOwed = owingStunts(context.sheet).some(({ corruption }) => corruption.id === stunt.id);
            return [isOwed && { type: 'fate.corruption-stunt-written', stunt: priced(stunt, event.values), when }];
          },
        },
      },
    },
  });
}
