import Undo2 from 'lucide-solid/icons/undo-2';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { latestEpisodes, type Passage, passagesOf } from '#play/story.ts';
import { undo, undoable } from '#play/undo.ts';
import { PassageView } from '../card/PassageView.tsx';
import { Button } from '../parts/Button.tsx';
import { Choices } from '../parts/Choices.tsx';
import { useSeat } from '../shell/seat.ts';
import { useSkein } from '../shell/skein.ts';
import './history.css';

const PAGE = 40;
const STRUCK = { undone: 'Undone', rival: 'Settled first elsewhere' };

function Episode(props: { passages: readonly Passage[]; undoable: string | undefined }): JSX.Element {
  const { library } = useSkein();
  const first = (): Passage => props.passages[0] as Passage;
  const title = (): string => first().step?.title ?? (first().commit.run ? 'From another’s turn' : 'The beginning');
  return (
    <article class="episode">
      <header>
        <h3 class="grow">{title()}</h3>
        <Show when={first().struck}>{(struck) => <small>{STRUCK[struck()]}</small>}</Show>
        <Show when={props.undoable === first().commit.run && props.undoable}>
          {(run) => (
            <Button kind="quiet" onPress={() => undo(library(), first().commit.thread, run())}>
              <Undo2 /> Undo
            </Button>
          )}
        </Show>
      </header>
      <For each={props.passages}>{(passage) => <PassageView passage={passage} working />}</For>
    </article>
  );
}

export function History(): JSX.Element {
  const seat = useSeat();
  const { library } = useSkein();
  const [whose, setWhose] = createSignal('character');
  const [count, setCount] = createSignal(PAGE);
  const thread = (): string => (whose() === 'table' ? seat.sheet().table : seat.id);
  const episodes = createMemo(() =>
    latestEpisodes(library(), thread(), count()).map((entries) => passagesOf(library(), entries)),
  );
  const latest = createMemo(() => undoable(library(), thread()));

  function dateline(passages: readonly Passage[] | undefined): string | undefined {
    const when = passages?.[0]?.commit.when;
    return when && `Session ${when.session} · ${library().rulesOf(seat.id).calendar.format(when.day)}`;
  }

  return (
    <>
      <Choices
        label="History of"
        options={[
          { id: 'character', label: seat.sheet().name },
          { id: 'table', label: 'The table' },
        ]}
        picked={[whose()]}
        onPick={setWhose}
      />
      <div class="history">
        <For each={episodes()}>
          {(passages, index) => (
            <>
              <Show when={dateline(passages) !== dateline(episodes()[index() - 1])}>
                <h2 class="dateline">{dateline(passages)}</h2>
              </Show>
              <Episode passages={passages} undoable={latest()} />
            </>
          )}
        </For>
      </div>
      <Show when={episodes().length === count()}>
        <Button onPress={() => setCount(count() + PAGE)}>Earlier</Button>
      </Show>
    </>
  );
}
