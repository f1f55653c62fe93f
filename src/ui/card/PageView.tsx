import { createEffect, createMemo, createSignal, Index, type JSX, on, onMount, Show } from 'solid-js';
import type { Field } from '#engine/field.ts';
import { BACK, type ChoicePrompt } from '#engine/prompt.ts';
import { capitalised, listed, plain } from '#engine/words.ts';
import type { Run } from '#play/run.ts';
import { stepOf } from '#play/step.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import type { FormState } from '#ui/kit/form-state.ts';
import { useGamemaster } from '#ui/kit/gamemaster.ts';
import { notify } from '#ui/kit/notices.ts';
import { Switch } from '#ui/kit/Switch.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { askToUndo } from '#ui/kit/undoing.ts';
import { createCursor, isCell } from './cursor.ts';
import { NumberPad, takesLong } from './NumberPad.tsx';
import { PageFields } from './PageFields.tsx';
import { PageHeading } from './PageHeading.tsx';
import type { Send } from './Prompts.tsx';
import { Ruling } from './Ruling.tsx';
import { holdingKeys, receiveKeys } from './type-ahead.ts';
import './page.css';

/** With more cells than this, a page can be searched. */
const SHORT_PAGE = 30;

/** A line is found by its name or its heading. The blank ones stay, for what is not there. */
function isFound(field: Field, sought = ''): boolean {
  if (plain(sought) === '') return true;
  if (!isCell(field)) return false;
  return field.cell.namedBy !== undefined || plain(`${field.label} ${field.cell.grid}`).includes(plain(sought));
}

/** One page of a sheet that is being filled in, with the pad and the ways off it at the bottom. */
export function PageView(props: { run: Run; prompt: ChoicePrompt; form: FormState; send: Send }): JSX.Element {
  const [active, gamemaster, { library, runner }] = [useActiveCharacter(), useGamemaster(), useSkein()];
  const [sought, setSought] = createSignal<string>();
  const isShown = (field: Field): boolean => isFound(field, sought());
  const rolled = props.run.steps.map(stepOf).at(-1)?.answer?.faces;
  const cursor = createCursor(props.form, isShown, rolled !== undefined);
  const cells = createMemo(() => props.form.fields().filter(isCell));
  // Two digits are the most that nearly any percentage needs, so 100+ explains itself.
  function long(): number | undefined {
    const here = cursor.isPadShown() ? cursor.field() : undefined;
    return here && [here, ...cells()].find((each) => takesLong(each) && each.cell.usual < 99)?.cell.usual;
  }
  receiveKeys(cursor);
  const preview = createMemo(() => props.prompt.page?.preview(props.form.values()) ?? {});
  const [allowed, setAllowed] = createSignal(false);
  // A doubt waits for the page to be left, since every number is a single digit at first.
  const [stopped, setStopped] = createSignal<{ choice: string; doubt: string }>();
  const query = () => (stopped()?.doubt === preview().doubt?.text ? stopped() : undefined);
  let foot: HTMLDivElement | undefined;
  onMount(() => foot?.parentElement?.scrollTo(0, 0));

  /** The pad must never write in a cell that it hides. By the next frame it is up, and its height is known. */
  function revealCell(): void {
    requestAnimationFrame(() => {
      const body = foot?.parentElement;
      body?.style.setProperty('--foot', `${foot?.offsetHeight}px`);
      body?.querySelector('.cell.current')?.scrollIntoView({ block: 'nearest' });
    });
  }
  const place = createMemo(() => [cursor.field()?.key, sought() === undefined, preview().refused].join());
  createEffect(on(place, revealCell));

  function seek(text: string | undefined): void {
    setSought(text);
    if (text !== undefined) cursor.select(undefined);
    if (text) foot?.parentElement?.scrollTo(0, 0);
  }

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
    // Whatever stops the page from turning must be in sight.
    setSought(undefined);
    if (!doubt) return turn(choice);
    setStopped({ choice, doubt: doubt.text });
    if (cells().some(({ key }) => key === doubt.cell)) cursor.select(doubt.cell);
    revealCell();
  }

  return (
    <>
      <PageHeading
        prompt={props.prompt}
        isLong={cells().length > SHORT_PAGE}
        sought={sought()}
        onSeek={seek}
        onEnter={() => foot?.parentElement?.querySelector<HTMLElement>('.cell .figure')?.focus()}
      />
      <Show when={rolled}>
        {(faces) => (
          <p class="note page-help" role="status">
            You rolled {preview().notes ? 'these' : listed(faces().map(String))}. Tap a number to change it, or go on.
          </p>
        )}
      </Show>
      <Show when={!rolled && !sought() && (props.prompt.help ?? long())}>
        <p class="muted page-help">
          {props.prompt.help}{' '}
          <Show when={long()}>{(usual) => `To go over ${usual()}, tap ${usual() + 1}+ first.`}</Show>
        </p>
      </Show>
      <PageFields title={props.prompt.title} form={props.form} cursor={cursor} preview={preview()} isShown={isShown} />
      <Ruling text={props.prompt.ruling} />
      <div ref={foot} class="card-foot page-foot">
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
