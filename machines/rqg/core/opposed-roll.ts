import * as v from 'valibot';
import { formatWorking } from '#dice/working.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import type { Remember } from '#engine/statechart.ts';
import type { Raised } from '#engine/world.ts';
import { toOther, worldOf } from '#engine/world.ts';
import type { Subject } from '#games/rqg/core/chance.ts';
import { check } from '#games/rqg/core/changes.ts';
import type { RqgEvent, RqgWorld } from '#games/rqg/core/define.ts';
import { procedure, type RqgContext, type RqgHappening } from '#games/rqg/core/define.ts';
import { isSuccess, type Level, winnerOf } from '#games/rqg/core/levels.ts';
import { aboutToRoll } from '#games/rqg/core/triggers.ts';
import { type Side, sideFields, sidesOf } from './prompts/opposing-sides.ts';
import { levelledRoll, rolledAbility, spentOn, subjectRolled, windowOf } from './prompts/rolls.ts';

/** `ability` is the one offered first. */
const input = v.object({ ability: v.optional(v.string()) });
type Input = v.InferOutput<typeof input>;

interface Memo {
  readonly level: Level;
  readonly opponent?: Side;
}

type Now = RqgContext<Input, Memo>;

const ROLL_ON = 'Roll for both';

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
        ...levelledRoll(working),
        window: windowOf(context, subject),
        notes: [`Their chance: ${formatWorking(opponent.working)}%.`],
      };
    },
    rollOn: ROLL_ON,
  };
}

function askOpponent({ memo: { opponent } }: Now): Prompt[] {
  if (!opponent) return [];
  const roll = levelledRoll(opponent.working);
  return [{ kind: 'roll', id: 'opponent', title: opponent.name, roll: () => roll, rollOn: ROLL_ON }];
}

/** Win or lose, a success checks the ability. */
function earned({ sheet }: RqgWorld, subject: Subject, reply: Reply): (RqgEvent | Raised)[] {
  if (typeof subject !== 'string') return [];
  return [...(isSuccess(reply.outcome) ? check(sheet, subject) : []), rolledAbility(subject, reply)];
}

function rollOwnSide(context: Now, reply: Reply): (RqgHappening | Remember<Memo>)[] {
  const [{ subject }, opponent] = sidesOf(context, reply.values);
  return [
    { remember: { level: reply.outcome as Level, opponent } },
    ...subjectRolled(context, subject, reply.values),
    ...earned(context, subject, reply),
  ];
}

function rollTheirSide(context: Now, reply: Reply): RqgHappening[] {
  const { opponent } = context.memo;
  const theirs = worldOf(context, opponent?.character);
  return opponent && theirs
    ? toOther(theirs.owner, [...spentOn(theirs, opponent.subject), ...earned(theirs, opponent.subject, reply)])
    : [];
}

/** An opponent with a sheet is told too, so that Undo there knows that this roll leant on it. */
function nameWinner({ sheet, table, memo: { level, opponent } }: Now, { outcome }: Reply): RqgHappening[] {
  const winner = winnerOf(level, outcome as Level);
  const settled = { type: 'rqg.opposition-settled', first: sheet.name, second: opponent?.name ?? '', winner } as const;
  const isAnothers = table.players.has(opponent?.character ?? '');
  return [settled, ...toOther(opponent?.character, [isAnothers ? { ...settled, first: 'The opponent' } : settled])];
}

export const opposedRoll = procedure({
  id: 'rqg.opposed-roll',
  input,
  title: () => 'Opposed roll',
  endsWithScene: true,
  memo: { level: 'failure' } as Memo,
  actions: { getReady: () => [aboutToRoll.raise()], rollOwnSide, rollTheirSide, nameWinner },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll your side. Whatever the higher chance has over 100 comes off both.',
      entry: 'getReady',
      meta: { ask: askOwn },
      exit: 'rollOwnSide',
      on: { rolled: 'opponentRolling' },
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
