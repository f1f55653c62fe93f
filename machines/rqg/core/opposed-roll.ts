import * as v from 'valibot';
import { formatWorking, work } from '#dice/working.ts';
import { aliasOf, nameFor } from '#engine/companions.ts';
import type { Message } from '#engine/message.ts';
import { LAST_ROLLED_ON, type Prompt, type Reply } from '#engine/prompt.ts';
import { askId } from '#engine/remote.ts';
import type { Remember } from '#engine/statechart.ts';
import type { Upshot } from '#engine/step.ts';
import { opponents } from '#engine/tone.ts';
import { toOther, worldOf } from '#engine/world.ts';
import { checkAside } from '#games/rqg/core/changes.ts';
import { procedure, type RqgContext, type RqgHappening } from '#games/rqg/core/define.ts';
import { type Level, levelOf, type Winner, winnerOf } from '#games/rqg/core/levels.ts';
import { RQG } from '#games/rqg/core/phrases.ts';
import { aboutToRoll } from '#games/rqg/core/triggers.ts';
import { opposing } from './opposing.ts';
import { nameSubject } from './prompts/ability-list.ts';
import { earned, type Side, sideFields, sidesOf } from './prompts/opposing-sides.ts';
import { publicName } from './prompts/public-name.ts';
import { levelledRoll, overHundred, spentOn, subjectRolled, windowOf } from './prompts/rolls.ts';

/** `ability` is the one offered first. */
const input = v.object({ ability: v.optional(v.string()) });
type Input = v.InferOutput<typeof input>;

interface Memo {
  readonly level: Level;
  readonly roll: number;
  readonly own?: Side;
  readonly opponent?: Side;
}

type Now = RqgContext<Input, Memo>;

const rolledBy = (side?: Side): string => (side && nameSubject(side.subject)) ?? 'Your roll';

function nameSide({ name, subject }: Side): string {
  const rolled = nameSubject(subject);
  return rolled ? `${name}’s ${rolled}` : name;
}

/** It names both sides, since a parked roll is known by what it asks next. */
const titleOf = (own: Side | undefined, opponent: Side): string =>
  `${nameSide(opponent)}, against your ${(own && nameSubject(own.subject)) ?? 'roll'}`;

function askOwn(context: Now): Prompt {
  return {
    kind: 'roll',
    id: 'roll',
    title: 'Opposed roll',
    ruling: 'A success earns its check even if it loses.',
    fields: sideFields(context, context.input.ability),
    roll(values) {
      const [{ subject, working }, opponent] = sidesOf(context, values);
      return {
        ...levelledRoll(working, subject),
        title: nameSubject(subject),
        window: windowOf(context, subject),
        notes: [
          opponent.isAsked
            ? 'They roll next, on their own phone. Whatever their chance has over 100% then comes off yours.'
            : `Their chance: ${formatWorking(opponent.working)}%.`,
        ],
      };
    },
    rollOn: 'Roll for both',
  };
}

function askOpponent({ memo: { own, opponent } }: Now): Prompt[] {
  if (!opponent) return [];
  const roll = {
    ...opponents(levelledRoll(opponent.working, opponent.subject)),
    title: nameSide(opponent),
    by: opponent.character ?? '',
  };
  return [{ kind: 'roll', id: 'opponent', title: titleOf(own, opponent), roll: () => roll, rollOn: LAST_ROLLED_ON }];
}

/** Their phone knows their chance, and says only how far it is over 100. */
function askTheirPhone(context: Now): Prompt[] {
  const { owner, run, sheet, table, memo } = context;
  const { own, opponent } = memo;
  if (!own || !opponent?.character) return [];
  const highest = Math.max(100, own.base.result);
  const against = typeof own.subject === 'string' ? publicName(sheet, own.subject) : 'their roll';
  const input = { ask: askId(run, 'afar'), opponent: owner, highest, against };
  return [
    {
      kind: 'roll',
      id: 'afar',
      title: titleOf(own, opponent),
      fields: [{ kind: 'number', key: 'chance', label: 'Their chance', min: 0, max: 9999 }],
      roll: (values) =>
        opponents(
          levelledRoll(overHundred(table, work([{ label: 'Chance', value: values.number('chance') }]), highest)),
        ),
      pass: 'They do not oppose it',
      remote: { character: opponent.character, title: 'Oppose a roll', procedure: opposing.id, input },
    },
  ];
}

