import * as v from 'valibot';
import type { CharacterEvent } from '#engine/character.ts';
import { answerAsk } from '#engine/remote.ts';
import type { TableEvent } from '#engine/table.ts';
import type { Happening } from '#engine/world.ts';
import { command } from './define.ts';
import { asksOf, happeningsIn, nameRequest, reportOn, requestsFor } from './requests.ts';

// What the phones at a shared table ask of one another.

export const skipCall = command({
  id: 'table.skip-call',
  input: v.object({ id: v.string() }),
  examples: (world) => asksOf(world).flatMap(({ id, isAwaited }) => (isAwaited ? [] : { id })),
  title: () => 'Call skipped',
  decide: (world) =>
    asksOf(world).flatMap(({ id, title }) =>
      id === world.input.id ? { atTable: { type: 'table.roll-answered', id, skipped: title } } : [],
    ),
});

export const answerRequest = command({
  id: 'character.answer-request',
  input: v.object({ id: v.string(), applied: v.boolean() }),
  examples: (world) =>
    requestsFor(world).flatMap(({ id }) => [
      { id, applied: true },
      { id, applied: false },
    ]),
  title(opening) {
    const request = requestsFor(opening).find(({ id }) => id === opening.input.id);
    return request ? nameRequest(opening.game, request) : 'From another phone';
  },
  decide(opening) {
    const { id, applied } = opening.input;
    const request = requestsFor(opening).find((each) => each.id === id);
    if (!request) return [];
    return [
      { type: 'character.request-taken', id, applied },
      ...((applied ? happeningsIn(opening, request) : []) as Happening<CharacterEvent, TableEvent>[]),
      request.ask !== undefined && answerAsk(request.ask, applied ? reportOn(opening, request) : undefined),
      opening.table.requests.has(id) && { atTable: { type: 'table.request-settled', id, applied } },
    ];
  },
});
