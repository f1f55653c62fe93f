import { signed, type Term } from '#dice/working.ts';
import type { Fields } from '#engine/field.ts';
import type { Refusal } from '#engine/procedure.ts';
import { firmly } from '#engine/procedure.ts';
import type { RollPrompt } from '#engine/prompt.ts';
import { abilityOf, highestFirst, namesOf } from '#games/rqg/core/abilities.ts';
import type { Present } from '#games/rqg/core/chance.ts';
import type { RqgContext } from '#games/rqg/core/define.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { type AidInput, targetField } from './augmenting.ts';
import { abilityOptions, bonusField, levelledRoll, subjectFields, subjectWorking, windowOf } from './rolls.ts';

const FAILED_PASSION = -10;
export const FAILED_RUNE = -20;

export function sourcesOf(sheet: RqgSheet): string[] {
  return highestFirst(sheet, [...namesOf(sheet, 'rune'), ...namesOf(sheet, 'passion')]);
}

export const isRune = (sheet: RqgSheet, ability: string): boolean => abilityOf(sheet, ability).kind === 'rune';

export function inspirationRefusal({ sheet, table }: Present): Refusal | undefined {
  return sheet.inspiredIn === table.scene
    ? { reason: 'You have had your one try at inspiration this scene.' }
    : undefined;
}

export function unlessInspirable(world: Present): Refusal | undefined {
  return sourcesOf(world.sheet).length === 0
    ? firmly('Add a Rune or a Passion to the sheet first.')
    : inspirationRefusal(world);
}

function fieldsFor(world: RqgContext<AidInput>, ability: string): Fields {
  return [
    targetField(world, world.input),
    ...subjectFields(world, ability),
    !isRune(world.sheet, ability) &&
      bonusField('penalty', 'If it fails, modifier to all rolls this scene', {
        initial: FAILED_PASSION,
        advanced: true,
      }),
    { kind: 'toggle', key: 'fumbleCosts', label: `A fumble costs ${ability} 1D10`, initial: true, advanced: true },
  ];
}

export function askInspiration(world: RqgContext<AidInput>, help: string, ...bonuses: readonly Term[]): RollPrompt {
  return {
    kind: 'roll',
    id: 'roll',
    title: 'Draw on a Rune or Passion',
    help,
    ruling:
      'A failed Passion puts all your rolls at −10 for the scene. A fumble takes 1D10 off the Rune or Passion. Change either under Adjust.',
    fields: [
      {
        kind: 'one',
        key: 'ability',
        label: 'Rune or Passion',
        options: abilityOptions(world.sheet, sourcesOf(world.sheet)),
      },
      (above) => fieldsFor(world, above.text('ability')),
    ],
    roll: (values) => ({
      ...levelledRoll(subjectWorking(world, values.text('ability'), values, ...bonuses), values.text('ability')),
      title: `${values.text('ability')}, to inspire ${values.text('target')}`,
      window: windowOf(world, values.text('ability')),
      notes: isRune(world.sheet, values.text('ability'))
        ? [`If it fails, ${values.text('ability')} is at ${signed(FAILED_RUNE)} until you meditate for a day.`]
        : [],
    }),
  };
}
