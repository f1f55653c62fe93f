import * as v from 'valibot';
import { companionsOf } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import { integer } from '#engine/events.ts';
import type { Prompt } from '#engine/prompt.ts';
import { endSession } from '#engine/table.ts';
import { atTable, toOther } from '#engine/world.ts';
import { easeClock } from '#games/fate/corruption.ts';
import { errand, procedure } from '#games/fate/define.ts';
import { type FateContext, memo } from './prompts/memo.ts';

export const attendance = errand({
  id: 'fate.attendance',
  input: v.object({ session: integer }),
  asking: {
    title: 'The game session is over',
    help: 'Your fate points refresh. If you marked no corruption, one space of your clock clears.',
    accept: 'Apply',
  },
  decide: ({ sheet, table, input: { session } }) =>
    sheet.gone
      ? []
      : [
          { type: 'fate.session-attended', session },
          ...easeClock(sheet, { ...table, session }),
          // A set, not a gain: two phones that both end the session must not refresh twice.
          sheet.fatePoints < sheet.refresh && { type: 'fate.points-set', from: sheet.fatePoints, to: sheet.refresh },
        ],
});

function askAttendance(context: FateContext): Prompt {
  const options = [{ id: context.owner, name: context.sheet.name, sheet: context.sheet }, ...companionsOf(context)]
    .filter(({ sheet }) => !sheet?.gone)
    .map(({ id, name, sheet }) => ({
      id,
      label: name,
      detail: sheet && easeClock(sheet, context.table).length > 0 ? 'clears a space' : undefined,
    }));
  return {
    kind: 'form',
    id: 'attendance',
    title: 'Who was there?',
    help: 'Fate points go back up to refresh. Anyone who marked no corruption this session clears one space of their clock.',
    ruling: 'A mark still counts if the clock filled and cleared after it. Absent characters clear nothing.',
    fields: [{ kind: 'many', key: 'present', label: 'Present', options, initial: options.map(({ id }) => id) }],
    submit: 'End the session',
  };
}

export const sessionEnding = procedure({
  id: 'fate.session-ending',
  title: ({ table }) => `End of session ${table.session}`,
  memo,
  actions: {
    easeAndRefresh: ({ table: { session } }, { values }) =>
      values.list('present').flatMap((id) => toOther(id, [sent(attendance, { session })])),
    endSession: ({ table }) => atTable(endSession(table)),
  },
  initial: 'takingAttendance',
  states: {
    takingAttendance: {
      description: 'Say who was there.',
      meta: { ask: askAttendance },
      on: { entered: 'resting' },
    },
    resting: {
      description:
        'Their fate points go back up to refresh, and those who marked no corruption clear one space of their clock.',
      entry: 'easeAndRefresh',
      always: 'ended',
    },
    ended: { description: 'The next game session begins.', type: 'final', entry: 'endSession' },
  },
});
