import { aliasOf, companionOf } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import type { ChaosSheetEvent } from '#games/rqg/chaos/define.ts';
import { type ChaosContext, type ChaosHappening, procedure } from '#games/rqg/chaos/define.ts';
import { frightening } from '#games/rqg/chaos/errands.ts';
import { gradeFright, MODIFIERS, type Throw } from '#games/rqg/chaos/fright.ts';
import { CHAOTIC, UPSHOTS } from '#games/rqg/chaos/phrases.ts';
import { shelter } from '#games/rqg/chaos/taint.ts';
import { type Began, beginEffect, check, checkAside } from '#games/rqg/core/changes.ts';
import type { Effect } from '#games/rqg/core/effects.ts';
import { isSuccess } from '#games/rqg/core/levels.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { spentOn } from '../core/prompts/rolls.ts';
import { askSides, type Side, sidesOf } from './prompts/fright-gathering.ts';
import { askRemotely, askThrows, type Memo, withRemoteThrow, withThrow } from './prompts/fright-throws.ts';

type Now = ChaosContext<unknown, Memo>;

/** Whoever draws on a Passion has had the scene's inspiration, on either side. */
function unleash(context: Now): ChaosHappening[] {
  const { table, others, memo } = context;
  const [chaos, ...resisters] = memo.sides;
  const tried: ChaosSheetEvent = { type: 'rqg.inspiration-tried', scene: table.scene };
  return [
    { type: 'chaos.fright-unleashed', scene: table.scene },
    ...(chaos?.passion ? [tried, shelter(context)] : []),
    ...spentOn(context, chaos?.passion ?? CHAOS),
    ...resisters.flatMap(({ character: other = '', passion, learned = [] }) => {
      const sheet = others.get(other);
      const events = sheet && passion ? [...learned, tried, ...spentOn({ ...context, sheet }, passion)] : [];
      return events.map((event) => ({ other, event }));
    }),
  ];
}

function modifier({ run, table }: Now, side: Side, add: number, more: Pick<Effect, 'opponent' | 'only'>): Began[] {
  const changes = [{ target: { kind: 'everything' } as const, add }];
  return add === 0 && !(more.only && more.opponent?.theirs)
    ? []
    : [beginEffect(table, { id: `${run} ${side.id}`, name: CHAOTIC.fright, changes, lasts: 'scene', ...more })];
}

function against(context: Now, chaos: Throw, side: Side): ChaosHappening[] {
  const grade = gradeFright(chaos, side.thrown);
  const { forChaos, forResister } = MODIFIERS[grade];
  const own: ChaosSheetEvent[] = [
    { type: 'chaos.fright-graded', resister: side.name, grade, forChaos, forResister },
    ...modifier(context, side, forChaos, {
      only: CHAOTIC.against(side.name),
      opponent: { id: side.character ?? side.name, name: side.name, theirs: forResister },
    }),
  ];
  const other = side.character;
  if (!other) return own;
  const sheet = context.others.get(other);
  const checked =
    sheet && side.passion && side.thrown && isSuccess(side.thrown.level) ? checkAside(sheet, side.passion) : [];
  // What another player's sheet is told may travel through the table's thread, which names no character.
  const name = companionOf(context, other)?.hasOwnPhone ? CHAOTIC.frightener : context.sheet.name;
  const opponent = { id: context.owner, name, theirs: forChaos };
  const fear = modifier(context, side, forResister, { opponent }).map(({ effect }) => sent(frightening, { effect }));
  return [...own, ...[...fear, ...checked].map((event) => ({ other, event }))];
}

function tellPhones(context: Now, chaos: Throw, told: readonly Side[]): ChaosHappening {
  const results = told.map(({ id, thrown }) => {
    const [name, grade] = [aliasOf(context, id), gradeFright(chaos, thrown)];
    if (grade === 'none') return CHAOTIC.frightDrawn(name);
    return (grade.endsWith('victory') ? CHAOTIC.frightWon : CHAOTIC.frightLost)(name, grade);
  });
  const result = CHAOTIC.frightEnded(...results);
  return told.length > 0 && { verdict: { title: CHAOTIC.aFright, result, concerns: told.map(({ id }) => id) } };
}

function grade(context: Now): ChaosHappening[] {
  const [chaos, ...resisters] = context.memo.sides;
  if (!chaos?.thrown) return [];
  const { thrown, passion } = chaos;
  const rolled = isSuccess(thrown.level) ? [CHAOS, ...(passion ? [passion] : [])] : [];
  const won = resisters.filter((side) => gradeFright(thrown, side.thrown).endsWith('victory')).length;
  return [
    { upshot: { text: UPSHOTS.frightened(won, resisters.length), tone: won > 0 ? 'good' : 'bad' } },
    ...resisters.flatMap((side) => against(context, thrown, side)),
    ...rolled.flatMap((ability) => check(context.sheet, ability)),
    tellPhones(
      context,
      thrown,
      resisters.filter(({ isTold }) => isTold),
    ),
  ];
}

export const fright = procedure({
  id: 'chaos.fright',
  title: () => 'Chaotic Fright',
  refusal({ sheet, table }) {
    if (chaosOf(sheet) === 0) return { reason: 'Only those with the Chaos Rune can frighten with it.' };
    return sheet.frightIn === table.scene ? { reason: 'It works once an encounter. End the scene first.' } : undefined;
  },
  endsWithScene: true,
  memo: { sides: [] } as Memo,
  actions: {
    nameSides: (context, { values }) => [{ remember: { sides: sidesOf(context, values) } }],
    unleash,
    noteTheirRoll: (context, reply) => [{ remember: withRemoteThrow(context, reply) }],
    noteRoll: (context, reply) => [{ remember: withThrow(context, reply) }],
    giveModifiers: grade,
  },
  guards: {
    waitsForAnotherPhone: (context) => askRemotely(context).length > 0,
    everyoneHasRolled: (context) => askThrows(context).length === 0,
  },
  initial: 'gathering',
  states: {
    gathering: {
      description: 'Say who faces you, and with which Passion each resists. All of them see what you are.',
      meta: { ask: askSides },
      exit: ['nameSides', 'unleash'],
      on: { entered: 'lookingRound' },
    },
    lookingRound: {
      description: 'Players on other phones go first.',
      always: [{ guard: 'waitsForAnotherPhone', target: 'waitingForOthers' }, { target: 'rolling' }],
    },
    waitingForOthers: {
      description: 'Each of them rolls there, or has the roll typed in here.',
      meta: { ask: askRemotely },
      exit: 'noteTheirRoll',
      on: { rolled: 'lookingRound', chosen: 'lookingRound' },
    },
    rolling: {
      description: 'Roll Chaos once, and each Passion that resists it.',
      meta: { ask: askThrows },
      exit: 'noteRoll',
      on: { rolled: 'counting' },
    },
    counting: {
      description: 'Go on until everyone has rolled.',
      always: [{ guard: 'everyoneHasRolled', target: 'graded' }, { target: 'rolling' }],
    },
    graded: {
      description: 'Each roll is compared with yours, and both sides take a modifier for the scene.',
      type: 'final',
      entry: 'giveModifiers',
    },
  },
});
