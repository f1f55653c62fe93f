import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { gradeFright, MODIFIERS, type Throw } from '#games/rqg/chaos/fright.ts';
import { beginEffect, check } from '#games/rqg/core/changes.ts';
import type { Effect } from '#games/rqg/core/effects.ts';
import { isSuccess } from '#games/rqg/core/levels.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import type { RqgEvent } from '#games/rqg/rules.ts';
import { shelter } from '../core/inspiration.ts';
import { spentOn } from '../core/prompts/rolls.ts';
import { type RqgContext, type RqgHappening, type RqgProcedure, rqgSetup } from '../core/setup.ts';
import { askSides, type Side, sidesOf } from './prompts/fright-gathering.ts';
import { askRemotely, askThrows, type Memo, withRemoteThrow, withThrow } from './prompts/fright-throws.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

type Now = RqgContext<Input, Memo>;

/** Whoever draws on a Passion has had the scene's inspiration, on either side. */
function unleash(context: Now): RqgHappening[] {
  const { table, others, memo } = context;
  const [chaos, ...resisters] = memo.sides;
  const tried: RqgEvent = { type: 'rqg.inspiration-tried', scene: table.scene };
  return [
    { type: 'chaos.fright-unleashed', scene: table.scene },
    ...(chaos?.passion ? [tried, shelter(context)] : []),
    ...spentOn(context, chaos?.passion ?? CHAOS),
    ...resisters.flatMap(({ character: other = '', passion }) => {
      const sheet = others.get(other);
      const events = sheet && passion ? [tried, ...spentOn({ ...context, sheet }, passion)] : [];
      return events.map((event) => ({ other, event }));
    }),
  ];
}

function modifier({ run, table }: Now, side: Side, add: number, more: Pick<Effect, 'opponent' | 'only'>): RqgEvent[] {
  const changes = [{ target: { kind: 'everything' } as const, add }];
  return add === 0 && !(more.only && more.opponent?.theirs)
    ? []
    : [beginEffect(table, { id: `${run} ${side.id}`, name: 'Chaotic Fright', changes, lasts: 'scene', ...more })];
}

function against(context: Now, chaos: Throw, side: Side): RqgHappening[] {
  const grade = gradeFright(chaos, side.thrown);
  const { forChaos, forResister } = MODIFIERS[grade];
  const own: RqgEvent[] = [
    { type: 'chaos.fright-graded', resister: side.name, grade, forChaos, forResister },
    ...modifier(context, side, forChaos, {
      only: `against ${side.name}`,
      opponent: { id: side.character ?? side.name, name: side.name, theirs: forResister },
    }),
  ];
  const other = side.character;
  if (!other) return own;
  const sheet = context.others.get(other);
  const checked =
    sheet && side.passion && side.thrown && isSuccess(side.thrown.level) ? check(sheet, side.passion) : [];
  const opponent = { id: context.owner, name: context.sheet.name, theirs: forChaos };
  return [
    ...own,
    ...[...modifier(context, side, forResister, { opponent }), ...checked].map((event) => ({ other, event })),
  ];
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
      waitsForAnotherPhone: ({ context }) => askRemotely(context).length > 0,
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
        meta: { ask: askRemotely },
        exit: { type: 'remember', params: ({ context, event }) => withRemoteThrow(context, event) },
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
