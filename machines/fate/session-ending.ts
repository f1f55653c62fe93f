import * as v from 'valibot';
import type { Prompt } from '#engine/prompt.ts';
import { unreadHere } from '#engine/remote.ts';
import { endSession } from '#engine/table.ts';
import { listed } from '#engine/words.ts';
import { easeClock } from '#games/fate/corruption.ts';
import type { SheetEvent } from '#games/fate/events.ts';
import type { FateSheet } from '#games/fate/state.ts';
import { type FateContext, type FateHappening, type FateProcedure, fateOpening, fateSetup } from './setup.ts';

function company({ owner, sheet, others }: FateContext): [string, FateSheet][] {
  return [...new Map([[owner, sheet], ...others])].filter(([, { gone }]) => !gone);
}

function askAttendance(context: FateContext): Prompt {
  const options = company(context).map(([id, sheet]) => ({
    id,
    label: sheet.name,
    detail: easeClock(sheet, context.table).length > 0 ? 'clears a space' : undefined,
  }));
  return {
    kind: 'form',
    id: 'attendance',
    title: 'Who was there?',
    help: 'Each who made no mark clears a space. Fate points below refresh rise to it.',
    ruling: 'A mark counts even if the clock has been cleared since. The absent clear nothing.',
    fields: [{ kind: 'many', key: 'present', label: 'Present', options, initial: options.map(({ id }) => id) }],
    submit: 'End the session',
  };
}

function forEachPresent(context: FateContext, eventsOf: (sheet: FateSheet) => SheetEvent[]): FateHappening[] {
  return company(context)
    .filter(([id]) => context.memo.present.includes(id))
    .flatMap(([id, sheet]) => eventsOf(sheet).map((event) => (id === context.owner ? event : { other: id, event })));
}

// A set, not a gain: two phones that both end the session must not refresh twice.
function refresh({ fatePoints, refresh }: FateSheet): SheetEvent[] {
  return fatePoints < refresh ? [{ type: 'fate.points-set', from: fatePoints, to: refresh }] : [];
}

const machine = fateSetup<object>().createMachine({
  id: 'fate.session-ending',
  context: fateOpening,
  initial: 'takingAttendance',
  states: {
    takingAttendance: {
      meta: { ask: askAttendance },
      exit: { type: 'remember', params: ({ event }) => ({ present: event.values.list('present') }) },
      on: { entered: 'easingClocks' },
    },
    easingClocks: {
      entry: {
        type: 'record',
        params: ({ context }) => forEachPresent(context, (sheet) => easeClock(sheet, context.table)),
      },
      always: 'refreshing',
    },
    refreshing: {
      entry: { type: 'record', params: ({ context }) => forEachPresent(context, refresh) },
      always: 'ended',
    },
    ended: {
      type: 'final',
      entry: { type: 'record', params: ({ context }) => endSession(context.table).map((atTable) => ({ atTable })) },
    },
  },
});

export const sessionEnding: FateProcedure<object> = {
  machine,
  input: v.object({}),
  title: ({ table }) => `End of session ${table.session}`,
  refusal(world) {
    const missed = listed(unreadHere(world).map(([, name]) => name));
    const reason = `End it on the gamemaster’s phone. This one cannot clear a space or refresh fate points for ${missed}.`;
    return missed ? { reason } : undefined;
  },
};
