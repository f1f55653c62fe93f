import * as v from 'valibot';
import type { Sent } from '#engine/errand.ts';
import type { Game } from '#engine/game.ts';
import { findProcedure } from '#engine/game.ts';
import { recordAll } from '#engine/recording.ts';
import { AGREED } from '#engine/remote.ts';
import type { Ask, ChangeRequest, Throw } from '#engine/shared-table.ts';
import type { Table } from '#engine/table.ts';
import type { FollowUp, Happening, Opening, World } from '#engine/world.ts';
import { toOther } from '#engine/world.ts';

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

/** What applying it would do to this sheet, in sentences. */
export function foretell(world: World, request: ChangeRequest): string[] {
  const context = { ...world, run: request.id, input: {}, memo: undefined, recorded: [], followUps: [] };
  return recordAll(context, happeningsIn(world, request))
    .recorded.filter(({ thread }) => thread === world.owner)
    .map(({ event }) => world.game.character.tell(event))
    .filter(Boolean);
}
