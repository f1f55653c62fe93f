import { hadSeen } from '#log/commit.ts';
import type { Entry, Thread } from '#log/thread.ts';
import { dueClaim } from '#packs/play/tracked.ts';
import { echoesOf } from './echoes.ts';
import type { OpenThreads } from './open-threads.ts';
import { claimantIn, standingIn, stepOf } from './step.ts';

// What is due to a table is played in a character's run. The table's thread strikes the later of two claims on it, but
// knows nothing of the rest of that run.

/** The commit that settled a due first, if this struck one settled it too and neither phone knew. */
export function forestallerOf(table: Thread<unknown>, struck: Entry): Entry | undefined {
  const dues = struck.commit.claims?.filter((claim) => claim.startsWith(dueClaim(''))) ?? [];
  const first = dues.length > 0 ? claimantIn(table, dues) : undefined;
  return first && first.commit.run !== struck.commit.run && !hadSeen(first.commit, struck.commit) ? first : undefined;
}

/** All that still stands of the runs that came second, in every thread. */
export function playedSecond(threads: OpenThreads): Entry[] {
  return [...threads.tables.values()].flatMap((table) => {
    const rivals = table.struckEntries.filter(
      (entry) => table.struck(entry) === 'rival' && forestallerOf(table, entry),
    );
    const owners = rivals.length > 0 ? threads.seatedAt(table.id).filter(({ id }) => !threads.isHandedOver(id)) : [];
    return rivals
      .flatMap(({ commit: { run = '' } }) => owners.flatMap((owner) => standingIn(owner, run).filter(stepOf)))
      .flatMap((step) => [step, ...echoesOf(threads, step)]);
  });
}
