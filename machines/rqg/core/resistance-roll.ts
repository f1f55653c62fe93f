import type { Term } from '#dice/working.ts';
import type { Fields, Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { characteristicsOf, resistanceOf, type Subject } from '#games/rqg/core/chance.ts';
import { procedure, type RqgHappening, type RqgWorld } from '#games/rqg/core/define.ts';
import { RQG } from '#games/rqg/core/phrases.ts';
import { maximumOf, pointsOf } from '#games/rqg/core/points.ts';
import { levelledRoll, subjectFields, subjectRolled, subjectWorking, succeeded } from './prompts/rolls.ts';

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
      ...levelledRoll(subjectWorking(world, subjectOf(world, values), values), 'Resistance'),
      notes: values.text('role') === 'active' ? [] : ['The other side rolls this, and a success overcomes you.'],
    }),
  };
}

/** Whoever resists hopes that the roll fails, so its grade is not the news. */
function settle(overcome: boolean, values: Values): RqgHappening[] {
  const isActive = values.text('role') === 'active';
  const [ifOvercome, ifHeld] = isActive ? [RQG.youOvercame, RQG.itHeld] : [RQG.youWereOvercome, RQG.youHeld];
  return [
    { type: 'rqg.resistance-settled', overcome },
    { upshot: { text: overcome ? ifOvercome : ifHeld, tone: overcome === isActive ? 'good' : 'bad', isWhole: true } },
  ];
}

export const resistanceRoll = procedure({
  id: 'rqg.resistance-roll',
  agency: 'forced',
  title: () => 'Resistance roll',
  actions: {
    spendAugments: (context, { values }) => subjectRolled(context, subjectOf(context, values), values),
    overcome: (_, { values }) => settle(true, values),
    holdOut: (_, { values }) => settle(false, values),
  },
  initial: 'rolling',
  states: {
    rolling: {
      description:
        'The active side rolls D100. The chance is 50, and 5 more for each point by which its force is the greater.',
      meta: { ask: askRoll },
      exit: 'spendAugments',
      on: { rolled: [{ guard: succeeded, target: 'overcome' }, { target: 'resisted' }] },
    },
    overcome: { description: 'A success overcomes the other side.', type: 'final', entry: 'overcome' },
    resisted: { description: 'A failure does not.', type: 'final', entry: 'holdOut' },
  },
});
