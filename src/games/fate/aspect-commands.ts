import * as v from 'valibot';
import type { Values } from '#engine/field.ts';
import { firmly } from '#engine/procedure.ts';
import { linkTo } from '#engine/prompt.ts';
import type { Started } from '#engine/world.ts';
import type { FateWorld } from './define.ts';
import { command } from './define.ts';
import type { SheetEvent } from './events.ts';
import { benefitField } from './fields.ts';
import { isRemovable, KIND_NAMES, MOST_ASPECTS } from './sheet.ts';
import type { Aspect, AspectKind } from './state.ts';

const KINDS = (['trouble', 'relationship', 'free'] as const).map((id) => ({ id, label: KIND_NAMES[id] }));

function changesTo({ id, kind: was, text: from, corruption }: Aspect, values: Values): SheetEvent[] {
  const [kind, to, benefit] = [(values.text('kind') || was) as AspectKind, values.text('text'), values.text('benefit')];
  const events: SheetEvent[] = [];
  if (to !== from || kind !== was) events.push({ type: 'fate.aspect-written', aspect: id, kind, from, to });
  if (corruption && benefit !== corruption.benefit)
    events.push({ type: 'fate.benefit-noted', aspect: id, from: corruption.benefit, to: benefit });
  return events;
}

export const removeAspect = command({
  id: 'fate.remove-aspect',
  input: v.object({ id: v.string() }),
  examples: ({ sheet }) => [...sheet.aspects.keys()].map((id) => ({ id })),
  title: () => 'Aspect',
  refusal({ sheet, input }) {
    const aspect = sheet.aspects.get(input.id);
    return aspect && isRemovable(sheet, aspect) ? undefined : firmly('That aspect has to stay.');
  },
  decide: ({ sheet, input }) => [
    { type: 'fate.aspect-removed', aspect: input.id, was: sheet.aspects.get(input.id)?.text ?? '' },
  ],
});

function aspectOf({ sheet, run, input: { id = run } }: FateWorld & Started<{ id?: string }>): Aspect {
  return sheet.aspects.get(id) ?? { id, kind: 'free', text: '' };
}

/** With no id, it adds one. */
export const writeAspect = command({
  id: 'fate.write-aspect',
  input: v.object({ id: v.optional(v.string()) }),
  examples: ({ sheet }) => [{}, ...[...sheet.aspects.keys()].map((id) => ({ id }))],
  title: () => 'Aspect',
  refusal: ({ sheet: { aspects }, input: { id = '' } }) =>
    aspects.has(id) || aspects.size < MOST_ASPECTS
      ? undefined
      : firmly(`A character has ${MOST_ASPECTS} aspects at most.`),
  form(opening) {
    const aspect = aspectOf(opening);
    const { id, kind, text, corruption } = aspect;
    return {
      title: KIND_NAMES[kind],
      fields: [
        { kind: 'text', key: 'text', label: 'Wording', initial: text },
        kind !== 'concept' && { kind: 'one', key: 'kind', label: 'Kind', options: KINDS, initial: kind },
        corruption !== undefined && benefitField(corruption.benefit),
      ],
      other:
        opening.sheet.aspects.has(id) && isRemovable(opening.sheet, aspect) && linkTo('Remove', removeAspect, { id }),
    };
  },
  decide: (opening, values) => changesTo(aspectOf(opening), values),
});
