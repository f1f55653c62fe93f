import ChevronDown from 'lucide-solid/icons/chevron-down';
import Redo2 from 'lucide-solid/icons/redo-2';
import Undo2 from 'lucide-solid/icons/undo-2';
import Workflow from 'lucide-solid/icons/workflow';
import X from 'lucide-solid/icons/x';
import { createEffect, createMemo, createSignal, Index, type JSX, Match, on, onCleanup, Show, Switch } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { isOffer, isPage } from '#engine/prompt.ts';
import { capitalised } from '#engine/words.ts';
import { fallenIn } from '#play/fallen.ts';
import { redo, redoable } from '#play/redo.ts';
import { type Run, type Ticket, withoutOwner } from '#play/run.ts';
import { passagesOf } from '#play/story.ts';
import { As } from '#ui/kit/As.tsx';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Epitaphs } from '#ui/kit/Epitaph.tsx';
import { useGamemaster } from '#ui/kit/gamemaster.ts';
import { useIdentity } from '#ui/kit/identity.ts';
import { notify } from '#ui/kit/notices.ts';
import { Switch as Toggle } from '#ui/kit/Switch.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { Toast } from '#ui/kit/Toast.tsx';
import { askToUndo } from '#ui/kit/undoing.ts';
import { RuleView } from '#ui/rule/lazy.ts';
import { PassageView } from './PassageView.tsx';
import { Prompts } from './Prompts.tsx';
import './card.css';

function Ending(props: { run: Run }): JSX.Element {
  const active = useActiveCharacter();
  const { runner } = useSkein();
  const gamemaster = useGamemaster();
  const done = (): void => active.show(undefined);
  const isStuck = (): boolean => props.run.status === 'broken' || props.run.status === 'lapsed';
  function overrule(): unknown {
    const { procedure, input } = props.run.ticket;
    done();
    return procedure && active.play(procedure, input, true);
  }
  return (
    <>
      <Switch>
        <Match when={props.run.status === 'refused'}>
          <p>{props.run.refusal?.reason}</p>
        </Match>
        <Match when={props.run.status === 'lapsed'}>
          <p>{props.run.refusal?.reason} This cannot go on, and what it has done so far stands.</p>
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
      <Show when={props.run.status === 'refused' && !props.run.refusal?.firm}>
        <Toggle label={`${capitalised(gamemaster)} allows it`} on={false} onToggle={overrule} />
      </Show>
      <div class="card-foot actions">
        <Button kind="primary" onPress={() => (isStuck() ? runner.close(props.run) : done())}>
          {' '}
          {isStuck() ? 'Close it' : 'Done'}
        </Button>
      </div>
    </>
  );
}

