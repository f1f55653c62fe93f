import pLimit from 'p-limit';
import { requestClaim } from '#engine/character.ts';
import { isFightThread } from '#engine/fight.ts';
import { answerRequest } from '#games/common/remote-commands.ts';
import { errandsIn, requestsFor } from '#games/common/requests.ts';
import type { Draft, Stored } from '#log/commit.ts';
import type { Entry } from '#log/thread.ts';
import { deliveries } from './couriers.ts';
import { daysCaughtUp, daysDisjointed, daysMadeUp, daysRecalled } from './days.ts';
import { halfRevived, strayEchoes } from './echoes.ts';
import type { Library } from './library.ts';
import { parkedIn } from './parked.ts';
import { playedSecond } from './played-twice.ts';
import { ticketOf } from './run.ts';
import type { Runner } from './runner.ts';
import { keepSecretTracks } from './secret-tracks.ts';
import { shownNames } from './shown-names.ts';
import { shownTracks } from './shown-tracks.ts';
import { sightings } from './sightings.ts';
import { retractionsOf } from './undo.ts';

async function takeRemoteAnswers(library: Library, runner: Runner): Promise<void> {
  const waiting = [...library.tables.values()].filter(({ state }) => state.answers.size > 0);
  for (const thread of waiting.flatMap(({ id }) => library.seatedAt(id))) {
    for (const entries of parkedIn(thread)) {
      const [first, last] = [entries[0] as Entry, entries.at(-1) as Entry];
      // The gamemaster's phone holds the run too, and an answer that was undone is not to be taken again.
      const isOurs = last.commit.writer === (await library.store.writerOf(thread.id)) && !thread.struck(last);
      if (isOurs) await runner.takeRemoteAnswers(ticketOf(library, first));
    }
  }
}

/** A blow that the gamemaster has undone is not applied again, and of their devices only the foe's last applies it. */
async function settleForFoes(library: Library, runner: Runner): Promise<void> {
  const tables = [...library.tables.values()].filter(
    ({ id, state }) => state.requests.size + state.asks.size > 0 && library.isGamemasterAt(id),
  );
  for (const thread of tables.flatMap(({ id }) => library.seatedAt(id))) {
    if (thread.state.role !== 'foe' || thread.needsUpdate || !library.plays(thread.id)) continue;
    if (thread.entries.at(-1)?.commit.writer !== (await library.store.writerOf(thread.id))) continue;
    for (const request of requestsFor(library.worldOf(thread.id))) {
      const errands = errandsIn(library.gameOf(thread.id), request);
      const isPlain =
        request.events.length === 0 && errands.length > 0 && errands.every(({ errand }) => errand.isPlain);
      const wasTried = thread.struckEntries.some(({ commit }) => commit.claims?.includes(requestClaim(request.id)));
      if (isPlain && !wasTried) await runner.start(thread.id, answerRequest, { id: request.id, applied: true });
    }
  }
}

/**
 * Does what other phones' commits leave for this one to do: it gives their rolls to the runs that wait for them,
 * carries secret requests and moves, lets the days pass for each character, and takes back what struck steps did in
 * other threads. The result resolves once nothing is left.
 */
export function followThrough(
  library: Library,
  runner: Runner,
  onFailure: (error: unknown) => void,
): () => Promise<void> {
  const inTurn = pLimit(1);
  async function work(isMerge: boolean, commits?: readonly Stored[]): Promise<void> {
    const isOnlyOfFights = commits?.every(({ thread }) => isFightThread(thread));
    const saved = (commits ?? []).filter(({ text }) => text.includes('"pack.saved"')).map(({ id }) => id);
    // Two devices that hold different copies of a sheet must not answer each other's showings for ever.
    const hasSheets = !commits || saved.length > 0 || commits.some(({ thread }) => library.characters.has(thread));
    const revived = isMerge ? halfRevived(library) : [];
    if (revived.length > 0) await library.write(retractionsOf(library, revived));
    const strays = isMerge ? [...new Set([...strayEchoes(library), ...playedSecond(library)])] : [];
    if (strays.length > 0) await library.write(retractionsOf(library, strays));
    const isUndo = commits?.some(({ text }) => /"(retracts|drops)"/.test(text));
    const days = [
      daysRecalled,
      daysDisjointed,
      daysCaughtUp,
      ...((isMerge || isUndo) && !isOnlyOfFights ? [daysMadeUp] : []),
    ];
    const names = (): Draft[] => shownNames(library, isMerge && !hasSheets);
    for (const owed of [...days, deliveries, names, ...(isMerge && !hasSheets ? [] : [shownTracks])]) {
      const drafts = owed(library);
      if (drafts.length > 0) await library.write(drafts);
    }
    await settleForFoes(library, runner);
    await takeRemoteAnswers(library, runner);
    await keepSecretTracks(library, isMerge ? [] : saved);
    // Two of the gamemaster's devices that hold different sheets must not correct each other for ever.
    const seen = isMerge && isOnlyOfFights ? [] : sightings(library);
    if (seen.length > 0) await library.write(seen);
  }
  async function showNewNames(): Promise<void> {
    const drafts = shownNames(library, true);
    if (drafts.length > 0) await library.write(drafts);
  }
  const schedule = (isMerge: boolean, commits?: readonly Stored[]): unknown =>
    inTurn(work, isMerge, commits).catch(onFailure);

  library.subscribe(({ commits = [], keys, isMerge = false }, isOwn) => {
    if (isOwn && commits.length > 0) schedule(isMerge, commits);
    // A seat is given by a key, and a name waits for its seat.
    else if (isOwn && keys) inTurn(showNewNames).catch(onFailure);
  });
  schedule(true);
  return async () => {
    while (inTurn.activeCount + inTurn.pendingCount > 0) await inTurn(() => undefined);
  };
}
