import * as v from 'valibot';
import { companionsOf } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import { integer } from '#engine/events.ts';
import { type Happening, toOther } from '#engine/world.ts';
import { needsSheet, readDelay, ruleStartedBy, trackIn } from '../format/parts.ts';
import { type Deed, deedSchema } from '../format/schema.ts';
import { ruleIn, titleOf } from './compile.ts';
import { errand, hostOf, type PackOpening } from './host.ts';
import { type Edition, editionAt } from './loaded.ts';
import type { Now, RuleInput } from './rule.ts';
import { filledIn, localIn, sheetName } from './scope.ts';
import type { Due, TrackedEvent } from './tracked.ts';
import { moveTrack, standingOf } from './tracks.ts';

export const WEEK = 7;
export const USUAL_SEASON = 13 * WEEK;

export const said = (text: string): TrackedEvent => ({ type: 'pack.said', text });

export function dueFrom({ game, table }: PackOpening, after?: string): Due['from'] {
  const delay = readDelay(after);
  if (!delay) return undefined;
  const { count, unit } = delay;
  if (unit === 'scene' || unit === 'session') return { unit, at: table[unit] + count };
  return {
    unit: 'day',
    at: table.day + count * { day: 1, week: WEEK, season: hostOf(game).season?.days ?? USUAL_SEASON }[unit],
  };
}

/**
 * The count tells apart what one run leaves at several moments, and the rule's key what it leaves at one. What an end of
 * time leaves is named for that, so it stays settled whichever phone's count of the end comes to stand.
 */
export function leaveDue(
  { run, input, sheet, table }: PackOpening,
  due: Omit<Due, 'id'>,
  { isTables, end }: RuleInput = {},
): TrackedEvent {
  const moment = end ?? `${(input as RuleInput).end ?? run} ${(isTables ? table : sheet).duesLeft}`;
  const id = [moment, due.rule?.pack.slice(0, 8), due.rule?.key].filter((part) => part !== undefined).join(' ');
  return { type: 'pack.due-left', due: { id, ...due } };
}

/** Plays one of a pack's rules, or leaves it due if that has to wait for the character's player. */
export function start(opening: PackOpening, edition: Edition, key: string, input: RuleInput): Happening {
  const rule = { pack: edition.hash, key, locals: input.locals };
  const left = leaveDue(opening, { title: titleOf(edition.pack, key), rule }, input);
  const procedure = ruleIn(edition, key, hostOf(opening.game));
  return procedure
    ? { followUp: { procedure, input }, otherwise: input.isTables ? { atTable: left } : left, isPublic: input.isTables }
    : false;
}

function changeNumber(opening: PackOpening, { pack }: Edition, deed: Deed, amount: number): readonly Happening[] {
  const [given, how] = [deed.change ?? deed.set ?? '', deed.change ? 'change' : 'set'] as const;
  const to = (from: number): number => (deed.change ? from + amount : amount);
  const [track, name = given] = [trackIn(pack, given), sheetName(opening, pack, given)];
  if (track) return moveTrack(opening, track, to(standingOf(opening, track)), how);
  const what = deed.change ? `${amount < 0 ? 'falls' : 'rises'} by ${Math.abs(amount)}` : `is now ${amount}`;
  const title = `${name} ${what}, but is not on the sheet.`.replace(/-(?=\d)/, '−');
  const change = deed.change ? { name, by: amount } : undefined;
  return hostOf(opening.game).change(opening, name, to) ?? [leaveDue(opening, { title, change })];
}

/** A step whose amount and words are settled, as it falls on one character. */
function fall(
  opening: PackOpening,
  edition: Edition,
  deed: Deed,
  amount: number,
  locals?: RuleInput['locals'],
): readonly Happening[] {
  const { pack, hash } = edition;
  const key = ruleStartedBy(pack, deed);
  const placed = (event: TrackedEvent): Happening => (deed.who === 'table' ? { atTable: event } : event);
  if (deed.change ?? deed.set) return changeNumber(opening, edition, deed, amount);
  if (deed.say) return [said(deed.say), deed.who === 'table' && placed(said(deed.say))];
  if (deed.due) {
    const rule = key ? { pack: hash, key, locals: deed.who === 'table' ? undefined : locals } : undefined;
    return [
      placed(
        leaveDue(
          opening,
          { title: deed.due, rule, from: dueFrom(opening, deed.after) },
          { isTables: deed.who === 'table' },
        ),
      ),
    ];
  }
  if (deed.effect) {
    const { scene, day } = opening.table;
    const on = deed.on && (sheetName(opening, pack, deed.on) ?? deed.on);
    const condition = { name: deed.effect, on, add: on ? amount : undefined, lasts: deed.lasts ?? 'scene', scene, day };
    const own = trackIn(pack, on) ? undefined : hostOf(opening.game).affect?.(opening, condition);
    const began: TrackedEvent = { type: 'pack.condition-began', condition };
    return own ?? [began];
  }
  return [key !== undefined && start(opening, edition, key, { locals, plus: amount || undefined })];
}

export const reaching = errand({
  id: 'pack.reaching',
  input: v.object({ pack: v.string(), deed: deedSchema, amount: integer, isPublic: v.optional(v.boolean()) }),
  asking: { title: 'One of the table’s own rules', help: '', accept: 'Apply' },
  // Its amount or its words may have come from the sender's sheet.
  isSecret: ({ isPublic }) => !isPublic,
  decide(opening) {
    const { pack, deed, amount } = opening.input;
    const edition = editionAt(opening, pack);
    return edition ? fall(opening, edition, deed, amount) : [];
  },
});

function reached(now: Now, who: string): string[] {
  const party = companionsOf(now)
    .filter(({ id, sheet }) => (sheet ? sheet.role === 'party' : now.table.players.has(id)))
    .map(({ id }) => id);
  if (who === 'others') return party;
  if (who === 'everyone') return now.sheet.role === 'party' && !now.sheet.isNotebook ? [now.owner, ...party] : party;
  return [String(localIn(now.memo.locals, who) ?? '')].filter(Boolean);
}

/** Whom a step falls on when it does not say, if not whoever plays it. The gamemaster's notebook has no sheet of its own. */
function usualWho({ input, sheet }: Now, { pack }: Edition, deed: Deed): string | undefined {
  if (input.isTables && (deed.say ?? deed.due)) return 'table';
  return sheet.isNotebook && needsSheet(pack, deed) ? 'everyone' : undefined;
}

export function perform(now: Now, edition: Edition, written: Deed, amount: number): readonly Happening[] {
  const { locals } = now.memo;
  const fill = (text?: string): string | undefined => text && filledIn(now, edition.pack, locals, text);
  const deed = { ...written, say: fill(written.say), due: fill(written.due) };
  const who = deed.who?.toLowerCase() ?? usualWho(now, edition, deed);
  if (!who || who === 'table') return fall(now, edition, { ...deed, who }, amount, locals);
  const input = { pack: edition.hash, deed, amount, isPublic: now.input.isTables };
  return reached(now, who).flatMap((id) => toOther(id, [sent(reaching, input)]));
}
