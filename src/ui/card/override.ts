import type { Fields, Values } from '#engine/field.ts';
import type { Roll } from '#engine/prompt.ts';
import type { Override } from '#engine/step.ts';
import { capitalised } from '#engine/words.ts';

/** What the gamemaster can overrule on a roll: its chance and result, or else its total. */
export function overrideFields({ working, grading, dieLabels }: Roll, gamemaster: string): Fields {
  const number = { kind: 'number', min: 0, max: 99_999, advanced: true } as const;
  const results = grading?.outcomes.map(({ id, label }) => ({ id, label })) ?? [];
  const fields: Fields = [
    working !== undefined && { ...number, key: 'chance', label: 'Chance', initial: working.result },
    grading !== undefined && {
      kind: 'one',
      key: 'outcome',
      label: 'Result',
      options: [{ id: '', label: 'As the dice fall' }, ...results],
      advanced: true,
    },
    !grading && { ...number, key: 'total', label: 'Total' },
  ];
  // Dice that each have their own purpose have no one total. They are overruled by entering their faces.
  if (dieLabels && dieLabels.length > 1 && !grading) return [];
  return [
    {
      kind: 'toggle',
      key: 'on',
      label: `${capitalised(gamemaster)}’s override`,
      hint: 'The history will say so.',
      advanced: true,
    },
    (above) => (above.flag('on') ? fields : []),
  ];
}

export function overrideOf({ working, grading }: Roll, values: Values): Override | undefined {
  if (!values.flag('on')) return undefined;
  const override: Override = {
    chance: working && values.number('chance') !== working.result ? values.number('chance') : undefined,
    outcome: values.text('outcome') || undefined,
    total: grading ? undefined : values.number('total'),
  };
  return Object.values(override).some((value) => value !== undefined) ? override : undefined;
}
