import * as v from 'valibot';
import { firmly } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { isShared } from '#engine/shared-table.ts';
import { done } from '#engine/statechart.ts';
import { moveDate } from '#engine/table.ts';
import { atTable } from '#engine/world.ts';
import { type ChaosContext, type ChaosHappening, procedure } from '#games/rqg/chaos/define.ts';
import { atonedAhead } from '#games/rqg/chaos/due.ts';
import { UPSHOTS } from '#games/rqg/chaos/phrases.ts';
import type { Approach } from '#games/rqg/chaos/state.ts';
import { WEEK, YEAR } from '#games/rqg/core/calendar.ts';
import { isSuccess } from '#games/rqg/core/levels.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { levelledRoll } from '../core/prompts/rolls.ts';
import { approachFields, approachLearned, approachOf, outlookOf, tellOutlook, weekChance } from './prompts/approach.ts';

const input = v.object({ toTheEnd: v.boolean() });
type Input = v.InferOutput<typeof input>;

interface Memo {
  readonly approach: Approach;
  readonly meditated: boolean;
  readonly weeksRolled: number;
}

type Now = ChaosContext<Input, Memo>;

/** With poor skills an atonement can take decades, so one run stops after a year to let the player think again. */
const MOST_WEEKS_IN_A_RUN = YEAR / WEEK;

const weekOf = ({ sheet }: Now): number => (sheet.atonement?.weeksSpent ?? 0) + 1;
const rollOnFor = ({ input }: Now): string | undefined => (input.toTheEnd ? 'Roll the remaining weeks' : undefined);

/** No augment lasts a week. Coming last among a roll's names, this keeps the card from offering one. */
const ATONING = 'Atonement';

function askMeditate(context: Now): Prompt {
  return {
    kind: 'roll',
    id: 'meditate',
    title: `Week ${weekOf(context)}: Meditate`,
    help: isShared(context.table) ? undefined : 'Each week moves the date on by itself.',
    ruling: 'Both rolls are always made, with preparation on each. Neither earns a check.',
    fields: approachFields(context),
    roll(values) {
      const outlook = outlookOf(context, values);
      return {
        ...levelledRoll(outlook.meditate, 'Meditate', ATONING),
        notes: tellOutlook(context, outlook, context.sheet.atonement?.weeksLeft ?? 0),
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
    roll: () => levelledRoll(weekChance(context, approach.worship, approach), 'Worship', approach.worship, ATONING),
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

function passWeek(context: Now, counted: boolean): ChaosHappening[] {
  const { sheet, table, memo } = context;
  if (!sheet.atonement) return [];
  const weeksLeft = sheet.atonement.weeksLeft - Number(counted);
  const until = Math.max(startOfWeek(context), atonedAhead(sheet, table) ?? -Infinity) + WEEK;
  const upshot =
    weeksLeft > 0
      ? { text: UPSHOTS.week(weekOf(context), Number(counted)), detail: UPSHOTS.toGo(weeksLeft, until) }
      : { text: UPSHOTS.atoned(weekOf(context)), detail: UPSHOTS.cleared(until) };
  return [
    {
      type: 'chaos.atonement-week-passed',
      atonement: sheet.atonements,
      week: weekOf(context),
      counted,
      weeksLeft,
      through: until,
      approach: memo.approach,
    },
    // A date that moved a week at a time would tell the other phones who is atoning.
    ...atTable(isShared(table) ? [] : moveDate(table, Math.max(table.day, until))),
    { upshot: { ...upshot, tone: counted ? 'good' : 'neutral', isWhole: true, isInterim: weeksLeft > 0 } },
  ];
}

export const atonementWeek = procedure({
  id: 'chaos.atonement-week',
  input,
  examples: () => [{ toTheEnd: false }, { toTheEnd: true }],
  title: ({ input }) => (input.toTheEnd ? 'Weeks of atonement' : 'A week of atonement'),
  refusal: ({ sheet }) => (sheet.atonement ? undefined : firmly('No atonement is under way.')),
  lapsed(now, then) {
    if (!now.sheet.atonement || now.sheet.atonements !== then.sheet.atonements) return 'That atonement has ended.';
    return weekOf(now) !== weekOf(then) && 'That week has since been played.';
  },
  memo: { approach: { worship: '', preparation: 0, bonus: 0 }, meditated: false, weeksRolled: 0 } as Memo,
  actions: {
    learnSkills: (context, { values }) => approachLearned(context, values),
    noteMeditation: (context, { values, outcome }) => [
      {
        remember: {
          approach: approachOf(context, values),
          meditated: isSuccess(outcome),
          weeksRolled: context.memo.weeksRolled + 1,
        },
      },
    ],
    countWeek: (context) => passWeek(context, true),
    loseWeek: (context) => passWeek(context, false),
    clearCheck: () => [
      { type: 'chaos.atonement-ended', completed: true },
      { type: 'rqg.check-set', ability: CHAOS, checked: false },
    ],
  },
  guards: {
    bothSucceeded: ({ memo }, { outcome }) => memo.meditated && isSuccess(outcome),
    noWeekIsLeft: ({ sheet }) => sheet.atonement?.weeksLeft === 0,
    youRollOn: ({ input, memo }) => input.toTheEnd && memo.weeksRolled < MOST_WEEKS_IN_A_RUN,
  },
  initial: 'meditating',
  states: {
    meditating: {
      description: 'Roll Meditate.',
      meta: { ask: askMeditate },
      exit: ['learnSkills', 'noteMeditation'],
      on: { rolled: 'worshipping' },
    },
    worshipping: {
      description: 'Roll Worship.',
      meta: { ask: askWorship },
      on: { rolled: [{ guard: 'bothSucceeded', target: 'weekCounts' }, { target: 'weekIsLost' }] },
    },
    weekCounts: {
      description: 'If both succeed, the week counts.',
      entry: 'countWeek',
      always: [{ guard: 'noWeekIsLeft', target: 'atoned' }, { target: 'resting' }],
    },
    weekIsLost: { description: 'Otherwise it passes, and is lost.', entry: 'loseWeek', always: 'resting' },
    resting: {
      description: 'Go on to the next week, or stop for now.',
      always: [{ guard: 'youRollOn', target: 'meditating' }, { target: 'done' }],
    },
    atoned: {
      description: 'When the last week has counted, the check on Chaos is cleared.',
      type: 'final',
      entry: 'clearCheck',
    },
    done,
  },
});
