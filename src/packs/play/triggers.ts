import type { RollMade } from '#engine/prompt.ts';
import { FAVOURABLE } from '#engine/tone.ts';
import {
  daysPassed,
  type Handler,
  rollMade,
  roundMissed,
  type Span,
  scenesEnded,
  sessionsEnded,
  trigger,
} from '#engine/triggers.ts';
import { nameKey } from '#engine/words.ts';
import type { Happening } from '#engine/world.ts';
import { crosses } from '../format/check-loops.ts';
import { expressionOf, hasDice } from '../format/formula.ts';
import { LIMITS } from '../format/limits.ts';
import { rollKey, several, unitOf } from '../format/parts.ts';
import { amountOf, type Deed, type Trigger, type Unit } from '../format/schema.ts';
import { DAMAGE } from '../format/survey.ts';
import { type Armed, applies, armedAt, concerns } from './armed.ts';
import { titleOf } from './compile.ts';
import { leaveDue, start, USUAL_SEASON, WEEK } from './deeds.ts';
import { hostOf, on, type PackOpening, roundOver, wounded } from './host.ts';
import { EXPLODES } from './rolling.ts';
import type { RuleInput } from './rule.ts';
import type { Locals, TrackedEvent } from './tracked.ts';
import { isGamemasters, trackMoved } from './tracks.ts';

function fire(opening: PackOpening, armed: readonly Armed[], locals?: Locals, end?: string): Happening[] {
  // A rule of the table's is played through whichever character comes first, who must not be drawn in by that.
  const isBystander = opening.isUnattended && (opening.input as RuleInput).isTables;
  return armed
    .filter((each) => concerns(opening, each.trigger) && applies(opening, each, locals))
    .map(({ edition, key }) => {
      const owed = start(opening, edition, key, { locals, end });
      return isBystander && owed && 'otherwise' in owed ? owed.otherwise : owed;
    });
}

const leftDue = (opening: PackOpening, { edition, key }: Armed, input?: RuleInput): TrackedEvent =>
  leaveDue(opening, { title: titleOf(edition.pack, key), rule: { pack: edition.hash, key } }, input);

const leaveToTable = (opening: PackOpening, armed: Armed, end?: string): Happening => ({
  atTable: leftDue(opening, armed, { isTables: true, end }),
});

/** A level is a success even where that is bad news, as it is of a Chaos roll. */
function isSuccess({ id, tone }: RollMade['outcome']): boolean | undefined {
  if (['critical', 'special', 'success'].includes(id)) return true;
  if (['failure', 'fumble'].includes(id)) return false;
  return FAVOURABLE.includes(tone) || (tone === 'bad' || tone === 'dire' ? false : undefined);
}

function hasResult(outcome: RollMade['outcome'], wanted: string): boolean {
  if (wanted === 'success' || wanted === 'failure') return isSuccess(outcome) === (wanted === 'success');
  return wanted === outcome.id;
}

const onRoll = on(rollMade, (opening, { of, outcome }) => {
  const isMeant = ({ when, ...each }: Trigger): boolean =>
    when === 'roll' &&
    (!each.of || several(each.of).some((name) => of.map(rollKey).includes(rollKey(name)))) &&
    (!each.result || several(each.result).some((result) => hasResult(outcome, result)));
  return outcome.id === EXPLODES.id ? [] : fire(opening, armedAt(opening, isMeant));
});

const mayAsk = (deed: Deed): boolean => Boolean(deed.roll ?? deed.run) || hasDice(expressionOf(amountOf(deed)));

const onTrack = on(trackMoved, (opening, { track, from, to }) => {
  const armed = armedAt(
    opening,
    (each) => each.when === 'track' && nameKey(String(each.of)) === nameKey(track.name) && crosses(each, from, to),
  );
  const due = armed.filter((each) => applies(opening, each));
  // The gamemaster must see a threshold that a player's move has passed, so it is never played unattended.
  // Nor is one whose words would have no card to stand on.
  const waits = ({ trigger }: Armed): boolean =>
    opening.isUnattended || (trigger.do.some(({ say }) => say) && !trigger.do.some(mayAsk));
  if (isGamemasters(track))
    return due.map((each) => (waits(each) ? leftDue(opening, each) : start(opening, each.edition, each.key, {})));
  return track.isTables && opening.isUnattended ? due.map((each) => leaveToTable(opening, each)) : fire(opening, armed);
});

