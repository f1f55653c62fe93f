import { type Accessor, createSignal } from 'solid-js';
import type { Library } from '#play/library.ts';
import { Sharing } from '#play/sharing.ts';
import { Connection } from '#sync/connection.ts';
import type { Progress } from '#sync/link.ts';
import { relaysOf } from '#sync/roster/channels.ts';
import { markCopied } from '#ui/keeping/copied.ts';
import { onDevice } from '#ui/kit/web-storage.ts';

export interface Sync {
  /** Reading it in a computation reruns that whenever keys or progress change. */
  readonly sharing: Accessor<Sharing>;
  /** Nothing for a table that uses no relay. */
  progressOf(table: string): Progress | undefined;
  /** When this phone last had word from a member's, by any transport. */
  heardAt(member: string): number | undefined;
  noteHeard(member: string): void;
  /** Notes that a relay, or one member's phone, holds all that this one has for it. */
  noteCopied(table: string, member?: string): void;
}

const heardKey = (member: string): string => `skein-heard ${member}`;

/** Keeps one connection to each relay that a shared table uses. */
export async function openSync(library: Library): Promise<Sync> {
  const opened = new Sharing(library);
  const { replicator } = opened;
  const [sharing, setSharing] = createSignal(opened, { equals: false });
  const connections = new Map<string, Connection>();
  const refresh = (): unknown => setSharing(opened);

  /** A phone that has left goes on only until the gamemaster has heard. */
  function urlsOf(table: string): string[] {
    const isSyncing = [...replicator.channels.values()].some(({ plan }) => plan.table === table);
    return isSyncing ? relaysOf(replicator.keyring, table, Date.now()).map(({ url }) => url) : [];
  }

  function noteHeard(member: string): void {
    onDevice.set(heardKey(member), String(Date.now()));
    refresh();
  }

  function noteCopied(table: string, member?: string): void {
    const given = [...replicator.channels.values()]
      .map(({ plan }) => plan)
      .filter((plan) => plan.table === table && (!member || plan.isFor(member)));
    markCopied(given.flatMap((plan) => (plan.kind === 'thread' ? plan.thread : [])));
  }

  const progressOf = (table: string): Progress | undefined =>
    replicator.keyring.roleAt(table)?.isRemoved
      ? undefined
      : connections.get(urlsOf(table)[0] ?? '')?.progressOf(table);

  function onProgress(): void {
    for (const table of replicator.keyring.sharedTables) if (progressOf(table)?.state === 'sent') noteCopied(table);
    refresh();
  }

  replicator.subscribe(() => {
    const wanted = new Set(replicator.keyring.sharedTables.flatMap(urlsOf).filter(Boolean));
    for (const relay of wanted) {
      if (!connections.has(relay))
        connections.set(
          relay,
          new Connection(replicator, relay, { onProgress, onHeard: (_table, member) => noteHeard(member) }),
        );
    }
    for (const [relay, connection] of connections) {
      if (wanted.has(relay)) connection.pump();
      else if (connections.delete(relay)) connection.close();
    }
    refresh();
  });

  // iOS has no Background Sync, so coming back to the app is when it syncs.
  function resume(): void {
    if (document.visibilityState === 'visible') for (const connection of connections.values()) connection.reconnect();
  }
  document.addEventListener('visibilitychange', resume);
  addEventListener('online', resume);
  addEventListener('offline', resume);

  await opened.catchUp();
  return {
    sharing,
    heardAt: (member) => (sharing() && Number(onDevice.get(heardKey(member)))) || undefined,
    progressOf: (table) => sharing() && progressOf(table),
    noteCopied,
    noteHeard,
  };
}
