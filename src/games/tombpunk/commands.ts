import * as v from 'valibot';
import { signed } from '#dice/working.ts';
import type { NumberField } from '#engine/field.ts';
import type { Procedure } from '#engine/procedure.ts';
import { linkTo } from '#engine/prompt.ts';
import { wounded } from '#packs/play/host.ts';
import { deathOf } from '../common/death.ts';
import { change, setScore } from './changes.ts';
import { command, tableCommand } from './define.ts';
import type { Score } from './scores.ts';
import { isAttribute, RESOURCES, SCORES } from './scores.ts';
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

export const nudgeResource = command({
  id: 'tombpunk.nudge-resource',
  input: v.object({ score: v.picklist(RESOURCES), by: v.picklist([-1, 1]) }),
  examples: () => RESOURCES.flatMap((score) => ([-1, 1] as const).map((by) => ({ score, by }))),
  title: ({ input: { score, by } }) => `${score} ${by > 0 ? 'gained' : 'spent'}`,
  decide: ({ sheet, input: { score, by } }) => [(sheet.scores[score] ?? -2) + by >= 0 && change(sheet, score, by)],
});

export const die = command({
  id: 'tombpunk.die',
  title: () => 'Death',
  decide: ({ sheet }) => (sheet.dead ? [] : [{ type: 'tombpunk.died' }, deathOf(sheet)]),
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

const lifebloodLost = ({ scores: { Lifeblood, 'Full Lifeblood': full = 0 } }: TombpunkSheet): number =>
  full - (Lifeblood ?? full);

export const healFully = command({
  id: 'tombpunk.heal-fully',
  title: () => 'Heal',
  decide: ({ sheet }) => [lifebloodLost(sheet) > 0 && change(sheet, 'Lifeblood', lifebloodLost(sheet))],
});

function lifebloodCommand(title: 'Wound' | 'Heal'): Procedure<object> {
  return command({
    id: `tombpunk.${title.toLowerCase()}`,
    title: () => title,
    form: ({ sheet }) => ({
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
      other: title === 'Heal' && lifebloodLost(sheet) > 0 && linkTo(`Heal all ${lifebloodLost(sheet)}`, healFully, {}),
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
