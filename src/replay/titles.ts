import { gamemasterOf } from '#engine/gamemaster.ts';
import type { TableEvent } from '#engine/table.ts';
import type { Entry } from '#log/thread.ts';
import type { AnyThread, OpenThreads } from '#play/open-threads.ts';
import { type Line, sortOf } from '#play/outline.ts';
import { personBehind, sayNamed } from '#play/people.ts';
import { stepOf } from '#play/step.ts';
import { type Episode, episodeOf, firstOf, leftAtTable } from './episodes.ts';

const UNTITLED = { echo: 'At the table', passing: 'Time passes', branch: 'What if', beginning: 'The beginning' };

/** The thread whose run it is, if this phone holds that far back in it. */
export function ownerOf(library: OpenThreads, { commit: { run = '' } }: Entry): AnyThread | undefined {
  return library.threads.find(({ runs }) => runs.get(run)?.some(stepOf));
}

/** What everyone at the table knows a run as, from what it left on the table's thread. */
function publicTitle(library: OpenThreads, echo: Entry): string | undefined {
  const left = leftAtTable(library, echo).flatMap((entry) =>
    (entry.events as readonly TableEvent[]).map((event) => ({ event, entry })),
  );
  for (const { event, entry } of left) {
    if (event.type === 'table.roll-shown') return sayNamed(library, event.title, entry);
    if (event.type === 'table.session-began') return `End of session ${event.session - 1}`;
    if (event.type === 'table.date-set') return UNTITLED.passing;
    if (event.type === 'table.round-began') return 'End of the round';
  }
  return left.some(({ event }) => event.type === 'table.scene-began') ? 'End of the scene' : undefined;
}

/** Another character's run is not named by its own title, which may be a secret. */
function titleOfEcho(library: OpenThreads, echo: Entry): string {
  const [known, owner] = [publicTitle(library, echo), ownerOf(library, echo)];
  const { thread, run = '' } = echo.commit;
  if (known) return known;
  const person = !owner && personBehind(library, echo);
  if (person) return `From ${person}`;
  // Only its player and the gamemaster write on a character's thread.
  if (!owner)
    return library.characters.has(thread) ? `From the ${gamemasterOf(library.gameOf(thread))}` : 'At the table';
  if (library.characters.get(owner.id)?.state.isNotebook) return 'At the table';
  const { title = 'At the table', procedure } = stepOf(owner.runs.get(run)?.[0] as Entry) ?? {};
  const isOvert = library.gameOf(owner.id).procedures.some(({ id, isOvert }) => isOvert && id === procedure);
  return isOvert || library.tables.has(owner.id) ? title : `From ${owner.state.name}`;
}

export function titleOf(library: OpenThreads, episode: Episode): string {
  const first = firstOf(episode);
  const title = stepOf(first)?.title;
  if (title !== undefined || first.commit.run) return title ?? titleOfEcho(library, first);
  return UNTITLED[sortOf(first)];
}

/** The same for a line of a thread's outline, whose commit may not be open. */
export function titleOfLine(library: OpenThreads, id: string, [commit, , , title]: Line): string {
  const thread = library.thread(id);
  const entry = thread.entry(commit);
  if (entry) return titleOf(library, episodeOf(thread, entry));
  return typeof title === 'string' ? title : UNTITLED[title.sort];
}
