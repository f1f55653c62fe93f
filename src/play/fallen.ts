import type { Library } from './library.ts';

/** A sentence for each character on this phone whose story a run has ended. */
export function fallenIn(library: Library, run: string): string[] {
  return [...library.characters.values()].flatMap((thread) => {
    const entries = thread.runs.get(run)?.filter((entry) => !thread.struck(entry)) ?? [];
    const [first, last] = [entries[0], entries.at(-1)];
    if (!first || !last) return [];
    const [{ identity, character }, table] = [library.gameOf(thread.id), library.tableOf(thread.id).state];
    if (!identity?.endOf(thread.state, table) || identity.endOf(thread.stateBefore(first), table)) return [];
    const end = identity.endOf(thread.eventsOf(last).reduce(character.evolve, thread.stateBefore(last)), table);
    return end ? `${thread.state.name} ${end}` : [];
  });
}