function Card(props: { run: Run; whose?: string }): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const [card, setCard] = createSignal<HTMLElement>();
  const [explaining, setExplaining] = createSignal(false);
  // Pages show what they hold, and Back turns to them.
  const passages = createMemo(() => (props.run.prompts.some(isPage) ? [] : passagesOf(library(), props.run.steps)));
  const newest = createMemo(() =>
    passages().findLastIndex(({ step, tone, upshot }) => upshot ?? step?.answer?.faces ?? tone),
  );
  const isUnsaid = (text: string): boolean => passages().every(({ upshot }) => upshot?.text !== text);
  const identity = useIdentity(() => props.run.ticket.owner);
  // The card or the top bar says whose it is already.
  const title = (): string => capitalised(withoutOwner(props.run.title, active.sheet().name));
  const stepCount = createMemo(() => props.run.steps.length);
  const isParkable = (): boolean =>
    props.run.status === 'waiting' && stepCount() > 0 && !props.run.prompts.some(isOffer);

  // The button that was pressed is gone after each step, so the card takes the focus, and shows the newest result.
  createEffect(
    on(stepCount, () => {
      // Both need the page laid out, which just before the next frame costs nothing extra.
      const frame = requestAnimationFrame(() => {
        if (!card()?.contains(document.activeElement)) card()?.focus({ preventScroll: true });
        [...(card()?.querySelectorAll('.passage:not(:empty)') ?? [])].at(-1)?.scrollIntoView({ block: 'start' });
        card()?.querySelector('.passages > .epitaph')?.scrollIntoView({ block: 'nearest' });
      });
      onCleanup(() => cancelAnimationFrame(frame));
    }),
  );
  const opener = document.activeElement as HTMLElement | null;
  onCleanup(() =>
    queueMicrotask(() => document.activeElement === document.body && opener?.focus({ preventScroll: true })),
  );

  const isRedoable = (): boolean => redoable(library(), active.id)[0]?.commit.run === props.run.ticket.id;

  function takeBack(extent: 'run' | 'answer'): Promise<void> {
    return askToUndo(library(), active.id, props.run.ticket.id, extent, () => {
      const { status, steps } = active.run() ?? props.run;
      if (status === 'struck' || (extent === 'run' && steps.length === 0)) active.show(undefined);
      // The card has its own Redo, and the notice would lie over its dice.
      else notify(undefined);
    });
  }

  async function bringBack(): Promise<void> {
    await redo(library(), active.id);
  }

  return (
    <section
      ref={setCard}
      class="card"
      classList={{ rolled: newest() >= 0 }}
      data-colour={identity()?.colour}
      aria-label="Play card"
      tabindex="-1"
      onKeyDown={({ key }) => key === 'Escape' && !explaining() && active.show(undefined)}
    >
      <Toast />
      <header>
        <Show when={props.whose}>
          <small class="whose">{props.whose}</small>
        </Show>
        <h2 class="grow">{title()}</h2>
        <Show when={isRedoable()}>
          <Button kind="icon" aria-label="Redo" onPress={bringBack}>
            <Redo2 />
          </Button>
        </Show>
        <Show when={stepCount() > 0}>
          <Button kind="quiet" onPress={() => takeBack('answer')}>
            <Undo2 /> Undo
          </Button>
        </Show>
        <Show when={!props.run.ticket.procedure?.isCommand || props.run.asking}>
          <Button kind="icon" aria-label="How this rule works" onPress={() => setExplaining(true)}>
            <Workflow />
          </Button>
        </Show>
        <Button kind="icon" aria-label={isParkable() ? 'Park' : 'Close'} onPress={() => active.show(undefined)}>
          {isParkable() ? <ChevronDown /> : <X />}
        </Button>
      </header>
      <div class="card-body">
        <div class="passages" role="log" aria-label="What happened">
          <Index each={passages()}>
            {(passage, index) => <PassageView passage={passage()} isNewest={index === newest()} />}
          </Index>
          <Epitaphs of={stepCount() > 0 ? fallenIn(library(), props.run.ticket.id).filter(isUnsaid) : []} />
        </div>
        <Dynamic component={props.run.status === 'done' ? active.screens.AfterRun : undefined} run={props.run} />
        <Show when={stepCount() > 1 && props.run.status === 'done'}>
          <Button kind="quiet" onPress={() => takeBack('run')}>
            Undo it all
          </Button>
        </Show>
        <Show
          when={props.run.status === 'waiting' && `after ${props.run.steps.at(-1)?.commit.id}`}
          keyed
          fallback={<Ending run={props.run} />}
        >
          {(_step) => <Prompts run={props.run} />}
        </Show>
      </div>
      <Show when={explaining()}>
        <RuleView
          ticket={props.run.ticket}
          procedure={props.run.ticket.procedure?.isCommand ? props.run.asking : undefined}
          title={props.run.title}
          onClose={() => setExplaining(false)}
        />
      </Show>
    </section>
  );
}

/** Any procedure, as one card that grows. It blocks nothing: the sheet behind it still works. */
export function PlayCard(props: { isForAnyone?: boolean }): JSX.Element {
  const [active, { library }] = [useActiveCharacter(), useSkein()];
  // On a character's own page, the top bar says whose it is.
  function whose({ owner, procedure }: Ticket): string | undefined {
    const sheet = library().characters.get(owner)?.state;
    const isTables = sheet?.isNotebook || procedure === active.game.sessionEnding;
    return !isTables && (props.isForAnyone || owner !== active.id) ? sheet?.name : undefined;
  }
  return (
    <Show when={active.run()?.ticket} keyed>
      {(ticket) => (
        <Show when={active.run()?.ticket === ticket && active.run()}>
          {(run) => (
            <As id={ticket.owner}>
              <Card run={run()} whose={whose(ticket)} />
            </As>
          )}
        </Show>
      )}
    </Show>
  );
}
