import * as v from 'valibot';
import type { CharacterEvent } from '#engine/character.ts';
import type { Call, Game } from '#engine/game.ts';
import { findProcedure } from '#engine/game.ts';
import type { Ask, ChangeRequest } from '#engine/shared-table.ts';
import type { FollowUp, World } from '#engine/world.ts';
import type { LogEvent } from '#log/types.ts';
import { command, tableCommand } from './define.ts';

// What the phones at a shared table ask of one another.

export const callForRoll = tableCommand({
  id: 'table.call-for-roll',
  title: () => 'Call for a roll',
  form: ({ game, table, others }) => ({
    help: 'It shows as due on their phones. You can also open a character here, and roll for it.',
    fields: [
      {
        kind: 'one',
        key: 'call',
        label: 'Roll',
        options: game.calls.map(({ title }, index) => ({ id: String(index), label: title })),
      },
      {
        kind: 'many',
        key: 'who',
        label: 'From',
        options: [...others].map(([id, { name }]) => ({ id, label: name })),
        initial: [...others.keys()].filter((id) => table.players.has(id)),
      },
    ],
    submit: 'Call',
  }),
  decide({ game, run }, values) {
    const { title, procedure, input } = game.calls[Number(values.text('call'))] as Call;
    return values.list('who').map((character, index) => ({
      type: 'table.roll-asked',
      ask: { id: `${run} ${index}`, character, title, procedure: procedure.id, input },
    }));
  },
});

export const skipCall = tableCommand({
  id: 'table.skip-call',
  input: v.object({ id: v.string() }),
  examples: ({ table }) => [...table.asks.values()].filter(({ isAwaited }) => !isAwaited).map(({ id }) => ({ id })),
  title: () => 'Call declined',
  decide: ({ table, input: { id } }) => (table.asks.has(id) ? [{ type: 'table.roll-answered', id }] : []),
});

export function asksOf({ owner, table }: World): Ask[] {
  return [...table.asks.values()].filter(({ character }) => character === owner);
}

/** Anyone at the table can write an ask, so it may start only what the game offers for that. */
export function askedFor(game: Game, { procedure, input }: Ask): FollowUp | undefined {
  const found = findProcedure(game, procedure, input);
  return found?.procedure.answersAnAsk || game.calls.some((call) => call.procedure === found?.procedure)
    ? found
    : undefined;
}

/** What other phones have sent for a character, and nobody has yet applied or declined. */
export function requestsFor({ owner, table }: World): ChangeRequest[] {
  return [...table.requests.values()].filter(({ character }) => character === owner);
}

/** A request's events, as far as they belong to the game. Anyone at the table can write one, so a person applies it. */
export function eventsIn({ character }: Game, { events }: ChangeRequest): LogEvent[] {
  return events.flatMap((raw) => character.read(raw) ?? []).filter(({ type }) => !type.startsWith('character.'));
}

export const answerRequest = command({
  id: 'character.answer-request',
  input: v.object({ id: v.string(), applied: v.boolean() }),
  examples: (world) =>
    requestsFor(world).flatMap(({ id }) => [
      { id, applied: true },
      { id, applied: false },
    ]),
  title: () => 'From another phone',
  decide({ game, table, input: { id, applied } }) {
    const request = table.requests.get(id);
    if (!request) return [];
    const events = (applied ? eventsIn(game, request) : []) as CharacterEvent[];
    return [
      { type: 'character.request-taken', id, applied },
      ...events,
      { atTable: { type: 'table.request-settled', id } },
    ];
  },
});
