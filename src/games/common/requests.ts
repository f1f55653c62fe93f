import * as v from 'valibot';
import type { Character } from '#engine/character.ts';
import type { Sent } from '#engine/errand.ts';
import { type Change, changesBetween } from '#engine/figures.ts';
import type { Game } from '#engine/game.ts';
import { findProcedure } from '#engine/game.ts';
import { say } from '#engine/message.ts';
import { recordAll } from '#engine/recording.ts';
import { AGREED } from '#engine/remote.ts';
import { type Ask, type ChangeRequest, PEOPLE, type Throw } from '#engine/shared-table.ts';
import type { Table } from '#engine/table.ts';
import { capitalised } from '#engine/words.ts';
import type { FollowUp, Happening, Opening, World } from '#engine/world.ts';
import { evolved, toOther } from '#engine/world.ts';
import type { LogEvent } from '#log/types.ts';

// What other phones have left for a character. Anyone at the table can write these, so a person agrees to each.

export interface Incoming extends ChangeRequest {
  /** The ask of a run that waits for its report. */
  readonly ask?: string;
}

const addressedTo = <Item extends { character: string }>({ owner }: World, items: ReadonlyMap<string, Item>): Item[] =>
  [...items.values()].filter(({ character }) => character === owner);

const isErrand = ({ errands }: Game, { procedure }: Ask): boolean => errands.some(({ id }) => id === procedure);

/** The rolls that a character has been asked for. */
export function asksOf(world: World): Ask[] {
  return addressedTo(world, world.table.asks).filter((ask) => !isErrand(world.game, ask));
}

/** An ask may start only what the game offers for that. */
export function askedFor(game: Game, { procedure, input }: Ask, table?: Table): FollowUp | undefined {
  const rule = table && game.ruleAt?.(table, procedure);
  if (rule) return rule.answersAnAsk ? { procedure: rule, input: {} } : undefined;
  const found = findProcedure(game, procedure, input);
  return found && (found.procedure.answersAnAsk || game.calls.some((call) => call.procedure === found.procedure))
    ? found
    : undefined;
}

/** What nobody has yet applied or declined. */
export function requestsFor(world: World): Incoming[] {
  const { game, sheet, table } = world;
  const awaited = addressedTo(world, table.asks)
    .filter((ask) => isErrand(game, ask))
    .map(({ id, key = id, character, from, procedure, input }) => {
      return { id: key, ask: id, character, from, events: [], errands: [{ id: procedure, input }] };
    });
  return [...addressedTo(world, table.requests), ...addressedTo(world, sheet.delivered), ...awaited].filter(
    ({ id }) => !sheet.answered.has(id),
  );
}

/** Those of a request's errands that the game has, with their input checked. */
export function errandsIn(game: Game, { errands = [] }: ChangeRequest): Sent[] {
  return errands.flatMap(({ id, input }) => {
    const errand = game.errands.find((each) => each.id === id);
    const parsed = errand && v.safeParse(errand.input, input);
    return errand && parsed?.success ? { errand, input: parsed.output } : [];
  });
}

/** What applying a request does, as far as it belongs to the game. */
export function happeningsIn({ game, owner }: World, request: ChangeRequest): Happening[] {
  const events = request.events.flatMap((raw) => game.character.read(raw) ?? []);
  return [...events.filter(({ type }) => !type.startsWith('character.')), ...toOther(owner, errandsIn(game, request))];
}

export function reportOn(opening: Opening, request: ChangeRequest): Partial<Throw> | undefined {
  const [sent] = errandsIn(opening.game, request);
  return sent && { outcome: AGREED, ...sent.errand.report?.({ ...opening, input: sent.input }) };
}

/** "Heal 2, from Oriane". Where the rule is not known, it is what its errand asks. */
export function nameRequest(game: Game, request: ChangeRequest, from = say(request.from ?? PEOPLE.unknown)): string {
  const what = request.rule ?? errandsIn(game, request)[0]?.errand.asking?.title ?? 'A change';
  return `${capitalised(what)}, from ${typeof request.from === 'string' ? from : from.toLowerCase()}`;
}

function eventsOn(world: World, request: ChangeRequest): LogEvent[] {
  const context = { ...world, run: request.id, input: {}, memo: undefined, recorded: [], followUps: [] };
  const { recorded } = recordAll(context, happeningsIn(world, request));
  return recorded.flatMap(({ thread, event }) => (thread === world.owner ? event : []));
}

/** More than these are better told by the sentences of the events. */
const MOST_FORESEEN = 4;

function tellChange({ name, from, to }: Change): string {
  if (typeof from === 'number' && typeof to === 'number')
    return `${name} will go from ${from} to ${to}.`.replace(/ -(?=\d)/g, ' −');
  return `${name} will be${typeof to === 'string' ? `: ${to}` : ` ${to ?? 'cleared'}`}.`;
}

/** What applying it will do to this sheet. Events are told in the past tense, so what no figure shows is quoted. */
export function foretell(world: World, request: ChangeRequest): string[] {
  const { figures, character } = world.game;
  const events = eventsOn(world, request);
  const after = (count: number): Character => evolved(world, world.sheet, events.slice(0, count));
  const all = changesBetween(figures, world.sheet, after(events.length));
  const changes = all.length > MOST_FORESEEN ? [] : all;
  const rest = events
    .filter((_, place) => changes.length === 0 || changesBetween(figures, after(place), after(place + 1)).length === 0)
    .map((event) => character.tell(event))
    .filter((sentence) => sentence && !changes.some(({ name }) => sentence.startsWith(name)))
    .filter((sentence) => changes.length === 0 || sentence !== `${request.rule}.`);
  const quoted = `${changes.length > 0 ? 'Also' : 'If you agree'}: “${rest.join(' ')}”`;
  return [...changes.map(tellChange), ...(rest.length > 0 ? [quoted] : [])];
}
