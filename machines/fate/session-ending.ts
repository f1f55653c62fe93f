import * as v from 'valibot';
import { companionsOf, nameFor } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import { integer } from '#engine/events.ts';
import type { Option } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { isShared } from '#engine/shared-table.ts';
import { endSession } from '#engine/table.ts';
import { listed } from '#engine/words.ts';
import { atTable, toOther } from '#engine/world.ts';
import { easeClock, isCleanIn } from '#games/fate/corruption.ts';
import { errand, procedure } from '#games/fate/define.ts';
import { UPSHOTS } from '#games/fate/phrases.ts';
import { type FateContext, memo } from './prompts/memo.ts';

export const attendance = errand({
  id: 'fate.attendance',
  input: v.object({ session: integer }),
  asking: {
    title: 'The game session is over',
    help: 'Your fate points refresh. If you marked no corruption, one space of your clock clears.',
    accept: 'Apply',
  },
  decide({ sheet, table, input: { session } }) {
    if (sheet.gone) return [];
    // A player may apply it after playing on, and is owed only what they were owed then.
    const then = sheet.before && sheet.before.session > session ? { ...sheet, ...sheet.before } : sheet;
    const [ended, owed] = [{ ...table, session }, sheet.refresh - then.fatePoints];
    return [
      { type: 'fate.session-attended', session, hasMarked: (then.clock > 0 && !isCleanIn(then, ended)) || undefined },
      ...(then.clock > 0 ? easeClock({ ...sheet, markedIn: then.markedIn }, ended) : []),
      // A set, not a gain: two phones that both end the session must not refresh twice.
      owed > 0 && { type: 'fate.points-set', from: sheet.fatePoints, to: sheet.fatePoints + owed },
    ];
  },
});

/** The names are only shown, so a sheet that this phone holds goes by its own. */
function partyOf(context: FateContext): Option[] {
  return [{ id: context.owner, name: context.sheet.name, sheet: context.sheet }, ...companionsOf(context)]
    .filter(({ sheet }) => !sheet?.gone && sheet?.role !== 'foe')
    .map(({ id, name, sheet }) => ({
      id,
      label: sheet?.name ?? name,
      detail: sheet && easeClock(sheet, context.table).length > 0 ? '(clears a space)' : undefined,
    }));
}

function askAttendance(context: FateContext): Prompt {
  const options = partyOf(context);
  const everyone = isShared(context.table) ? 'This ends it for the whole table. ' : '';
  return {
    kind: 'form',
    id: 'attendance',
    title: options.length > 1 ? 'Who was there?' : 'Is that all for tonight?',
    help: `${everyone}Fate points go back up to refresh. Anyone who marked no corruption this session clears one space of their clock.`,
    ruling: 'A mark still counts if the clock filled and cleared after it. Absent characters clear nothing.',
    fields: [
      {
        kind: 'many',
        key: 'present',
        label: 'Present',
        options,
        initial: options.map(({ id }) => id),
        advanced: options.length < 2,
      },
    ],
    submit: 'End the session',
  };
}

export const sessionEnding = procedure({
  id: 'fate.session-ending',
  sentAs: (title) => title,
  title: ({ table }) => `End of session ${table.session}`,
  memo,
  actions: {
    easeAndRefresh: ({ table: { session } }, { values }) =>
      values.list('present').flatMap((id) => toOther(id, [sent(attendance, { session })])),
    endSession(context, { values }) {
      const { table } = context;
      // This is kept on one player's thread, so it has the others only by the names that player may know.
      const present = values.list('present').map((id) => nameFor(context, context.owner, id));
      const detail = present.length > 0 ? UPSHOTS.present(listed(present)) : undefined;
      return [{ upshot: { text: UPSHOTS.sessionOver(table.session), detail } }, ...atTable(endSession(table))];
    },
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
