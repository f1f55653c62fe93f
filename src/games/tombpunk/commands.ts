import * as v from 'valibot';
import { signed } from '#dice/working.ts';
import type { NumberField } from '#engine/field.ts';
import type { Procedure } from '#engine/procedure.ts';
import { linkTo } from '#engine/prompt.ts';
import { wounded } from '#packs/play/host.ts';
import { change, setScore } from './changes.ts';
import { command, tableCommand } from './define.ts';
import type { Score } from './scores.ts';
import { isAttribute, SCORES } from './scores.ts';
import type { TombpunkSheet } from './state.ts';
import { turnAt } from './table.ts';

export function scoreField({ pending }: TombpunkSheet, score: Score): NumberField {
  const waiting = pending[score] && `Leave out the ${signed(pending[score])}. Skein applies that next.`;
  const start = isAttribute(score) ? '1D4+4' : !score.includes('Lifeblood') && '1 to 6';
  return {
    kind: 'number',
    key: score,
    label: score,
    min: 0,
    max: 999,
    hint: waiting || (start ? `A new character has ${start}.` : undefined),
  };
}

export const writeScore = command({
  id: 'tombpunk.write-score',
  input: v.object({ score: v.picklist(SCORES) }),
  examples: () => SCORES.map((score) => ({ score })),
  title: ({ input }) => `Writing in ${input.score}`,
  form: ({ sheet, input: { score } }) => ({
    title: score,
    fields: [{ ...scoreField(sheet, score), initial: sheet.scores[score] }],
  }),
  decide: ({ sheet, input: { score } }, values) => setScore(sheet, score, values.number(score)),
});

export const die = command({
  id: 'tombpunk.die',
  title: () => 'Death',
  decide: ({ sheet }) => [!sheet.dead && { type: 'tombpunk.died' }],
});

export const revive = command({
  id: 'tombpunk.revive',
  title: () => 'Back from death',
  decide: ({ sheet }) => [sheet.dead && { type: 'tombpunk.revived' }],
});

export const writeLifeblood = command({
  id: 'tombpunk.write-lifeblood',
  title: () => 'Writing in Lifeblood',
  form: ({ sheet }) => ({
    title: 'Lifeblood',
    fields: [
      { ...scoreField(sheet, 'Lifeblood'), label: 'Now', initial: sheet.scores.Lifeblood },
      (above) => {
        const min = above.number('Lifeblood');
        return [
          {
            ...scoreField(sheet, 'Full Lifeblood'),
            label: 'When unhurt',
            min,
            initial: sheet.scores['Full Lifeblood'] ?? min,
          },
        ];
      },
    ],
    other: !sheet.dead && linkTo('Mark as dead', die, {}),
  }),
  decide: ({ sheet }, values) =>
    (['Full Lifeblood', 'Lifeblood'] as const).flatMap((score) => setScore(sheet, score, values.number(score))),
});

function lifebloodCommand(title: 'Wound' | 'Heal'): Procedure<object> {
  return command({
    id: `tombpunk.${title.toLowerCase()}`,
    title: () => title,
    form: () => ({
      fields: [
        {
          kind: 'number',
          key: 'by',
          label: `Lifeblood ${title === 'Heal' ? 'regained' : 'lost'}`,
          min: 1,
          max: 999,
          initial: 1,
          presets: [1, 2, 3, 4],
        },
      ],
      submit: title,
    }),
    decide: ({ sheet }, values) => [
      change(sheet, 'Lifeblood', (title === 'Heal' ? 1 : -1) * values.number('by')),
      title === 'Wound' && wounded.raise({ damage: values.number('by') }),
    ],
  });
}

export const wound = lifebloodCommand('Wound');
export const heal = lifebloodCommand('Heal');

export const endTurn = tableCommand({
  id: 'tombpunk.end-turn',
  title: () => 'End of turn',
  decide: ({ table }) => [{ type: 'tombpunk.turn-began', ...turnAt(table, 1) }],
});

export const changePlace = tableCommand({
  id: 'tombpunk.change-place',
  title: () => 'The place',
  form: ({ table: { place } }) => ({
    title: 'Where you are',
    corrects: true,
    fields: [
      { kind: 'text', key: 'name', label: 'Place', optional: true, initial: place.name },
      { kind: 'toggle', key: 'tainted', label: 'Tainted by chaos magick', initial: place.tainted },
      {
        kind: 'number',
        key: 'darkness',
        label: 'Darkness',
        min: 0,
        max: 99,
        initial: place.darkness,
        presets: [1, 4, 7, 10, 13],
      },
      { kind: 'toggle', key: 'daylight', label: 'Bright daylight', initial: place.daylight },
    ],
  }),
  decide({ table }, values) {
    const to = {
      name: values.text('name'),
      tainted: values.flag('tainted'),
      darkness: values.number('darkness'),
      daylight: values.flag('daylight'),
    };
    return [{ type: 'tombpunk.place-set', from: table.place, to }];
  },
});
