import { A } from '@solidjs/router';
import ChevronDown from 'lucide-solid/icons/chevron-down';
import Eye from 'lucide-solid/icons/eye';
import Redo2 from 'lucide-solid/icons/redo-2';
import Undo2 from 'lucide-solid/icons/undo-2';
import Workflow from 'lucide-solid/icons/workflow';
import { createSignal, For, type JSX, onMount, Show } from 'solid-js';
import { isMine, personBehind, signed } from '#play/people.ts';
import type { Ticket } from '#play/run.ts';
import { ticketOf } from '#play/run.ts';
import { passagesOf } from '#play/story.ts';
import { everSeatedAt } from '#replay/chronicle.ts';
import { type Episode, firstOf, isKind, type Kind, lastOf } from '#replay/episodes.ts';
import { gistOf } from '#replay/gist.ts';
import { ownerOf, titleOf } from '#replay/titles.ts';
import { PassageView } from '#ui/card/PassageView.tsx';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { inBackground } from '#ui/kit/press.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { askToUndo, redoLast } from '#ui/kit/undoing.ts';
import { RuleView } from '#ui/rule/lazy.ts';
import { Gist } from './Gist.tsx';
import { historyHref } from './past.ts';
import type { TimelineState } from './timeline-state.ts';

const STRUCK = { undone: 'Undone', rival: 'Not used: another phone was first', dropped: 'Dropped in a conflict' };

export function EpisodeView(props: {
  episode: Episode;
  state: TimelineState;
  latestRun?: string;
  redoable?: string;
}): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const [explaining, setExplaining] = createSignal(false);
  const commit = () => firstOf(props.episode).commit;
  const title = (): string => signed(library(), firstOf(props.episode), titleOf(library(), props.episode));
  function ticket(): Ticket | undefined {
    const found = ticketOf(library(), firstOf(props.episode));
    return found.procedure && !found.procedure.isCommand ? found : undefined;
  }
  const is = (kind: Kind): boolean => isKind(thread(), props.episode, kind);
  const thread = () => library().thread(commit().thread);
  const isOpen = (): boolean => props.state.isOpen(props.episode);

  /** What else the run touched may lie behind other threads' snapshots. */
  function loadBeside(): Promise<void> {
    const { wall } = commit();
    const tables = [...active.sheet().tables];
    const seated = tables.flatMap((table) => everSeatedAt(library(), table));
    const there = [...tables, ...seated].filter((id) => (library().find(id)?.began ?? wall) <= wall);
    return library().loadPast(there, ({ last }) => last.order < wall);
  }

  onMount(() => {
    const { run, wall } = commit();
    if (run && !ownerOf(library(), firstOf(props.episode))) inBackground(loadBeside());
    else inBackground(library().loadPast([active.sheet().table], ({ last }) => last.order < wall));
  });

  function tags(): string[] {
    const own = passagesOf(library(), props.episode, 'own');
    const struck = own.every((passage) => passage.struck) && own[0]?.struck;
    const first = firstOf(props.episode);
    const person = !isMine(library(), first) && personBehind(library(), first);
    const by = person && commit().run && !title().includes(person) ? `By ${person}` : undefined;
    return [struck && STRUCK[struck], is('override') && 'Override', is('correction') && 'Correction', by].filter(
      (tag) => typeof tag === 'string',
    );
  }

  function remember(): void {
    props.state.leftBy = commit().id;
  }

  return (
    <article class="episode" classList={{ journal: is('note') }}>
      <header>
        <h3 class="grow">
          <button type="button" aria-expanded={isOpen()} onClick={() => props.state.toggle(props.episode)}>
            <span>{title()}</span> <For each={tags()}>{(tag) => <span class="tag">{tag}</span>}</For>
            <ChevronDown />
          </button>
        </h3>
        <Show when={props.redoable === commit().run && props.redoable}>
          <Button kind="quiet" onPress={() => redoLast(library(), commit().thread)}>
            <Redo2 /> Redo
          </Button>
        </Show>
        <Show when={props.latestRun === commit().run && props.latestRun}>
          {(run) => (
            <Button kind="quiet" onPress={() => askToUndo(library(), commit().thread, run())}>
              <Undo2 /> Undo
            </Button>
          )}
        </Show>
      </header>
      <Show
        when={isOpen()}
        fallback={
          <Gist lines={gistOf(library(), props.episode, title(), 'everywhere')} search={props.state.search()} />
        }
      >
        <For each={passagesOf(library(), props.episode)}>{(passage) => <PassageView passage={passage} working />}</For>
        <div class="actions">
          <Show when={commit().thread === active.id}>
            <A class="button" href={historyHref(active.id, { at: lastOf(props.episode).commit.id })} onClick={remember}>
              <Eye /> The sheet then
            </A>
          </Show>
          <Show when={ticket()}>
            <Button onPress={() => loadBeside().then(() => setExplaining(true))}>
              <Workflow /> How this rule works
            </Button>
          </Show>
        </div>
      </Show>
      <Show when={explaining() && ticket()}>
        {(run) => <RuleView ticket={run()} title={title()} onClose={() => setExplaining(false)} />}
      </Show>
    </article>
  );
}
