import ChevronLeft from 'lucide-solid/icons/chevron-left';
import Undo2 from 'lucide-solid/icons/undo-2';
import { type Accessor, createEffect, createMemo, createSignal, Index, type JSX, on, Show } from 'solid-js';
import type { Link } from '#engine/prompt.ts';
import { capitalised } from '#engine/words.ts';
import type { Run, Ticket } from '#play/run.ts';
import { passagesOf } from '#play/story.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { useGamemaster } from '#ui/kit/gamemaster.ts';
import { notify } from '#ui/kit/notices.ts';
import { Switch } from '#ui/kit/Switch.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { askToUndo } from '#ui/kit/undoing.ts';
import { PassageView } from './PassageView.tsx';
import './aid.css';

/** A run that is played on another's card, to better the roll that waits there. */
export interface Aid {
  readonly run: Accessor<Run | undefined>;
  begin(link: Omit<Link, 'label'>, overruled?: boolean): Promise<void>;
  leave(): void;
}

export function createAid(owner: string): Aid {
  const { library, runner } = useSkein();
  const [ticket, setTicket] = createSignal<Ticket>();
  const run = createMemo(() => {
    const begun = ticket();
    return begun && library().find(owner) && runner.view(begun);
  });
  // The button that was pressed is gone, so the card takes the focus, and shows what has taken its place.
  createEffect(
    on(
      createMemo(() => run()?.steps.length),
      () => {
        document.querySelector<HTMLElement>('.card')?.focus({ preventScroll: true });
        document.querySelector('.aided, .back-to-roll')?.scrollIntoView({ block: 'nearest' });
      },
      { defer: true },
    ),
  );
  return {
    run,
    async begin({ procedure, input }, overruled) {
      setTicket((await runner.start(owner, procedure, input, overruled)).ticket);
    },
    leave: () => setTicket(undefined),
  };
}

/** What an aid has done, or why it cannot begin. `children` are its questions, while it has any. */
export function AidView(props: { aid: Aid; run: Run; helped: string; children: JSX.Element }): JSX.Element {
  const [active, { library }, gamemaster] = [useActiveCharacter(), useSkein(), useGamemaster()];
  const passages = createMemo(() => passagesOf(library(), props.run.steps));

  function overrule(): unknown {
    const { procedure, input } = props.run.ticket;
    return procedure && props.aid.begin({ procedure, input }, true);
  }

  function undo(): Promise<void> {
    return askToUndo(library(), active.id, props.run.ticket.id, 'run', () => {
      // The notice would lie over the dice.
      notify(undefined);
      props.aid.leave();
    });
  }

  return (
    <>
      <Show when={passages().length > 0}>
        <div class="aided">
          <div class="passages" role="log" aria-label={props.run.title}>
            <Index each={passages()}>
              {(passage, index) => <PassageView passage={passage()} isNewest={index === passages().length - 1} />}
            </Index>
          </div>
          <Button kind="quiet" onPress={undo}>
            <Undo2 /> Undo the {props.run.title.toLowerCase()}
          </Button>
        </div>
      </Show>
      <Show when={props.run.refusal}>
        {(refusal) => (
          <>
            <p class="error" role="alert">
              {refusal().reason}
            </p>
            <Show when={props.run.status === 'refused' && !refusal().firm}>
              <Switch label={`${capitalised(gamemaster)} allows it`} on={false} onToggle={overrule} />
            </Show>
          </>
        )}
      </Show>
      <Show when={props.run.status === 'waiting' && passages().length === 0}>
        <Button kind="quiet" class="back-to-roll" onPress={props.aid.leave}>
          <ChevronLeft /> Back to {props.helped}
        </Button>
      </Show>
      {props.children}
    </>
  );
}
