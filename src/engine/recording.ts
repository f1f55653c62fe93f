import type { LogEvent } from '#log/types.ts';
import { withEntry } from './collections.ts';
import { isAfar } from './companions.ts';
import { begin, isFinished, isRunaway } from './drive.ts';
import { pending, type Sent } from './errand.ts';
import { fightIn } from './fight.ts';
import { PASSINGS, responsesTo, sheetChanged } from './triggers.ts';
import type { Birth, Owed } from './world.ts';
import { type Context, evolved, type Happening, type Raised, worldOf } from './world.ts';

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
  context.table.players.has(subject) || isAfar(context, subject) ? noting(context, subject, event) : context;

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

function recordAtTable(context: Context, event: LogEvent): Context {
  const table = context.game.table.evolve(context.table, event);
  const fight = table.fight === context.table.fight ? context.fight : table.fight && context.game.fight?.initial;
  const after = { ...noting(context, context.tableId, event), table, fight };
  const moved = PASSINGS.find(({ unit }) => table[unit] > context.table[unit]);
  const passed = moved?.passed.raise({ from: context.table[moved.unit], to: table[moved.unit] });
  const seated = [...(context.sheet ? [context.owner] : []), ...context.others.keys()];
  return passed ? seated.reduce((now, id) => raise(now, id, passed), after as Context) : after;
}

function recordInFight(context: Context, event: LogEvent): Context {
  const [thread, { game, fight }] = [fightIn(context), context];
  return thread && fight ? { ...noting(context, thread, event), fight: game.fight?.evolve(fight, event) } : context;
}

function recordBirth(context: Context, { born, name, events }: Birth): Context {
  const first = [
    { type: 'character.created', name, game: context.table.game, table: context.tableId },
    ...events,
    { type: 'character.prepared' },
  ];
  const others = withEntry(context.others, born, evolved(context, context.game.character.initial, first));
  const recorded = [...context.recorded, ...first.map((event) => ({ thread: born, event, isBirth: true }))];
  return recordOnSheet({ ...context, others, recorded }, born, { type: 'character.entered' });
}

function playUnattended(context: Context, subject: string, { followUp, otherwise, isPublic }: Owed): Context {
  const seen = context.isUnattended ? undefined : worldOf(context, subject);
  const played = seen && begin(followUp.procedure, { ...seen, input: followUp.input, isUnattended: true });
  if (!played) return record(context, otherwise, subject);
  const { sheet, table, others, fight, moves } = played.opening;
  const staysPrivate = isPublic || played.recorded.every(({ thread }) => thread === subject);
  if (!isFinished(played) || isRunaway(played) || !staysPrivate)
    return record({ ...context, moves }, otherwise, subject);
  const sheets = withEntry(others, subject, sheet);
  return {
    ...context,
    sheet: sheets.get(context.owner) ?? context.sheet,
    others: new Map([...context.others].map(([id, was]) => [id, sheets.get(id) ?? was])),
    table,
    fight,
    moves,
    recorded: [...context.recorded, ...played.recorded],
  };
}

function record(context: Context, happening: Happening | Sent, subject: string): Context {
  if (!happening) return context;
  if ('type' in happening) return recordOnSheet(context, subject, happening);
  if ('other' in happening) return record(context, happening.event, happening.other);
  if ('trigger' in happening) return raise(context, subject, happening);
  if ('errand' in happening) return runErrand(context, subject, happening);
  if ('verdict' in happening) return { ...context, ...happening };
  if ('upshot' in happening) return subject === context.owner ? { ...context, ...happening } : context;
  if ('atTable' in happening) return recordAtTable(context, happening.atTable);
  if ('inFight' in happening) return recordInFight(context, happening.inFight);
  if ('born' in happening) return recordBirth(context, happening);
  if ('otherwise' in happening && subject !== context.owner) return playUnattended(context, subject, happening);
  // Another's run would be their own to play. What they owe is on their sheet, and so it is due.
  return subject === context.owner ? { ...context, followUps: [...context.followUps, happening.followUp] } : context;
}

/** Folds some happenings into a run's world with the game's own models, along with all that they trigger. */
export function recordAll(context: Context, happenings: readonly Happening[], subject = context.owner): Context {
  return happenings.reduce((now: Context, happening) => record(now, happening, subject), context);
}
