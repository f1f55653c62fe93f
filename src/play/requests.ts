import type { CharacterEvent } from '#engine/character.ts';
import type { Request, SharedEvent } from '#engine/shared-table.ts';
import type { LogEvent } from '#log/types.ts';
import { edit } from './edit.ts';
import type { Library } from './library.ts';

/** What other phones have sent for a character, and nobody has yet applied or declined. */
export function requestsFor(library: Library, character: string): Request[] {
  return [...library.tableOf(character).state.requests.values()].filter((request) => request.character === character);
}

/** A request's events, as far as they belong to the game. Anyone at the table can write one, so a person applies it. */
export function eventsOf(library: Library, { character, events }: Request): LogEvent[] {
  const model = library.modelOf(character);
  return events.flatMap((raw) => model.read(raw) ?? []).filter(({ type }) => !type.startsWith('character.'));
}

export function answerRequest(library: Library, request: Request, applied: boolean): Promise<string> {
  const taken: CharacterEvent = { type: 'character.request-taken', id: request.id, applied };
  const settled: SharedEvent = { type: 'table.request-settled', id: request.id };
  return edit(library, request.character, {
    title: 'From another phone',
    events: [taken, ...(applied ? eventsOf(library, request) : [])],
    elsewhere: [{ thread: library.tableOf(request.character).id, event: settled }],
  });
}
