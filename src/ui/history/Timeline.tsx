import { A } from '@solidjs/router';
import { createWindowVirtualizer } from '@tanstack/solid-virtual';
import NotebookPen from 'lucide-solid/icons/notebook-pen';
import Play from 'lucide-solid/icons/play';
import { createEffect, createMemo, createSignal, For, type JSX, Match, onMount, Show, Switch } from 'solid-js';
import { counted } from '#engine/words.ts';
import { redoable } from '#play/redo.ts';
import { latestRun } from '#play/undo.ts';
import { firstOf, grouped, type Row, whenOf } from '#replay/episodes.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { inBackground } from '#ui/kit/press.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { askForNote } from '#ui/notebook/writing.ts';
import { EpisodeView } from './EpisodeView.tsx';
import { historyHref, START } from './past.ts';
import { createFound, type Shown, type TimelineState } from './timeline-state.ts';

const FILTERS: Record<Shown, string> = {
  all: 'All their play',
  roll: 'Rolls',
  note: 'Notes',
  override: 'Overrides',
  correction: 'Corrections',
  struck: 'Undone',
  table: 'The table',
};

const ROWS_AHEAD = 8;

const USUAL_HEIGHT = { session: 52, date: 30, episode: 76 };

function Rows(props: { rows: readonly Row[]; state: TimelineState }): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const thread = (): string => (props.state.shown() === 'table' ? active.sheet().table : active.id);
  const latest = createMemo(() => latestRun(library(), thread()));
  const undone = createMemo(
    () => redoable(library(), thread()).find(({ commit }) => commit.thread === thread())?.commit.run,
  );
  const [top, setTop] = createSignal(0);
  let list: HTMLDivElement | undefined;

  // A new function for each list, which is how the virtualiser learns that its rows have changed.
  const keyOf = createMemo(() => {
    const keys = props.rows.map(({ kind, episode }) => firstOf(episode).commit.id + (kind === 'episode' ? '' : kind));
    return (index: number) => keys[index] ?? index;
  });
  const virtual = createWindowVirtualizer({
    get count() {
      return props.rows.length;
    },
    get scrollMargin() {
      return top();
    },
    get getItemKey() {
      return keyOf();
    },
    estimateSize: (index) => USUAL_HEIGHT[props.rows[index]?.kind ?? 'episode'],
    overscan: 6,
  });

  // A long history opens on its latest commits, and twice as many are read whenever the reader nears their end.
  createEffect(() => {
    const { snapshot } = library().thread(thread());
    const isNearEnd = (virtual.getVirtualItems().at(-1)?.index ?? 0) + ROWS_AHEAD >= props.rows.length;
    if (snapshot && isNearEnd) inBackground(library().loadEarlier(thread()));
  });

  onMount(() => {
    setTop((list?.getBoundingClientRect().top ?? 0) + scrollY);
    const index = props.rows.findLastIndex(({ episode }) => firstOf(episode).commit.id === props.state.leftBy);
    props.state.leftBy = undefined;
    if (index >= 0) requestAnimationFrame(() => virtual.scrollToIndex(index, { align: 'center' }));
  });

  function RowView(own: { index: number; start: number; row: Row }): JSX.Element {
    let element: HTMLDivElement | undefined;
    createEffect(() => own.row && virtual.measureElement(element ?? null));
    return (
      <div ref={element} data-index={own.index} style={{ translate: `0 ${own.start - top()}px` }}>
        <Switch>
          <Match when={own.row.kind === 'session'}>
            <h2 class="session">Session {own.row.when.session}</h2>
          </Match>
          <Match when={own.row.kind === 'date'}>
            <p class="dateline">{active.game.calendar.format(own.row.when.day)}</p>
          </Match>
          <Match when={own.row.kind === 'episode'}>
            <EpisodeView episode={own.row.episode} state={props.state} latestRun={latest()} redoable={undone()} />
          </Match>
        </Switch>
      </div>
    );
  }

  return (
    <div ref={list} class="timeline" style={{ height: `${virtual.getTotalSize()}px` }}>
      <For each={virtual.getVirtualItems()}>
        {(item) => (
          <Show when={props.rows[item.index]}>
            {(row) => <RowView index={item.index} start={item.start} row={row()} />}
          </Show>
        )}
      </For>
    </div>
  );
}

export function Timeline(props: { state: TimelineState }): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const { found, isLooking, isWhole } = createFound(props.state);
  const rows = createMemo(() => grouped(found(), (episode) => whenOf(library(), episode)));
  const isNarrowed = (): boolean => props.state.shown() !== 'all' || props.state.search() !== '';
  function tally(): string {
    const entries = counted(found().length, 'entry', 'entries');
    if (!isWhole()) return `The latest ${entries}`;
    return isNarrowed() ? `${entries} found` : entries;
  }

  return (
    <>
      <div class="actions">
        <Button onPress={() => askForNote(library(), active.id)}>
          <NotebookPen /> Write a note
        </Button>
        <A class="button primary" href={historyHref(active.id, { at: START })}>
          <Play /> Replay
        </A>
      </div>
      <search class="field sifting">
        <input
          aria-label="Search"
          placeholder="Search"
          enterkeyhint="search"
          maxlength="200"
          value={props.state.search()}
          onInput={({ currentTarget }) => props.state.setSearch(currentTarget.value)}
        />
        <select aria-label="Show" onChange={({ currentTarget }) => props.state.show(currentTarget.value as Shown)}>
          <For each={Object.entries(FILTERS)}>
            {([id, label]) => (
              <option value={id} selected={id === props.state.shown()}>
                {label}
              </option>
            )}
          </For>
        </select>
        <p class="muted" role="status">
          {isLooking() ? 'Looking…' : tally()}
        </p>
      </search>
      <Rows rows={rows()} state={props.state} />
    </>
  );
}
