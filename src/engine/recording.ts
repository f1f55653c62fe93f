import type { LogEvent } from '#log/types.ts';
import { withEntry } from './collections.ts';
import { pending, type Sent } from './errand.ts';
import { responsesTo, sheetChanged } from './triggers.ts';
import { type Context, type Happening, type Raised, worldOf } from './world.ts';

const noting = (context: Context, thread: string, event: LogEvent): Context => ({
  ...context,
  recorded: [...context.recorded, { thread, event }],
});

function raise(context: Context, subject: string, { trigger, cause }: Raised): Context {
  const seen = worldOf(context, subject);
  return seen ? recordAll(context, responsesTo(trigger, seen, cause), subject) : context;
}

/** Without their sheet it becomes a request, unless they have left the table while the run was parked. */
const requesting = (context: Context, subject: string, event: LogEvent): Context =>
  context.table.players.has(subject) ? noting(context, subject, event) : context;

function runErrand(context: Context, subject: string, sent: Sent): Context {
  const seen = worldOf(context, subject);
  return seen
    ? recordAll(context, sent.errand.decide({ ...seen, input: sent.input }), subject)
    : requesting(context, subject, pending(sent));
}

function recordOnSheet(context: Context, subject: string, event: LogEvent): Context {
  const isOwn = subject === context.owner;
  const before = isOwn ? context.sheet : context.others.get(subject);
  if (!before) return requesting(context, subject, event);
  const sheet = context.game.character.evolve(before, event);
  const changed = isOwn ? { sheet } : { others: withEntry(context.others, subject, sheet) };
  return raise({ ...noting(context, subject, event), ...changed }, subject, sheetChanged.raise({ event, before }));
}

function record(context: Context, happening: Happening | Sent, subject: string): Context {
  if (!happening) return context;
  if ('type' in happening) return recordOnSheet(context, subject, happening);
  if ('other' in happening) return record(context, happening.event, happening.other);
  if ('trigger' in happening) return raise(context, subject, happening);
  if ('errand' in happening) return runErrand(context, subject, happening);
  if ('verdict' in happening) return { ...context, ...happening };
  if ('atTable' in happening)
    return {
      ...noting(context, context.tableId, happening.atTable),
      table: context.game.table.evolve(context.table, happening.atTable),
    };
  // Another's run would be their own to play. What they owe is on their sheet, and so it is due.
  return subject === context.owner ? { ...context, followUps: [...context.followUps, happening.followUp] } : context;
}

/** Folds some happenings into a run's world with the game's own models, along with all that they trigger. */
export function recordAll(context: Context, happenings: readonly Happening[], subject = context.owner): Context {
  return happenings.reduce((now: Context, happening) => record(now, happening, subject), context);
}
