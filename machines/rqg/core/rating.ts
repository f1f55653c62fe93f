import * as v from 'valibot';
import { integer } from '#engine/model.ts';
import { opening } from '#engine/procedure.ts';
import { owePowTest } from '#games/rqg/chaos/taint.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { renaming, setRating } from '#games/rqg/core/changes.ts';
import { CHAOS, oppositeOf } from '#games/rqg/core/runes.ts';
import { updatingCorruption } from '../chaos/steps/settling-corruption.ts';
import { testingForFeature } from '../chaos/steps/testing-for-feature.ts';
import type { RqgContext, RqgHappening } from './setup.ts';
import { type RqgProcedure, rqgSetup } from './setup.ts';

/** With no rating, the Rune or Passion is taken off the sheet. */
const input = v.object({
  ability: v.string(),
  kind: v.picklist(['rune', 'passion']),
  rating: v.optional(integer),
  checked: v.optional(v.boolean()),
  /** What it was called until now. */
  was: v.optional(v.string()),
});
type Input = v.InferOutput<typeof input>;

function write(context: RqgContext<Input>): RqgHappening[] {
  const { sheet } = context;
  const { ability, kind, was = ability, rating = 0, checked = sheet.checks.has(ability) } = context.input;
  // A new name may make it one of a pair.
  const isSame = sheet.abilities.get(ability)?.rating === rating && (was === ability || !oppositeOf(ability));
  return [
    ...(isSame ? [] : setRating(sheet, ability, kind, rating)),
    ...(ability === CHAOS ? owePowTest(context, rating) : []),
    checked !== sheet.checks.has(ability) && { type: 'rqg.check-set', ability, checked },
  ];
}

const chart = rqgSetup<Input>();

// A typed rating has the same consequences as a rolled one, so it is a procedure and not a bare edit.
const machine = chart
  .extend({ guards: { isRemoval: ({ context }) => context.input.rating === undefined } })
  .createMachine({
    id: 'rqg.rating',
    context: opening(undefined),
    initial: 'reading',
    states: {
      reading: { always: [{ guard: 'isRemoval', target: 'removing' }, { target: 'writing' }] },
      removing: {
        entry: {
          type: 'record',
          params: ({ context: { sheet, input } }) => [
            { type: 'rqg.ability-removed', ability: input.ability, from: ratingOf(sheet, input.ability) },
          ],
        },
        always: 'updatingCorruption',
      },
      writing: {
        entry: [
          {
            type: 'record',
            params: ({ context: { input } }) => renaming(input.was, input.ability),
          },
          { type: 'record', params: ({ context }) => write(context) },
        ],
        always: 'testingForFeature',
      },
      testingForFeature: { ...testingForFeature(chart), onDone: 'updatingCorruption' },
      updatingCorruption: { ...updatingCorruption(chart), onDone: 'done' },
      done: { type: 'final' },
    },
  });

export const rating: RqgProcedure<Input> = {
  machine,
  input,
  agency: 'clerical',
  title: ({ input }) => `Writing in ${input.ability}`,
};
