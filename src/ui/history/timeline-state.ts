import { type Accessor, createEffect, createMemo, createSignal, onCleanup } from 'solid-js';
import { withMember } from '#engine/collections.ts';
import { type Episode, episodesOf, firstOf, isKind, isSilent, type Kind, matcher } from '#replay/episodes.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { inBackground } from '#ui/kit/press.ts';
import { useSkein } from '#ui/kit/skein.ts';

/** `table` shows the table's own thread. */
export type Shown = Exclude<Kind, 'naming'> | 'all' | 'table';

export function createTimelineState() {
  const [shown, show] = createSignal<Shown>('all');
  const [search, setSearch] = createSignal('');
  const [opened, setOpened] = createSignal<ReadonlySet<string>>(new Set());
  const isOpen = (episode: Episode): boolean => opened().has(firstOf(episode).commit.id);
  return {
    shown,
    show,
    search,
    setSearch,
    isOpen,
    toggle: (episode: Episode) => setOpened(withMember(opened(), firstOf(episode).commit.id, !isOpen(episode))),
    /** The episode that the reader left by, to come back to. */
    leftBy: undefined as string | undefined,
  };
}

export type TimelineState = ReturnType<typeof createTimelineState>;

/** The first search of a long history has every sentence to word, so it gives way to the screen this often. */
const SLICE_MS = 24;

interface Found {
  /** The episodes that pass the filter and the search, newest first. */
  readonly found: Accessor<readonly Episode[]>;
  readonly isLooking: Accessor<boolean>;
  /** Whether they come from the whole history, and not only its latest part. */
  readonly isWhole: Accessor<boolean>;
}

export function createFound({ shown, search }: TimelineState): Found {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const thread = () => library().thread(shown() === 'table' ? active.sheet().table : active.id);
  const episodes = createMemo(() =>
    episodesOf(thread())
      .filter((episode) => !isSilent(library(), episode))
      .reverse(),
  );
  const [found, setFound] = createSignal<readonly Episode[]>(episodes());
  const [isLooking, setLooking] = createSignal(false);

  createEffect(() => {
    const [all, source, kind] = [episodes(), thread(), shown()];
    const isSifted = (kind !== 'all' && kind !== 'table') || search() !== '';
    // It looks through what is open first, and again once the rest has been read.
    if (isSifted) inBackground(library().loadPast([source.id]));
    const matches = matcher(library(), source.id, search());
    const passes = (episode: Episode): boolean =>
      (kind === 'all' || kind === 'table' || isKind(source, episode, kind)) && matches(episode);
    const kept: Episode[] = [];
    let [index, timer] = [0, 0];
    function sift(): void {
      const [isFirst, until] = [index === 0, performance.now() + SLICE_MS];
      for (; index < all.length && performance.now() < until; index++) {
        if (passes(all[index] as Episode)) kept.push(all[index] as Episode);
      }
      const goesOn = index < all.length;
      setLooking(goesOn || source.snapshot !== undefined);
      if (isFirst || !goesOn) setFound([...kept]);
      if (goesOn) timer = window.setTimeout(sift);
    }
    if (!isSifted) {
      setFound(all);
      setLooking(false);
    } else sift();
    onCleanup(() => clearTimeout(timer));
  });
  return { found, isLooking, isWhole: () => !thread().snapshot };
}