const onWound = on(wounded, (opening, { damage }) =>
  fire(
    opening,
    armedAt(opening, ({ when }) => when === 'wound'),
    { [DAMAGE]: damage },
  ),
);

interface End {
  readonly unit: Unit;
  /** The number of the round, scene, day or game session that then began. */
  readonly at: number;
}

/** Raised for each end in turn, so that a trigger's `if` sees what the one before did. */
const ended = trigger<End>('packs: ended');

const onEnd = on(ended, (opening, { unit, at }) => {
  const { sheet, table, tableId } = opening;
  const count = unit === 'week' || unit === 'season' ? 'day' : unit;
  const armed = armedAt(opening, (each) => unitOf(each) === unit).filter(({ edition }) => edition.since[count] < at);
  const [own, tables] = [
    armed.filter((each) => concerns(opening, each.trigger)),
    armed.filter((each) => each.trigger.for === 'table'),
  ];
  // Its claim lets only one phone count this end, however many hear of it.
  const mark: TrackedEvent = { type: 'pack.time-ended', of: `${tableId} ${unit}`, at };
  const isNew = ({ ends }: typeof sheet | typeof table): boolean => (ends.get(mark.of) ?? -Infinity) < at;
  const end = `${mark.of} ${at}`;
  const forTable = (each: Armed): Happening =>
    each.trigger.do.some(({ roll, run, who }) => !who && (roll ?? run))
      ? leaveToTable(opening, each, end)
      : start(opening, each.edition, each.key, { isTables: true, end });
  return [
    ...(tables.length > 0 && isNew(table)
      ? [{ atTable: mark }, ...tables.filter((each) => applies(opening, each)).map(forTable)]
      : []),
    ...(own.length > 0 && isNew(sheet) ? [mark, ...fire(opening, own, undefined, end)] : []),
  ];
});

/** Enough days for that many seasons. */
const LONGEST_LEAP = LIMITS.ends * USUAL_SEASON;

function endsIn(
  opening: PackOpening,
  { from, to }: Span,
  units: Partial<Record<Unit, (at: number) => boolean>>,
): Happening[] {
  const watched = (Object.keys(units) as Unit[]).filter(
    (unit) => armedAt(opening, (each) => unitOf(each) === unit).length > 0,
  );
  const counts =
    watched.length === 0
      ? []
      : Array.from({ length: Math.min(to - from, LONGEST_LEAP) }, (_, place) => from + place + 1);
  return watched
    .flatMap((unit) =>
      counts
        .filter((at) => units[unit]?.(at))
        .slice(0, LIMITS.ends)
        .map((at) => ({ unit, at })),
    )
    .sort((a, b) => a.at - b.at)
    .map(ended.raise);
}

const onDays = on(daysPassed, (opening, span) => {
  const every = (days: number) => (day: number) => (day - opening.game.calendar.firstDay) % days === 0;
  return endsIn(opening, span, {
    day: every(1),
    week: every(WEEK),
    season: hostOf(opening.game).season?.beginsOn ?? every(USUAL_SEASON),
  });
});

export const handlers: readonly Handler[] = [
  onRoll,
  onTrack,
  onWound,
  onEnd,
  onDays,
  on(scenesEnded, (opening, span) => endsIn(opening, span, { scene: () => true })),
  on(sessionsEnded, (opening, span) => endsIn(opening, span, { session: () => true })),
  on(roundMissed, (_, { next }) => [ended.raise({ unit: 'round', at: next })]),
  on(roundOver, ({ table }) => [ended.raise({ unit: 'round', at: table.round + 1 })]),
];
