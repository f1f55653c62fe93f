import { createMemo, createSignal, Index, type JSX, onMount, Show } from 'solid-js';
import { BACK, type ChoicePrompt } from '#engine/prompt.ts';
import { capitalised } from '#engine/words.ts';
import type { Run } from '#play/run.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import type { FormState } from '#ui/kit/form-state.ts';
import { useGamemaster } from '#ui/kit/gamemaster.ts';
import { notify } from '#ui/kit/notices.ts';
import { Switch } from '#ui/kit/Switch.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { askToUndo } from '#ui/kit/undoing.ts';
import { createCursor } from './cursor.ts';
import { NumberPad } from './NumberPad.tsx';
import { PageFields } from './PageFields.tsx';
import type { Send } from './Prompts.tsx';
import { Ruling } from './Ruling.tsx';
import { holdingKeys, receiveKeys } from './type-ahead.ts';
import './page.css';

/** One page of a sheet that is being filled in, with the pad and the ways off it at the bottom. */
export function PageView(props: { run: Run; prompt: ChoicePrompt; form: FormState; send: Send }): JSX.Element {
  const [active, gamemaster, { library, runner }] = [useActiveCharacter(), useGamemaster(), useSkein()];
  const cursor = createCursor(props.form);
  receiveKeys(cursor);
  const preview = createMemo(() => props.prompt.page?.preview(props.form.values()) ?? {});
  const [allowed, setAllowed] = createSignal(false);
  // A doubt waits for the page to be left, since every number is a single digit at first.
  const [stopped, setStopped] = createSignal<{ choice: string; doubt: string }>();
  const query = () => (stopped()?.doubt === preview().doubt ? stopped() : undefined);
  let heading: HTMLElement | undefined;
  onMount(() => heading?.parentElement?.scrollTo(0, 0));

  async function turn(choice: string): Promise<void> {
    const { ticket } = props.run;
    await holdingKeys(() =>
      props.send({ choice, override: preview().refused && allowed() ? { refusal: true } : undefined }),
    );
    if (runner.view(ticket).status !== 'done') return;
    // The sheet itself is the result, and says it better than a list of all that was written.
    active.show(undefined);
    const undo = (): Promise<void> =>
      askToUndo(library(), ticket.owner, ticket.id, 'answer', () => {
        notify(undefined);
        active.show(ticket);
      });
    notify({
      text: `${library().character(ticket.owner).state.name} is ready to play.`,
      action: { label: 'Undo', act: undo },
    });
  }

  async function leave(choice: string): Promise<void> {
    const { doubt } = preview();
    if (doubt) setStopped({ choice, doubt });
    else await turn(choice);
  }

  return (
    <>
      <header ref={heading} class="page-heading">
        <h3 class="grow">{props.prompt.title}</h3>
        <small>
          {props.prompt.page?.number} of {props.prompt.page?.of}
        </small>
      </header>
      <Show when={props.prompt.help}>
        <p class="muted">{props.prompt.help}</p>
      </Show>
      <PageFields title={props.prompt.title} form={props.form} cursor={cursor} preview={preview()} />
      <Ruling text={props.prompt.ruling} />
      <div class="card-foot page-foot">
        <p class="tally" classList={{ error: preview().refused !== undefined }} aria-live="polite">
          {preview().refused ?? preview().gist}
        </p>
        <Show when={preview().refused}>
          <Switch
            label={`${capitalised(gamemaster)} allows it`}
            on={allowed()}
            onToggle={() => setAllowed(!allowed())}
          />
        </Show>
        <Show when={query()}>
          {(asked) => (
            <>
              <p class="tally error" role="alert">
                {asked().doubt}
              </p>
              <Button onPress={() => turn(asked().choice)}>Save it anyway</Button>
            </>
          )}
        </Show>
        <Show when={cursor.isPadShown()}>
          <NumberPad cursor={cursor} />
        </Show>
        <div class="actions">
          <Index each={props.prompt.choices}>
            {(choice) => (
              <Button
                kind={choice().id === 'next' ? 'primary' : undefined}
                disabled={preview().refused !== undefined && !allowed() && choice().id !== BACK}
                onPress={() => leave(choice().id)}
              >
                {choice().label}
              </Button>
            )}
          </Index>
        </div>
      </div>
    </>
  );
}
