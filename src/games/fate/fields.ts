import { signed } from '#dice/working.ts';
import { type Field, type Fields, optionsOf, type Values } from '#engine/field.ts';
import { SKILLS } from './ladder.ts';
import { bonusOf } from './sheet.ts';
import type { FateSheet, Stunt } from './state.ts';
import { TRACKS } from './state.ts';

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
      hint: 'Leave it blank if the stunt can help any skill.',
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
      label: 'Extra cost of each use',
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

export const shiftsField = (initial = 1): Field => ({
  kind: 'number',
  key: 'shifts',
  label: 'Shifts',
  min: 1,
  max: 99,
  initial,
  presets: [1, 2, 3, 4],
});

/** All are laid out, so that none is taken for want of opening a list. */
export function aspectField(aspects: readonly string[], initial?: string): Field {
  const options = [...optionsOf(aspects), { id: '', label: 'Another aspect in play' }];
  return { kind: 'one', key: 'aspect', label: 'Aspect', options, chips: options.length, initial };
}

export function benefitField(initial = ''): Field {
  return {
    kind: 'text',
    key: 'benefit',
    label: 'Passive benefit',
    hint: 'What is now always true, with no invoke.',
    optional: true,
    initial,
  };
}