/** Against another phone, what the roll earns waits until its level is sure. */
function rollOwnSide(context: Now, reply: Reply): (RqgHappening | Remember<Memo>)[] {
  const [own, opponent] = sidesOf(context, reply.values);
  return [
    { remember: { level: reply.outcome as Level, roll: reply.total, own, opponent } },
    ...subjectRolled(context, own.subject, reply.values),
    ...(opponent.isAsked ? [] : earned(context, own.subject, reply)),
  ];
}

function readOwnRollAgain(context: Now, reply: Reply): (RqgHappening | Remember<Memo>)[] {
  const { own, roll, level: asRolled } = context.memo;
  if (!own) return [];
  const theirs = reply.values.number(reply.isHeard ? 'highest' : 'chance');
  const isLowered = theirs > Math.max(100, own.base.result);
  const level = isLowered ? levelOf(roll, overHundred(context.table, own.base, theirs).result) : asRolled;
  return [{ remember: { level } }, ...earned(context, own.subject, { ...reply, total: roll, outcome: level })];
}

function rollTheirSide(context: Now, reply: Reply): RqgHappening[] {
  const { opponent } = context.memo;
  const theirs = worldOf(context, opponent?.character);
  return opponent && theirs
    ? toOther(theirs.owner, [
        ...spentOn(theirs, opponent.subject),
        ...earned(theirs, opponent.subject, reply, checkAside),
      ])
    : [];
}

function verdictOf(context: Now, other: string, winner: Winner, theirs: Level): Message {
  const { level } = context.memo;
  if (winner === 'first') return RQG.wonOpposed(aliasOf(context, context.owner), level, theirs);
  if (winner === 'second') return RQG.wonOpposed(aliasOf(context, other), theirs, level);
  return winner === 'tie' ? RQG.tied(level) : RQG.bothFailed;
}

function upshotOf({ sheet, memo: { own, opponent, level } }: Now, winner: Winner, theirs: Level): Upshot {
  if (winner === 'tie') return { text: RQG.tie, detail: RQG.levelsTied(rolledBy(own), level) };
  if (winner === 'nobody') return { text: RQG.bothFailed };
  const detail = RQG.levelsOpposed(rolledBy(own), level, theirs);
  return winner === 'first'
    ? { text: RQG.won(sheet.name), detail, tone: 'good' }
    : { text: RQG.won(opponent?.name ?? ''), detail, tone: 'bad' };
}

/** An opponent with a sheet is told too, so that Undo there knows that this roll leant on it. */
function nameWinner(context: Now, { outcome }: Reply): RqgHappening[] {
  const { level, opponent } = context.memo;
  const [other = '', theirs] = [opponent?.character, (outcome || 'failure') as Level];
  const winner = winnerOf(level, theirs);
  const settled = {
    type: 'rqg.opposition-settled',
    first: context.sheet.name,
    second: opponent?.name ?? '',
    winner,
  } as const;
  const upshot = upshotOf(context, winner, theirs);
  if (!opponent?.isAsked)
    return [settled, { upshot }, ...toOther(other, [{ ...settled, first: nameFor(context, other) }])];
  const result = verdictOf(context, other, winner, theirs);
  return [settled, { upshot }, { verdict: { title: RQG.opposedRoll, result, concerns: [other] } }];
}

export const opposedRoll = procedure({
  id: 'rqg.opposed-roll',
  input,
  title: () => 'Opposed roll',
  endsWithScene: true,
  memo: { level: 'failure', roll: 0 } as Memo,
  actions: { getReady: () => [aboutToRoll.raise()], rollOwnSide, rollTheirSide, readOwnRollAgain, nameWinner },
  guards: { theyAreOnAnotherPhone: (context, { values }) => sidesOf(context, values)[1].isAsked === true },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll your side. Whatever the higher chance has over 100 comes off both.',
      entry: 'getReady',
      meta: { ask: askOwn },
      exit: 'rollOwnSide',
      on: { rolled: [{ guard: 'theyAreOnAnotherPhone', target: 'waitingForThem' }, { target: 'opponentRolling' }] },
    },
    waitingForThem: {
      description: 'An opponent on another phone rolls there. A chance over 100 there can still lower your level.',
      meta: { ask: askTheirPhone },
      exit: 'readOwnRollAgain',
      on: { rolled: 'comparing', chosen: 'comparing' },
    },
    opponentRolling: {
      description: 'Your opponent rolls. A success on either side earns its check.',
      meta: { ask: askOpponent },
      exit: 'rollTheirSide',
      on: { rolled: 'comparing' },
    },
    comparing: {
      description: 'The better level of success wins. Equal ones tie, and if both fail nobody wins.',
      type: 'final',
      entry: 'nameWinner',
    },
  },
});
