import { A } from '@solidjs/router';
import { createEffect, createSignal, For, type JSX, onCleanup, Show } from 'solid-js';
import { counted } from '#engine/words.ts';
import { nameScene } from '#games/common/note-commands.ts';
import type { Library } from '#play/library.ts';
import { lastOf, whenOf } from '#replay/episodes.ts';
import { gistOf, proseOf } from '#replay/gist.ts';
import { type Hit, search, searchable } from '#replay/search.ts';
import { titleOf } from '#replay/titles.ts';
import { Button } from '#ui/kit/Button.tsx';
import { inBackground } from '#ui/kit/press.ts';
import { playQuietly } from '#ui/kit/quiet-play.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { NoteList } from './NoteList.tsx';
import { ownerName } from './writing.ts';

const PAGE = 30;
/** The first search of a long history has every sentence to word, so it gives way to the screen this often. */
const SLICE_MS = 24;

type Other = Exclude<Hit, { kind: 'note' }>;

function tell(library: Library, hit: Other): { text: string; place: string; page?: string } {
  if (hit.kind === 'scene') return { text: hit.name, place: `Scene ${hit.scene}` };
  if (hit.kind === 'sheet') return { text: hit.line, place: 'On the sheet', page: '' };
  const title = titleOf(library, hit.episode);
  const standing = hit.episode.filter((entry) => !library.thread(hit.thread).struck(entry));
  const { session, day } = whenOf(library, hit.episode);
  return {
    text: `${title}. ${proseOf(gistOf(library, standing, title))}`,
    place: `Session ${session} · ${library.gameOf(hit.thread).calendar.format(day)}`,
    page: `/history?at=${lastOf(hit.episode).commit.id}`,
  };
}

function HitView(props: { hit: Other; table: string }): JSX.Element {
  const skein = useSkein();
  const { library } = skein;
  const { hit } = props;
  const { text, place, page } = tell(library(), hit);
  const seat = library().tableOf(hit.thread);
  const content = (
    <span class="grow">
      <span class="excerpt">{text}</span>
      <small>
        {[seat.id !== props.table && seat.state.name, ownerName(library(), hit.thread), place]
          .filter(Boolean)
          .join(' · ')}
      </small>
    </span>
  );
  const hasSheet = library().characters.get(hit.thread)?.state.isNotebook === false;
  return (
    <li>
      <Show
        when={hasSheet}
        fallback={
          <div class="row">
            {content}
            {hit.kind === 'scene' && (
              <Button
                kind="quiet"
                onPress={() => playQuietly(skein, hit.thread, { procedure: nameScene, input: { scene: hit.scene } })}
              >
                Rename
              </Button>
            )}
          </div>
        }
      >
        <A class="row" href={`/character/${hit.thread}${page}`}>
          {content}
        </A>
      </Show>
    </li>
  );
}

/** All on this phone that has some words. */
export function Found(props: { words: string; table: string }): JSX.Element {
  const { library } = useSkein();
  const [hits, setHits] = createSignal<readonly Hit[]>([]);
  const [status, setStatus] = createSignal<'looking' | 'more' | 'all'>('looking');
  const [most, setMost] = createSignal(PAGE);

  createEffect(() => {
    const threads = searchable(library(), props.table);
    // The search runs again as the long histories arrive whole.
    inBackground(library().loadPast(threads));
    const isWhole = threads.every((id) => !library().thread(id).snapshot);
    const [looking, wanted] = [search(library(), threads, props.words), most()];
    const kept: Hit[] = [];
    let timer = 0;
    function look(): void {
      const until = performance.now() + SLICE_MS;
      let isDone = false;
      while (!isDone && kept.length <= wanted && performance.now() < until) {
        const { value, done = false } = looking.next();
        if (value) kept.push(value);
        isDone = done;
      }
      setHits(kept.slice(0, wanted));
      if (kept.length > wanted) setStatus('more');
      else setStatus(isDone && isWhole ? 'all' : 'looking');
      if (!isDone && kept.length <= wanted) timer = window.setTimeout(look);
    }
    look();
    onCleanup(() => clearTimeout(timer));
  });

  const tally = (): string =>
    ({
      looking: 'Looking…',
      more: `The first ${most()} found`,
      all: `${counted(hits().length, 'entry', 'entries')} found`,
    })[status()];
  return (
    <>
      <p class="muted" role="status">
        {tally()}
      </p>
      <NoteList notes={hits().flatMap((hit) => (hit.kind === 'note' ? hit.note : []))} />
      <ul class="rows">
        <For each={hits().filter((hit) => hit.kind !== 'note')}>
          {(hit) => <HitView hit={hit} table={props.table} />}
        </For>
      </ul>
      <Show when={status() === 'more'}>
        <Button onPress={() => setMost(most() + PAGE)}>Find more</Button>
      </Show>
    </>
  );
}
