import pLimit from 'p-limit';
import { groupBy } from '#engine/collections.ts';
import type { GameEntry } from '#engine/game.ts';
import { type Draft, envelopeOf, isCarried, readCommit, type Stored } from '#log/commit.ts';
import type { Key } from '#log/keys.ts';
import { PAGE } from '#log/pace.ts';
import { pagesOf, type Store, type StoreUpdate } from '#log/store.ts';
import { including, type Summary } from '#log/summary.ts';
import { Keyring } from '#sync/roster/keyring.ts';
import { NotSaved } from './errors.ts';
import type { IsEarlyEnough, LoaderOptions } from './loader.ts';
import { ThreadLoader } from './loader.ts';
import { type AnyThread, OpenThreads } from './open-threads.ts';
import { parkedIn } from './parked.ts';
import { putAway } from './put-away.ts';
import { stepOf } from './step.ts';
import { validateDraft } from './validate.ts';

function notSaved(cause: unknown): never {
  throw new NotSaved(cause);
}

const NOTHING: Summary = [];

/** `isOwn` says whether it was this library that made the update, and not another tab's. */
type Listener = (update: StoreUpdate, isOwn: boolean) => void;

/** Keeps the open threads in step with the store. Their state changes only once a commit is on disk. */
export class Library extends OpenThreads {
  readonly store: Store;
  readonly loader: ThreadLoader;
  readonly #listeners = new Set<Listener>();
  readonly #inTurn = pLimit(1);
  readonly #lookingBack = pLimit(1);
  readonly #caching = pLimit(1);
  /** Those of the threads that cannot be read, which sync carries all the same. */
  readonly #summaries = new Map<string, Summary>();

  private constructor(store: Store, loader: ThreadLoader) {
    super(loader.loaded);
    this.store = store;
    this.loader = loader;
  }

  static async open(store: Store, games: readonly GameEntry[], options: LoaderOptions = {}): Promise<Library> {
    const library = new Library(store, new ThreadLoader(store, games, options));
    const [threads, keys] = await Promise.all([library.loader.openAll(), store.readKeys()]);
    library.keyring = new Keyring(keys);
    for (const [id, thread] of threads) await library.#take(id, thread);
    void library.#caching(() => options.afterLaunch?.());
    await library.#tidy(threads.map(([id]) => id));
    for (const { id } of putAway(library)) library.#cache(id, true);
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

  /** Makes sure that these threads hold all of their commits, or all since an early enough cut. Play goes on meanwhile. */
  async loadPast(ids: readonly string[], isEarlyEnough?: IsEarlyEnough): Promise<void> {
    const lacking = (): AnyThread[] => this.#lacking(ids, isEarlyEnough);
    if (lacking().length === 0) return;
    await this.#lookingBack(async () => {
      while (lacking().length > 0) {
        const earlier: AnyThread[] = [];
        for (const thread of lacking()) earlier.push(await this.loader.openEarlier(thread, isEarlyEnough));
        await this.#update({}, false, async () => {
          for (const thread of earlier) await this.#takeIfCurrent(thread);
        });
      }
    });
  }

  /** Opens more than twice as many of a thread's commits, for a reader who is working back through it. */
  loadEarlier(id: string): Promise<void> {
    const { count, entries } = this.thread(id);
    const wanted = count - 2 * entries.length - 1;
    return this.loadPast([id], (cut) => cut.count <= wanted);
  }

  /** What this phone holds of a thread. */
  summaryOf(id: string): Summary {
    return this.find(id)?.summary ?? this.#summaries.get(id) ?? NOTHING;
  }

  /** Resolves once all that is to be cached has been. */
  async cached(): Promise<void> {
    await this.#caching(() => undefined);
  }

  /** Catches up with an update that is already in the store, such as one that another tab made. */
  follow(update: StoreUpdate, isOwn = false): Promise<void> {
    return this.#update(update, isOwn, async () => {
      for (const id of update.forgotten ?? []) {
        this.drop(id);
        this.#summaries.delete(id);
      }
      if (update.keys || update.forgotten) this.keyring = new Keyring(await this.store.readKeys());
      const byThread = groupBy(update.commits ?? [], ({ thread }) => thread);
      for (const [id, commits] of byThread) {
        const isAdded = commits.length <= PAGE && this.find(id)?.add(commits);
        if (!isAdded) await this.#take(id, await this.loader.open(id));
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

  async #take(id: string, thread: AnyThread | undefined): Promise<void> {
    let summary = NOTHING;
    for await (const page of thread ? [] : pagesOf(this.store, id))
      summary = including(summary, page.flatMap(({ text }) => envelopeOf(readCommit(text)) ?? []).filter(isCarried));
    this.#summaries.set(id, summary);
    this.hold(id, thread);
  }

  /** A thread that was replayed out of turn lacks what was committed meanwhile. */
  async #takeIfCurrent(thread: AnyThread): Promise<void> {
    const held = this.find(thread.id);
    if (!held?.snapshot || held.snapshot.count <= (thread.snapshot?.count ?? 0)) return;
    const isBehind = thread.count !== (await this.store.count(thread.id));
    const isCurrent = !isBehind || thread.add(await this.store.read(thread.id, held.snapshot.last));
    if (isCurrent) this.hold(thread.id, thread);
  }

  #lacking(ids: readonly string[], isEarlyEnough?: IsEarlyEnough): AnyThread[] {
    const threads = [...new Set(ids)].flatMap((id) => this.find(id) ?? []);
    return threads.filter(({ snapshot }) => snapshot && !isEarlyEnough?.(snapshot));
  }

  /** A parked run is rebuilt against other threads as it saw them, which may be behind their snapshots. */
  async #tidy(changed: readonly string[]): Promise<void> {
    const threads = changed.flatMap((id) => this.find(id) ?? []);
    const steps = this.threads.some(({ snapshot }) => snapshot) ? threads.flatMap(parkedIn).flat() : [];
    for (const { saw = {}, open: { seen = {} } = {} } of steps.flatMap((entry) => stepOf(entry) ?? [])) {
      for (const id of Object.keys({ ...saw, ...seen })) {
        const wasSeen: IsEarlyEnough = ({ last, heads }) =>
          last.order <= (saw[id] ?? Infinity) &&
          Object.entries(heads).every(([writer, counter]) => !seen[id] || counter <= (seen[id][writer] ?? 0));
        for (const thread of this.#lacking([id], wasSeen))
          this.hold(id, await this.loader.openEarlier(thread, wasSeen));
      }
    }
    for (const { id } of threads) this.#cache(id, false);
  }

  #cache(id: string, isPutAway: boolean): void {
    const keep = async (): Promise<void> => {
      const thread = this.find(id);
      if (thread) await this.loader.keep(thread, isPutAway);
    };
    // What cannot be kept is only made again at the next launch.
    this.#caching(keep).catch(() => undefined);
  }
}
