import * as v from 'valibot';
import type { Term } from '#dice/working.ts';
import type { Fields, Values } from '#engine/field.ts';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { characteristicsOf, resistanceOf, type Subject } from '#games/rqg/core/chance.ts';
import { maximumOf, pointsOf } from '#games/rqg/core/points.ts';
import { levelledRoll, subjectFields, subjectRolled, subjectWorking } from './prompts/rolls.ts';
import { type RqgProcedure, type RqgWorld, rqgSetup } from './setup.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

/** What the character can pit against something, POW first since spells are resisted most. */
function forcesOf(world: RqgWorld): Term[] {
  const { POW, ...rest } = characteristicsOf(world);
  const magic = maximumOf(world, 'magic') && pointsOf(world, 'magic');
  return Object.entries({ POW, ...rest, 'magic points': magic }).flatMap(([label, value]) =>
    value === undefined ? [] : { label, value },
  );
}

const forceField = (key: string, label: string): Fields[number] => ({ kind: 'number', key, label, min: 0, max: 999 });

function subjectOf(world: RqgWorld, values: Values): Subject {
  const own = forcesOf(world).find(({ label }) => label === values.text('force'))?.value ?? values.number('own');
  const other = values.number('other');
  return values.text('role') === 'active' ? resistanceOf(own, other) : { ...resistanceOf(other, own), foreign: true };
}

function askRoll(world: RqgWorld): Prompt {
  const forces = forcesOf(world).map(({ label, value }) => ({ id: label, label: `Your ${label}`, detail: `${value}` }));
  const roles = [
    { id: 'active', label: 'Overcoming' },
    { id: 'passive', label: 'Resisting' },
  ];
  return {
    kind: 'roll',
    id: 'roll',
    title: 'Resistance roll',
    fields: [
      { kind: 'one', key: 'role', label: 'You are', options: roles },
      forces.length > 0 && {
        kind: 'one',
        key: 'force',
        label: 'With',
        options: [...forces, { id: '', label: 'A number' }],
      },
      (above) => [above.text('force') === '' && forceField('own', 'Your force')],
      forceField('other', 'Opposing force'),
      (above) => subjectFields(world, subjectOf(world, above)),
    ],
    roll: (values) => ({
      ...levelledRoll(subjectWorking(world, subjectOf(world, values), values)),
      notes: values.text('role') === 'active' ? [] : ['The other side rolls this, and a success overcomes you.'],
    }),
  };
}

const machine = rqgSetup<Input>().createMachine({
  id: 'rqg.resistance-roll',
  context: opening(undefined),
  initial: 'rolling',
  states: {
    rolling: {
      meta: { ask: askRoll },
      exit: {
        type: 'record',
        params: ({ context, event }) => subjectRolled(context, subjectOf(context, event.values), event.values),
      },
      on: { rolled: [{ guard: 'succeeded', target: 'overcome' }, { target: 'resisted' }] },
    },
    overcome: {
      type: 'final',
      entry: { type: 'record', params: [{ type: 'rqg.resistance-settled', overcome: true }] },
    },
    resisted: {
      type: 'final',
      entry: { type: 'record', params: [{ type: 'rqg.resistance-settled', overcome: false }] },
    },
  },
});

export const resistanceRoll: RqgProcedure<Input> = { machine, input, agency: 'forced', title: () => 'Resistance roll' };
