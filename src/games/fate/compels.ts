import * as v from 'valibot';
import type { Field } from '#engine/field.ts';
import { firmly } from '#engine/procedure.ts';
import { command, type FateWorld } from './define.ts';
import type { SheetEvent } from './events.ts';
import { aspectField } from './fields.ts';
import { FATE } from './phrases.ts';
import { aspectsInPlay, changePoints } from './sheet.ts';
import type { FateSheet } from './state.ts';

export const CANNOT_REFUSE = 'Refusing costs a fate point, and you have none.';

export function compelledField(sheet: FateSheet): Field {
  const trouble = [...sheet.aspects.values()].find(({ kind, text }) => kind === 'trouble' && text);
  return aspectField(aspectsInPlay(sheet), trouble?.text);
}

export const accepted = (world: FateWorld, aspect: string): SheetEvent => changePoints(world, 1, FATE.accepted(aspect));
export const refused = (world: FateWorld, aspect: string): SheetEvent => changePoints(world, -1, FATE.refused(aspect));

/** The offer waits on the sheet, and not at the table, where everyone could read the aspect. */
export const offerCompel = command({
  id: 'fate.offer-compel',
  title: () => 'Compel',
  form: ({ sheet }) => ({
    title: `Compel ${sheet.name}`,
    help: 'Their player accepts or refuses it, under Due.',
    fields: [compelledField(sheet), { kind: 'text', key: 'complication', label: 'Complication', optional: true }],
    submit: 'Offer it',
  }),
  decide: ({ run }, values) => [
    { type: 'fate.compel-offered', id: run, aspect: values.text('aspect'), complication: values.text('complication') },
  ],
});

const ANSWERS = ['accept', 'refuse', 'withdraw'] as const;

export const answerCompel = command({
  id: 'fate.answer-compel',
  input: v.object({ id: v.string(), answer: v.picklist(ANSWERS) }),
  examples: ({ sheet }) => [...sheet.compels.keys()].flatMap((id) => ANSWERS.map((answer) => ({ id, answer }))),
  title: () => 'Compel',
  refusal: ({ sheet, input }) =>
    input.answer === 'refuse' && sheet.fatePoints === 0 ? firmly(CANNOT_REFUSE) : undefined,
  decide(opening) {
    const { id, answer } = opening.input;
    const offer = opening.sheet.compels.get(id);
    if (!offer) return [];
    return [
      { type: 'fate.compel-closed', id, isWithdrawn: answer === 'withdraw' },
      answer !== 'withdraw' && (answer === 'accept' ? accepted : refused)(opening, offer.aspect),
    ];
  },
});
