import * as v from 'valibot';
import { beginEffect, check } from '#games/rqg/changes.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { gradeFright, MODIFIERS, type Throw } from '#games/rqg/chaos/fright.ts';
import { isSuccess } from '#games/rqg/levels.ts';
import type { RqgEvent } from '#games/rqg/rules.ts';
import { CHAOS } from '#games/rqg/runes.ts';
import { opening } from '../procedure.ts';
import { shelter } from '../rqg/inspiration.ts';
import { type RqgContext, type RqgHappening, type RqgProcedure, rqgSetup } from '../rqg/setup.ts';
import { askSides, type Side, sidesOf } from './fright-gathering.ts';
import { askAfar, askThrows, type Memo, withAfar, withThrow } from './fright-throws.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

type Now = RqgContext<Input, Memo>;

function unleash(context: Now): RqgHappening[] {
  const { scene } = context.table;
  const inspired: RqgHappening[] = [{ type: 'rqg.inspiration-tried', scene }, shelter(context)];
  return [{ type: 'chaos.fright-unleashed', scene }, ...(context.memo.sides[0]?.passion ? inspired : [])];
}

function modifier({ run, table }: Now, side: Side, add: number, only?: string): RqgEvent[] {
  const changes = [{ target: { kind: 'everything' } as const, add }];
  return add === 0
    ? []
    : [beginEffect(table, { id: `${run} ${side.id}`, name: 'Chaotic Fright', changes, lasts: 'scene', only })];
}

function against(context: Now, chaos: Throw, side: Side): RqgHappening[] {
  const grade = gradeFright(chaos, side.thrown);
  const { forChaos, forResister } = MODIFIERS[grade];
  const own: RqgEvent[] = [
    { type: 'chaos.fright-graded', resister: side.name, grade, forChaos, forResister },
    ...modifier(context, side, forChaos, `against ${side.name}`),
  ];
  const other = side.character;
  if (!other) return own;
  const sheet = context.others.get(other);
  const checked =
    sheet && side.passion && side.thrown && isSuccess(side.thrown.level) ? check(sheet, side.passion) : [];
  return [...own, ...[...modifier(context, side, forResister), ...checked].map((event) => ({ other, event }))];
}

function grade(context: Now): RqgHappening[] {
  const [chaos, ...resisters] = context.memo.sides;
  if (!chaos?.thrown) return [];
  const { thrown, passion } = chaos;
  const rolled = isSuccess(thrown.level) ? [CHAOS, ...(passion ? [passion] : [])] : [];
  return [
    ...resisters.flatMap((side) => against(context, thrown, side)),
    ...rolled.flatMap((ability) => check(context.sheet, ability)),
  ];
}

const machine = rqgSetup<Input, Memo>()
  .extend({
    guards: {
      waitsForAnotherPhone: ({ context }) => askAfar(context).length > 0,
      everyoneHasRolled: ({ context }) => askThrows(context).length === 0,
    },
  })
  .createMachine({
    id: 'chaos.fright',
    context: opening<Memo>({ sides: [] }),
    initial: 'gathering',
    states: {
      gathering: {
        meta: { ask: askSides },
        exit: [
          { type: 'remember', params: ({ context, event }) => ({ sides: sidesOf(context, event.values) }) },
          { type: 'record', params: ({ context }) => unleash(context) },
        ],
        on: { entered: 'lookingRound' },
      },
      lookingRound: { always: [{ guard: 'waitsForAnotherPhone', target: 'hearingFromAfar' }, { target: 'rolling' }] },
      hearingFromAfar: {
        meta: { ask: askAfar },
        exit: { type: 'remember', params: ({ context, event }) => withAfar(context, event) },
        on: { rolled: 'lookingRound', chosen: 'lookingRound' },
      },
      rolling: {
        meta: { ask: askThrows },
        exit: { type: 'remember', params: ({ context, event }) => withThrow(context, event) },
        on: { rolled: 'counting' },
      },
      counting: { always: [{ guard: 'everyoneHasRolled', target: 'graded' }, { target: 'rolling' }] },
      graded: { type: 'final', entry: { type: 'record', params: ({ context }) => grade(context) } },
    },
  });

export const fright: RqgProcedure<Input> = {
  machine,
  input,
  title: () => 'Chaotic Fright',
  refusal({ sheet, table }) {
    if (chaosOf(sheet) === 0) return { reason: 'Only those with the Chaos Rune can frighten with it.' };
    return sheet.frightIn === table.scene ? { reason: 'It works once an encounter. End the scene first.' } : undefined;
  },
};
