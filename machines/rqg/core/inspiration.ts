import * as v from 'valibot';
import type { Fields } from '#engine/field.ts';
import { opening, type Refusal } from '#engine/procedure.ts';
import { amount, type Prompt } from '#engine/prompt.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { abilityOf, highestFirst, namesOf } from '#games/rqg/core/abilities.ts';
import { endOfWeek } from '#games/rqg/core/calendar.ts';
import { beginEffect, change, check } from '#games/rqg/core/changes.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import type { RqgEvent, RqgSheet } from '#games/rqg/rules.ts';
import { corruptedIntention, intentionWindow, isCorruptedIntention } from '../chaos/steps/intentions.ts';
import { updatingCorruption } from '../chaos/steps/settling-corruption.ts';
import { type Attempt, attemptIn, augmentEffect, NO_ATTEMPT, targetField } from './prompts/augmenting.ts';
import {
  abilityOptions,
  bonusField,
  levelledRoll,
  subjectFields,
  subjectRolled,
  subjectWorking,
} from './prompts/rolls.ts';
import { type RqgContext, type RqgProcedure, type RqgWorld, rqgSetup } from './setup.ts';

const input = v.object({ chaotic: v.boolean() });
type Input = v.InferOutput<typeof input>;
type Now = RqgContext<Input, Attempt>;

const FAILED_RUNE = -20;
const FAILED_PASSION = -10;

function sourcesOf(sheet: RqgSheet): string[] {
  return highestFirst(sheet, [...namesOf(sheet, 'rune'), ...namesOf(sheet, 'passion')]);
}

const isRune = (sheet: RqgSheet, ability: string): boolean => abilityOf(sheet, ability).kind === 'rune';

export function inspirationRefusal({ sheet, table }: RqgWorld): Refusal | undefined {
  return sheet.inspiredIn === table.scene
    ? { reason: 'You have had your one try at inspiration this scene.' }
    : undefined;
}

/** What declaring a Chaotic Inspiration does, whatever the roll. */
export function shelter({ table }: RqgWorld): RqgEvent {
  return { type: 'chaos.shelter-began', from: table.day, to: endOfWeek(table.day) };
}

function fieldsFor(context: Now, ability: string): Fields {
  return [
    targetField(context),
    ...subjectFields(context, ability),
    !isRune(context.sheet, ability) &&
      bonusField('penalty', 'On all rolls this scene, if it fails', { initial: FAILED_PASSION, advanced: true }),
    { kind: 'toggle', key: 'fumbleCosts', label: `A fumble costs ${ability} 1D10`, initial: true, advanced: true },
  ];
}

function askRoll(context: Now): Prompt {
  const { sheet, input } = context;
  return {
    kind: 'roll',
    id: 'roll',
    title: 'Draw on a Rune or Passion',
    help: input.chaotic
      ? 'Only for a purpose that brings ruin. Whatever the roll, corrupted intentions sleep until the week is out.'
      : 'One skill gets +50, +30 or +20 for the scene.',
    ruling: 'The −10 for a failed Passion and the 1D10 for a fumble are unconfirmed. Change them under Adjust.',
    fields: [
      { kind: 'one', key: 'ability', label: 'Roll', options: abilityOptions(sheet, sourcesOf(sheet)) },
      (above) => fieldsFor(context, above.text('ability')),
    ],
    roll(values) {
      const ability = values.text('ability');
      const working = subjectWorking(context, ability, values, {
        label: CHAOS,
        value: input.chaotic ? chaosOf(sheet) : 0,
      });
      return { ...levelledRoll(working), window: input.chaotic ? undefined : intentionWindow(context, ability) };
    },
  };
}

function dismay({ run, sheet, table, memo: { ability } }: Now, penalty: number): RqgEvent[] {
  if (isRune(sheet, ability)) {
    const changes = [{ target: { kind: 'ability', name: ability } as const, add: FAILED_RUNE }];
    // One id for each Rune, so that failing again before meditating does not double the penalty.
    return [
      beginEffect(table, {
        id: `estranged ${ability}`,
        name: `${ability} needs a day’s meditation`,
        changes,
        lasts: 'dismissed',
      }),
    ];
  }
  const changes = [{ target: { kind: 'everything' } as const, add: penalty }];
  return penalty === 0
    ? []
    : [beginEffect(table, { id: run, name: `Let down by ${ability}`, changes, lasts: 'scene' })];
}

const chart = rqgSetup<Input, Attempt>();

const machine = chart
  .extend({
    guards: {
      inChaosWindow: ({ context, event }) => isCorruptedIntention(context, context.memo.ability, event),
      fumbleCosts: ({ event }) => event.outcome === 'fumble' && event.values.flag('fumbleCosts'),
    },
  })
  .createMachine({
    id: 'rqg.inspiration',
    context: opening(NO_ATTEMPT),
    initial: 'updatingCorruption',
    states: {
      updatingCorruption: { ...updatingCorruption(chart), onDone: 'rolling' },
      rolling: {
        meta: { ask: askRoll },
        exit: [
          { type: 'remember', params: ({ event }) => attemptIn(event) },
          {
            type: 'record',
            params: ({ context, event }) => [
              ...subjectRolled(context, context.memo.ability, event.values),
              { type: 'rqg.inspiration-tried', scene: context.table.scene },
              context.input.chaotic && shelter(context),
            ],
          },
        ],
        on: { rolled: [{ guard: 'succeeded', target: 'inspired' }, { target: 'dismayed' }] },
      },
      inspired: {
        entry: {
          type: 'record',
          params: ({ context }) => [
            augmentEffect(context, `Inspired by ${context.memo.ability}`, 'scene'),
            ...check(context.sheet, context.memo.ability),
            ...(context.input.chaotic ? check(context.sheet, CHAOS) : []),
          ],
        },
        always: [{ guard: 'inChaosWindow', target: 'corruptedIntention' }, { target: 'done' }],
      },
      corruptedIntention: {
        type: 'final',
        entry: { type: 'record', params: ({ context }) => [corruptedIntention(context, context.memo.ability)] },
      },
      dismayed: {
        entry: { type: 'record', params: ({ context, event }) => dismay(context, event.values.number('penalty')) },
        always: [{ guard: 'fumbleCosts', target: 'losingFaith' }, { target: 'done' }],
      },
      losingFaith: {
        meta: { ask: ({ memo }) => amount('loss', `${memo.ability} loses`, [10]) },
        on: {
          rolled: {
            target: 'resettlingCorruption',
            actions: {
              type: 'record',
              params: ({ context, event }) => change(context.sheet, context.memo.ability, -event.total),
            },
          },
        },
      },
      resettlingCorruption: { ...updatingCorruption(chart), onDone: 'done' },
      done: { type: 'final' },
    },
  });

export const inspiration: RqgProcedure<Input> = {
  machine,
  input,
  title: ({ input }) => (input.chaotic ? 'Chaotic Inspiration' : 'Inspiration'),
  refusal(world) {
    if (sourcesOf(world.sheet).length === 0)
      return { reason: 'Add a Rune or a Passion to the sheet first.', firm: true };
    if (world.input.chaotic && chaosOf(world.sheet) === 0)
      return { reason: 'Only those with the Chaos Rune can call on it.' };
    return inspirationRefusal(world);
  },
};
