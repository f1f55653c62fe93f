import type { Values } from '#engine/field.ts';
import type { FormPrompt } from '#engine/prompt.ts';
import { corruptible, intactAspects } from '#games/fate/corruption.ts';
import type { SheetEvent } from '#games/fate/events.ts';
import { benefitField } from '#games/fate/fields.ts';
import { KIND_NAMES, nameOf } from '#games/fate/sheet.ts';
import type { FateSheet } from '#games/fate/state.ts';
import type { FateContext } from './memo.ts';

export function askCorruption(sheet: FateSheet): FormPrompt {
  const [intact, allowed] = [intactAspects(sheet), corruptible(sheet)];
  return {
    kind: 'form',
    id: 'corrupt',
    title: 'Corrupt an aspect',
    ruling: 'A free aspect is corrupted first, and the high concept last. The others can go in any order.',
    fields: [
      allowed.length < intact.length && {
        kind: 'toggle',
        key: 'any',
        label: 'Gamemaster allows any aspect',
        advanced: true,
      },
      (above) => [
        {
          kind: 'one',
          key: 'aspect',
          label: 'Aspect to corrupt',
          options: (above.flag('any') ? intact : allowed).map((aspect) => ({
            id: aspect.id,
            label: nameOf(aspect),
            detail: aspect.text && `(${KIND_NAMES[aspect.kind].toLowerCase()})`,
          })),
        },
      ],
      { kind: 'text', key: 'text', label: 'What it becomes', hint: 'Make it easier to compel than to invoke.' },
      benefitField(),
    ],
    submit: 'Corrupt it',
  };
}

export const corruptionId = ({ run, sheet }: FateContext): string => `${run} ${sheet.timesFilled}`;

export function corrupt(context: FateContext, values: Values): SheetEvent {
  const aspect = values.text('aspect');
  return {
    type: 'fate.aspect-corrupted',
    aspect,
    id: corruptionId(context),
    from: context.sheet.aspects.get(aspect)?.text ?? '',
    to: values.text('text'),
    benefit: values.text('benefit'),
    overruled: corruptible(context.sheet).every(({ id }) => id !== aspect) || undefined,
  };
}
