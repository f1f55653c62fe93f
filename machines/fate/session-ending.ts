import type { Prompt } from '#engine/prompt.ts';
import { unreadHere } from '#engine/remote.ts';
import { endSession } from '#engine/table.ts';
import { listed } from '#engine/words.ts';
import { atTable } from '#engine/world.ts';
import { easeClock } from '#games/fate/corruption.ts';
import { type FateHappening, procedure } from '#games/fate/define.ts';
import type { SheetEvent } from '#games/fate/events.ts';
import type { FateSheet } from '#games/fate/state.ts';
import { type FateContext, memo } from './prompts/memo.ts';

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

export const sessionEnding = procedure({
  id: 'fate.session-ending',
  title: ({ table }) => `End of session ${table.session}`,
  refusal(world) {
    const missed = listed(unreadHere(world).map(([, name]) => name));
    const reason = `End it on the gamemaster’s phone. This one cannot clear a space or refresh fate points for ${missed}.`;
    return missed ? { reason } : undefined;
  },
  memo,
  actions: {
    noteAttendance: (_, { values }) => [{ remember: { present: values.list('present') } }],
    recordAttendance: (context) =>
      forEachPresent(context, () => [{ type: 'fate.session-attended', session: context.table.session }]),
    easeClocks: (context) => forEachPresent(context, (sheet) => easeClock(sheet, context.table)),
    refreshPoints: (context) => forEachPresent(context, refresh),
    endSession: ({ table }) => atTable(endSession(table)),
  },
  initial: 'takingAttendance',
  states: {
    takingAttendance: {
      description: 'Say who was there.',
      meta: { ask: askAttendance },
      exit: ['noteAttendance', 'recordAttendance'],
      on: { entered: 'easingClocks' },
    },
    easingClocks: {
      description: 'Each of them who made no mark clears a space.',
      entry: 'easeClocks',
      always: 'refreshing',
    },
    refreshing: {
      description: 'Fate points that are below refresh rise to it.',
      entry: 'refreshPoints',
      always: 'ended',
    },
    ended: { description: 'The next game session begins.', type: 'final', entry: 'endSession' },
  },
});
