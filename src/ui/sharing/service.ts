import { type Accessor, createSignal } from 'solid-js';
import type { Library } from '#play/library.ts';
import { Sharing } from '#play/sharing.ts';
import { Connection } from '#sync/connection.ts';
import type { Progress } from '#sync/link.ts';
import { onDevice } from '../parts/jottings.ts';

export interface Sync {
  /** Reading it in a computation reruns that whenever keys or progress change. */
  readonly sharing: Accessor<Sharing>;
  /** Nothing for a table that uses no relay. */
  progressOf(table: string): Progress | undefined;
  /** When this phone last had word from a member's, by any transport. */
  heardAt(member: string): number | undefined;
  noteHeard(member: string): void;
}

const heardKey = (member: string): string => `skein-heard ${member}`;

/** Keeps one connection to each relay that a shared table uses. */
export async function openSync(library: Library): Promise<Sync> {
  const opened = new Sharing(library);
  const { post } = opened;
  const [sharing, setSharing] = createSignal(opened, { equals: false });
  const connections = new Map<string, Connection>();
  const refresh = (): unknown => setSharing(opened);

  function relayOf(table: string): string | undefined {
    return post.keyring.roleAt(table)?.isRemoved ? undefined : post.keyring.current(table, 'relay')?.value || undefined;
  }

  function noteHeard(member: string): void {
    onDevice.set(heardKey(member), String(Date.now()));
    refresh();
  }

  post.subscribe(() => {
    const wanted = new Set(post.keyring.sharedTables.flatMap((table) => relayOf(table) ?? []));
    for (const relay of wanted) {
      if (!connections.has(relay))
        connections.set(
          relay,
          new Connection(post, relay, { onProgress: refresh, onHeard: (_table, member) => noteHeard(member) }),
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

  await opened.settle();
  return {
    sharing,
    progressOf: (table) => sharing() && connections.get(relayOf(table) ?? '')?.progressOf(table),
    heardAt: (member) => (sharing() && Number(onDevice.get(heardKey(member)))) || undefined,
    noteHeard,
  };
}
