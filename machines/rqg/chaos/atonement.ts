import { firmly } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { type ChaosContext, procedure } from '#games/rqg/chaos/define.ts';
import { atonedAhead } from '#games/rqg/chaos/due.ts';
import { UPSHOTS } from '#games/rqg/chaos/phrases.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { approachFields, approachLearned, approachOf, outlookOf, tellOutlook } from './prompts/approach.ts';

const MEAN_OF_2D6 = 7;

function askLength(context: ChaosContext): Prompt {
  return {
    kind: 'roll',
    id: 'weeks',
    title: 'How many weeks?',
    help: 'A week counts only if Meditate and Worship both succeed. No experience is rolled until it is over.',
    fields: approachFields(context),
    roll: (values) => ({ dice: [6, 6], notes: tellOutlook(context, outlookOf(context, values), MEAN_OF_2D6) }),
  };
}

/** The vow. The weeks outlast any scene, so each is a run of its own: see `atonementWeek`. */
export const atonement = procedure({
  id: 'chaos.atonement',
  title: () => 'Atonement',
  refusal({ sheet }) {
    if (sheet.atonement) return firmly('An atonement is already under way.');
    return sheet.checks.has(CHAOS) ? undefined : { reason: 'Atonement clears a check on Chaos, and there is none.' };
  },
  actions: {
    learnSkills: (context, { values }) => approachLearned(context, values),
    beginAtonement: (context, { total, values }) => [
      {
        type: 'chaos.atonement-began',
        atonement: context.sheet.atonements + 1,
        weeks: Math.max(1, total),
        day: atonedAhead(context.sheet, context.table) ?? context.table.day,
        approach: approachOf(context, values),
      },
      { upshot: { text: UPSHOTS.weeks(Math.max(1, total)), isWhole: true } },
    ],
  },
  initial: 'rollingWeeks',
  states: {
    rollingWeeks: {
      description: 'Roll 2D6 for the weeks that must count.',
      meta: { ask: askLength },
      exit: 'learnSkills',
      on: { rolled: 'atoning' },
    },
    atoning: {
      description: 'Then roll Meditate and Worship each week, from Due. A week counts when both succeed.',
      type: 'final',
      entry: 'beginAtonement',
    },
  },
});
