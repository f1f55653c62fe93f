import * as v from 'valibot';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { moveDate } from '#engine/table.ts';
import type { Approach } from '#games/rqg/chaos/state.ts';
import { WEEK, YEAR } from '#games/rqg/core/calendar.ts';
import { isSuccess } from '#games/rqg/core/levels.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { levelledRoll } from '../core/prompts/rolls.ts';
import { type RqgContext, type RqgHappening, type RqgProcedure, rqgSetup } from '../core/setup.ts';
import { approachFields, approachLearned, approachOf, outlookOf, tellOutlook, weekChance } from './prompts/approach.ts';

const input = v.object({ toTheEnd: v.boolean() });
type Input = v.InferOutput<typeof input>;

interface Memo {
  readonly approach: Approach;
  readonly meditated: boolean;
  readonly weeksRolled: number;
}

type Now = RqgContext<Input, Memo>;

/** With poor skills an atonement can take decades, so one run stops after a year to let the player think again. */
const MOST_WEEKS_IN_A_RUN = YEAR / WEEK;

const weekOf = ({ sheet }: Now): number => (sheet.atonement?.weeksSpent ?? 0) + 1;
const rollOnFor = ({ input }: Now): string | undefined => (input.toTheEnd ? 'Roll the remaining weeks' : undefined);

function askMeditate(context: Now): Prompt {
  return {
    kind: 'roll',
    id: 'meditate',
    title: `Week ${weekOf(context)}: Meditate`,
    ruling: 'Both rolls are always made, with preparation on each. Neither earns a check.',
    fields: approachFields(context),
    roll(values) {
      const outlook = outlookOf(context, values);
      return {
        ...levelledRoll(outlook.meditate),
        notes: [tellOutlook(outlook, context.sheet.atonement?.weeksLeft ?? 0)],
      };
    },
    rollOn: rollOnFor(context),
  };
}

function askWorship(context: Now): Prompt {
  const { approach } = context.memo;
  return {
    kind: 'roll',
    id: 'worship',
    title: `Week ${weekOf(context)}: ${approach.worship}`,
    roll: () => levelledRoll(weekChance(context, approach.worship, approach)),
    rollOn: rollOnFor(context),
  };
}

/** Companions who atone side by side live the same weeks, so one that another has just lived moves no date. */
function startOfWeek({ sheet, table, others }: Now): number {
  const livedByOthers = [...others.values()]
    .filter(({ atonedThrough }) => atonedThrough === table.day)
    .map(({ atonedFrom = table.day }) => Math.max(atonedFrom, sheet.atonedThrough ?? table.day));
  return Math.min(table.day, ...livedByOthers.filter((start) => start + WEEK <= table.day));
}

function passWeek(context: Now, counted: boolean): RqgHappening[] {
  const { sheet, table, memo } = context;
  if (!sheet.atonement) return [];
  const { weeksLeft } = sheet.atonement;
  const until = startOfWeek(context) + WEEK;
  return [
    {
      type: 'chaos.atonement-week-passed',
      atonement: sheet.atonements,
      week: weekOf(context),
      counted,
      weeksLeft: weeksLeft - Number(counted),
      through: until,
      approach: memo.approach,
    },
    ...moveDate(table, Math.max(table.day, until)).map((atTable) => ({ atTable })),
  ];
}

const machine = rqgSetup<Input, Memo>()
  .extend({
    guards: {
      bothSucceeded: ({ context, event }) => context.memo.meditated && isSuccess(event.outcome),
      noWeekIsLeft: ({ context }) => context.sheet.atonement?.weeksLeft === 0,
      rollsOn: ({ context: { sheet, input, memo } }) =>
        input.toTheEnd && sheet.atonement !== undefined && memo.weeksRolled < MOST_WEEKS_IN_A_RUN,
    },
  })
  .createMachine({
    id: 'chaos.atonement-week',
    context: opening<Memo>({ approach: { worship: '', preparation: 0, bonus: 0 }, meditated: false, weeksRolled: 0 }),
    initial: 'meditating',
    states: {
      meditating: {
        meta: { ask: askMeditate },
        exit: [
          { type: 'record', params: ({ context, event }) => approachLearned(context, event.values) },
          {
            type: 'remember',
            params: ({ context, event }) => ({
              approach: approachOf(context, event.values),
              meditated: isSuccess(event.outcome),
              weeksRolled: context.memo.weeksRolled + 1,
            }),
          },
        ],
        on: { rolled: 'worshipping' },
      },
      worshipping: {
        meta: { ask: askWorship },
        on: { rolled: [{ guard: 'bothSucceeded', target: 'weekCounts' }, { target: 'weekIsLost' }] },
      },
      weekCounts: {
        entry: { type: 'record', params: ({ context }) => passWeek(context, true) },
        always: [{ guard: 'noWeekIsLeft', target: 'atoned' }, { target: 'resting' }],
      },
      weekIsLost: { entry: { type: 'record', params: ({ context }) => passWeek(context, false) }, always: 'resting' },
      resting: { always: [{ guard: 'rollsOn', target: 'meditating' }, { target: 'stillAtoning' }] },
      stillAtoning: { type: 'final' },
      atoned: {
        type: 'final',
        entry: {
          type: 'record',
          params: [
            { type: 'chaos.atonement-ended', completed: true },
            { type: 'rqg.check-set', ability: CHAOS, checked: false },
          ],
        },
      },
    },
  });

export const atonementWeek: RqgProcedure<Input> = {
  machine,
  input,
  title: ({ input }) => (input.toTheEnd ? 'Weeks of atonement' : 'A week of atonement'),
  refusal: ({ sheet }) => (sheet.atonement ? undefined : { reason: 'No atonement is under way.', firm: true }),
};
