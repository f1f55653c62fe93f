import pLimit from 'p-limit';
import { groupBy } from '#engine/collections.ts';
import type { GameEntry } from '#engine/game.ts';
import type { Draft, Stored } from '#log/commit.ts';
import type { Key } from '#log/keys.ts';
import { PAGE } from '#log/pace.ts';
import type { Store, StoreUpdate } from '#log/store.ts';
import { Keyring } from '#sync/roster/keyring.ts';
import { NotSaved } from './errors.ts';
import type { LoaderOptions } from './loader.ts';
import { ThreadLoader } from './loader.ts';
import { OpenThreads } from './open-threads.ts';
import { parkedIn } from './parked.ts';
import { stepOf } from './step.ts';
import { validateDraft } from './validate.ts';

function notSaved(cause: unknown): never {
  throw new NotSaved(cause);
}

/** `isOwn` says whether it was this library that made the update, and not another tab's. */
type Listener = (update: StoreUpdate, isOwn: boolean) => void;

/** Keeps the open threads in step with the store. Their state changes only once a commit is on disk. */
export class Library extends OpenThreads {
  readonly store: Store;
  readonly loader: ThreadLoader;
  readonly #listeners = new Set<Listener>();
  readonly #inTurn = pLimit(1);

  private constructor(store: Store, loader: ThreadLoader) {
    super(loader.loaded);
    this.store = store;
    this.loader = loader;
  }

  static async open(store: Store, games: readonly GameEntry[], options: LoaderOptions = {}): Promise<Library> {
    const library = new Library(store, new ThreadLoader(store, games, options));
    const [ids, keys] = await Promise.all([store.threads(), store.readKeys()]);
    const threads = await Promise.all(ids.map((id) => library.loader.open(id)));
    library.keyring = new Keyring(keys);
    for (const [index, id] of ids.entries()) library.hold(id, threads[index]);
    await library.#tidy(ids);
    return library;
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Commits the drafts together, each marked with what had been seen of its thread. */
  async write(drafts: readonly Draft[]): Promise<void> {
    for (const draft of drafts) validateDraft(this, draft);
    const marked = drafts.map((draft) => ({ ...draft, seen: this.find(draft.thread)?.heads }));
    await this.follow({ commits: await this.store.append(marked).catch(notSaved) }, true);
  }

  /** Takes in commits and keys from a backup or another phone, and returns the commits that were new. */
  async merge(commits: readonly Stored[], keys?: readonly Key[]): Promise<Stored[]> {
    const { onProgress } = this.loader;
    const merging = this.store
      .merge(commits, keys, onProgress)
      .finally(() => commits.length > PAGE && onProgress?.(undefined));
    const fresh = await merging.catch(notSaved);
    await this.follow({ commits: fresh, keys: Boolean(keys?.length), isMerge: true }, true);
    return fresh;
  }

  async forget(threads: readonly string[]): Promise<void> {
    await this.store.forget(threads).catch(notSaved);
    await this.follow({ forgotten: threads }, true);
  }

  /** Makes sure that these threads hold all of their commits. */
  async loadPast(ids: readonly string[]): Promise<void> {
    if (ids.some((id) => this.find(id)?.snapshot)) await this.#update({}, false, () => this.#loadPast(ids));
  }

  /** Catches up with an update that is already in the store, such as one that another tab made. */
  follow(update: StoreUpdate, isOwn = false): Promise<void> {
    return this.#update(update, isOwn, async () => {
      for (const id of update.forgotten ?? []) this.drop(id);
      if (update.keys || update.forgotten) this.keyring = new Keyring(await this.store.readKeys());
      const byThread = groupBy(update.commits ?? [], ({ thread }) => thread);
      for (const [id, commits] of byThread) {
        const isAdded = commits.length <= PAGE && this.find(id)?.add(commits);
        if (!isAdded) this.hold(id, await this.loader.openWhole(id));
      }
      await this.#tidy([...byThread.keys()]);
    });
  }

  #update(update: StoreUpdate, isOwn: boolean, work: () => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      await work();
      for (const listener of this.#listeners) listener(update, isOwn);
    });
  }

  async #loadPast(ids: readonly string[]): Promise<void> {
    for (const id of ids) if (this.find(id)?.snapshot) this.hold(id, await this.loader.openWhole(id));
  }

  /** A parked run is rebuilt against other threads as it saw them, which may be behind their snapshots. */
  async #tidy(changed: readonly string[]): Promise<void> {
    const threads = changed.flatMap((id) => this.find(id) ?? []);
    const steps = this.threads.some(({ snapshot }) => snapshot) ? threads.flatMap(parkedIn).flat() : [];
    const seen = steps.flatMap((entry) => Object.entries(stepOf(entry)?.saw ?? {}));
    await this.#loadPast(
      seen.filter(([id, order]) => order < (this.find(id)?.snapshot?.last.order ?? 0)).map(([id]) => id),
    );
    // A snapshot that cannot be kept is only made again at the next launch.
    for (const thread of threads) this.loader.moveSnapshotUp(thread).catch(() => undefined);
  }
}
