import { strayEchoes } from './echoes.ts';
import type { Library } from './library.ts';
import { AWAY } from './people.ts';
import { stepOf } from './step.ts';
import { retractionsOf } from './undo.ts';

/** What someone did to their own copy of a table, while they had no seat, must not move the real one when they return. */
export async function undoTimeAway(library: Library, table: string): Promise<void> {
  const ids = [table, ...library.fightsAt(table)];
  await library.loadPast(ids);
  const away = ids
    .flatMap((id) => library.find(id) ?? [])
    .flatMap((thread) => thread.entries.filter((entry) => !thread.struck(entry)))
    .filter((entry) => (stepOf(entry)?.by ?? entry.commit.by) === AWAY);
  if (away.length === 0) return;
  await library.write(retractionsOf(library, away));
  const strays = strayEchoes(library);
  if (strays.length > 0) await library.write(retractionsOf(library, strays));
}
