import * as v from 'valibot';
import { formatWorking } from '#dice/working.ts';
import { opening } from '#engine/procedure.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import type { Subject } from '#games/rqg/core/chance.ts';
import { check } from '#games/rqg/core/changes.ts';
import { isSuccess, type Level, type Winner, winnerOf } from '#games/rqg/core/levels.ts';
import type { RqgEvent } from '#games/rqg/rules.ts';
import { corruptedIntention, intentionWindow, isCorruptedIntention } from '../chaos/steps/intentions.ts';
import { updatingCorruption } from '../chaos/steps/settling-corruption.ts';
import { type Side, sideFields, sidesOf, worldOf } from './prompts/opposing-sides.ts';
import { levelledRoll, spentOn, subjectRolled } from './prompts/rolls.ts';
import { type RqgContext, type RqgHappening, type RqgProcedure, rqgSetup } from './setup.ts';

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
        window: typeof subject === 'string' ? intentionWindow(context, subject) : undefined,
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

/** Win or lose, a success checks the ability, and a corrupted one can let Chaos through. */
function earned(context: RqgContext, subject: Subject, reply: Reply): RqgEvent[] {
  if (typeof subject !== 'string' || !isSuccess(reply.outcome)) return [];
  const intention = isCorruptedIntention(context, subject, reply) ? [corruptedIntention(context, subject)] : [];
  return [...check(context.sheet, subject), ...intention];
}

function ownRolled(context: Now, reply: Reply): RqgEvent[] {
  const [{ subject }] = sidesOf(context, reply.values);
  return [...subjectRolled(context, subject, reply.values), ...earned(context, subject, reply)];
}

function opponentRolled(context: Now, reply: Reply): RqgHappening[] {
  const { opponent } = context.memo;
  const theirs = worldOf(context, opponent?.character);
  if (!opponent || !theirs) return [];
  const events = [...spentOn(theirs, opponent.subject), ...earned({ ...context, ...theirs }, opponent.subject, reply)];
  return events.map((event) => ({ other: theirs.owner, event }));
}

const chart = rqgSetup<Input, Memo>();

function settled(winner: Winner) {
  return chart.createStateConfig({
    type: 'final',
    entry: {
      type: 'record',
      params: ({ context: { sheet, memo } }) => [
        { type: 'rqg.opposition-settled', first: sheet.name, second: memo.opponent?.name ?? '', winner },
      ],
    },
  });
}

const machine = chart
  .extend({
    guards: {
      winnerIs: ({ context, event }, winner: Winner) => winnerOf(context.memo.level, event.outcome as Level) === winner,
    },
  })
  .createMachine({
    id: 'rqg.opposed-roll',
    context: opening<Memo>({ level: 'failure' }),
    initial: 'updatingCorruption',
    states: {
      updatingCorruption: { ...updatingCorruption(chart), onDone: 'rolling' },
      rolling: {
        meta: { ask: askOwn },
        exit: [
          {
            type: 'remember',
            params: ({ context, event }) => ({
              level: event.outcome as Level,
              opponent: sidesOf(context, event.values)[1],
            }),
          },
          { type: 'record', params: ({ context, event }) => ownRolled(context, event) },
        ],
        on: { rolled: 'opponentRolling' },
      },
      opponentRolling: {
        meta: { ask: askOpponent },
        exit: { type: 'record', params: ({ context, event }) => opponentRolled(context, event) },
        on: {
          rolled: [
            { guard: { type: 'winnerIs', params: 'first' }, target: 'won' },
            { guard: { type: 'winnerIs', params: 'second' }, target: 'lost' },
            { guard: { type: 'winnerIs', params: 'tie' }, target: 'tied' },
            { target: 'bothFailed' },
          ],
        },
      },
      won: settled('first'),
      lost: settled('second'),
      tied: settled('tie'),
      bothFailed: settled('nobody'),
    },
  });

export const opposedRoll: RqgProcedure<Input> = { machine, input, title: () => 'Opposed roll' };
