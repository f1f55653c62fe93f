import ChevronDown from 'lucide-solid/icons/chevron-down';
import Undo2 from 'lucide-solid/icons/undo-2';
import Workflow from 'lucide-solid/icons/workflow';
import X from 'lucide-solid/icons/x';
import { createEffect, createMemo, createSignal, Index, type JSX, Match, on, onCleanup, Show, Switch } from 'solid-js';
import { isOffer } from '#engine/prompt.ts';
import { capitalised } from '#engine/words.ts';
import type { Run } from '#play/runner.ts';
import { passagesOf } from '#play/story.ts';
import { undo, undoable } from '#play/undo.ts';
import { RuleView } from '#ui/history/lazy.tsx';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useGamemaster } from '#ui/kit/gamemaster.ts';
import { notify } from '#ui/kit/notices.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { PassageView } from './PassageView.tsx';
import { Prompts } from './Prompts.tsx';
import './card.css';

function Ending(props: { run: Run }): JSX.Element {
  const active = useActiveCharacter();
  const { runner } = useSkein();
  const gamemaster = useGamemaster();
  const done = (): void => active.show(undefined);
  function overrule(): unknown {
    const { procedure, input } = props.run.ticket;
    return procedure && active.play(procedure, input, true);
  }
  return (
    <>
      <Switch>
        <Match when={props.run.status === 'refused'}>
          <p>{props.run.refusal?.reason}</p>
        </Match>
        <Match when={props.run.status === 'struck'}>
          <p>This was undone, or settled first somewhere else.</p>
        </Match>
        <Match when={props.run.status === 'broken'}>
          <p>
            Taking these steps again no longer gives what was recorded, so this cannot go on. Close it: what happened
            stands, and the rest stays due.
          </p>
        </Match>
      </Switch>
      <div class="card-foot actions">
        <Show when={props.run.status === 'refused' && !props.run.refusal?.firm}>
          <Button onPress={overrule}>{capitalised(gamemaster)} allows it</Button>
        </Show>
        <Button kind="primary" onPress={() => (props.run.status === 'broken' ? runner.close(props.run) : done())}>
          {props.run.status === 'broken' ? 'Close the run' : 'Done'}
        </Button>
      </div>
    </>
  );
}

function Card(props: { run: Run }): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const [card, setCard] = createSignal<HTMLElement>();
  const [explaining, setExplaining] = createSignal(false);
  const passages = createMemo(() => passagesOf(library(), props.run.steps));
  const stepCount = createMemo(() => props.run.steps.length);
  const isParkable = (): boolean =>
    props.run.status === 'waiting' && stepCount() > 0 && !props.run.prompts.some(isOffer);

  // The button that was pressed is gone after each step, so the card takes the focus, and shows the newest result.
  createEffect(
    on(stepCount, () => {
      card()?.focus({ preventScroll: true });
      card()?.querySelector('.passage:last-child')?.scrollIntoView({ block: 'start' });
    }),
  );
  const opener = document.activeElement as HTMLElement | null;
  onCleanup(() =>
    queueMicrotask(() => document.activeElement === document.body && opener?.focus({ preventScroll: true })),
  );

  async function takeBack(): Promise<void> {
    const { ticket, title } = props.run;
    await undo(library(), active.id, ticket.id);
    active.show(undefined);
    notify({ text: `Undone: ${title}.` });
  }

  return (
    <section
      ref={setCard}
      class="card"
      aria-label="Play card"
      tabindex="-1"
      onKeyDown={({ key }) => key === 'Escape' && !explaining() && active.show(undefined)}
    >
      <header>
        <h2 class="grow">{props.run.title}</h2>
        <Show when={undoable(library(), active.id) === props.run.ticket.id}>
          <Button kind="quiet" onPress={takeBack}>
            <Undo2 /> Undo
          </Button>
        </Show>
        <Button kind="icon" aria-label="How this rule works" onPress={() => setExplaining(true)}>
          <Workflow />
        </Button>
        <Button kind="icon" aria-label={isParkable() ? 'Park' : 'Close'} onPress={() => active.show(undefined)}>
          {isParkable() ? <ChevronDown /> : <X />}
        </Button>
      </header>
      <div class="card-body">
        <div class="passages" role="log" aria-label="What happened">
          <Index each={passages()}>{(passage) => <PassageView passage={passage()} />}</Index>
        </div>
        <Show
          when={props.run.status === 'waiting' && `step ${stepCount()}`}
          keyed
          fallback={<Ending run={props.run} />}
        >
          {(_step) => <Prompts run={props.run} />}
        </Show>
      </div>
      <Show when={explaining()}>
        <RuleView ticket={props.run.ticket} title={props.run.title} onClose={() => setExplaining(false)} />
      </Show>
    </section>
  );
}

/** Any procedure, as one card that grows. It blocks nothing: the sheet behind it still works. */
export function PlayCard(): JSX.Element {
  const active = useActiveCharacter();
  return (
    <Show when={active.run()?.ticket} keyed>
      {(ticket) => <Show when={active.run()?.ticket === ticket && active.run()}>{(run) => <Card run={run()} />}</Show>}
    </Show>
  );
}
