import * as v from 'valibot';
import type { Working } from '#dice/working.ts';
import { integer } from '#engine/events.ts';
import { Values } from '#engine/field.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { answerAsk, unlessAsked } from '#engine/remote.ts';
import { procedure, type RqgContext, type RqgHappening } from '#games/rqg/core/define.ts';
import { aboutToRoll } from '#games/rqg/core/triggers.ts';
import { nameSubject } from './prompts/ability-list.ts';
import { earned, ownFields, subjectIn } from './prompts/opposing-sides.ts';
import { levelledRoll, OPPONENT, overHundred, subjectRolled, subjectWorking, windowOf } from './prompts/rolls.ts';

/** `highest` is the other side's chance, or 100 if it is no more than that. `against` is what the table may call it. */
const input = v.object({ ask: v.string(), opponent: v.string(), highest: integer, against: v.string() });
type Now = RqgContext<v.InferOutput<typeof input>>;

function chanceIn(context: Now, values: Values): Working {
  const against = new Values({ ...values.all, [OPPONENT]: context.input.opponent });
  return subjectWorking(context, subjectIn(values, 'own'), against);
}

function askRoll(context: Now): Prompt {
  return {
    kind: 'roll',
    id: 'roll',
    title: `Against ${context.input.against}`,
    help: 'They are told your level of success. They learn your chance only if it is over 100, since that lowers theirs.',
    fields: ownFields(context),
    roll: (values) => ({
      ...levelledRoll(
        overHundred(context.table, chanceIn(context, values), context.input.highest),
        subjectIn(values, 'own'),
      ),
      title: `${nameSubject(subjectIn(values, 'own')) ?? 'Your roll'}, against ${context.input.against}`,
      window: windowOf(context, subjectIn(values, 'own')),
    }),
    pass: 'Do not oppose it',
  };
}

function sendLevel(context: Now, reply: Reply): RqgHappening[] {
  const { values, outcome } = reply;
  const subject = subjectIn(values, 'own');
  return [
    answerAsk(context.input.ask, { outcome, values: { highest: Math.max(100, chanceIn(context, values).result) } }),
    ...subjectRolled(context, subject, values),
    ...earned(context, subject, reply),
  ];
}

/** One side of an opposed roll that is being played on another phone, which settles it. */
export const opposing = procedure({
  id: 'rqg.opposing',
  input,
  examples: () => [],
  answersAnAsk: true,
  agency: 'forced',
  title: () => 'Opposed roll',
  refusal: unlessAsked,
  actions: { getReady: () => [aboutToRoll.raise()], sendLevel, sendNothing: ({ input }) => [answerAsk(input.ask)] },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Pick what you oppose them with, and roll it.',
      entry: 'getReady',
      meta: { ask: askRoll },
      on: { rolled: 'answered', chosen: 'givingWay' },
    },
    answered: {
      description: 'Your level of success goes to the other phone. A success earns its check.',
      type: 'final',
      entry: 'sendLevel',
    },
    givingWay: { description: 'Not to oppose it counts as a failure.', type: 'final', entry: 'sendNothing' },
  },
});
