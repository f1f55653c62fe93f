import { createSignal, type JSX, onCleanup, Show } from 'solid-js';
import type { Working } from '#dice/working.ts';
import type { Fields, Values } from '#machines/field.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Form } from './Form.tsx';
import { createForm } from './form-state.ts';
import { WorkingView } from './WorkingView.tsx';

export interface Asked {
  readonly title: string;
  readonly help?: string;
  /** How the number that is being changed came about. */
  readonly working?: Working;
  readonly fields: Fields;
  /** "Save", if left out. */
  readonly submit?: string;
  /** The form stays open, with the reason, if this throws. */
  onSubmit(values: Values): unknown;
  /** A second way out, such as Remove. */
  readonly other?: { readonly label: string; act(): unknown };
}

const [asked, setAsked] = createSignal<Asked>();

/** Opens a form over the page, for a change that needs no die. */
export function ask(form: Asked): void {
  setAsked(form);
}

function Asking(props: { asked: Asked }): JSX.Element {
  const form = createForm(() => props.asked.fields);
  // Whatever it does may ask something else, which must stay open.
  const close = (): unknown => setAsked((now) => (now === props.asked ? undefined : now));

  async function submit(): Promise<void> {
    await props.asked.onSubmit(form.values());
    close();
  }

  function leave(): unknown {
    const { other } = props.asked;
    close();
    return other?.act();
  }

  return (
    <Dialog title={props.asked.title} onClose={close}>
      <Show when={props.asked.help}>
        <p class="muted">{props.asked.help}</p>
      </Show>
      <Show when={props.asked.working}>{(working) => <WorkingView working={working()} />}</Show>
      <Form state={form} submit={props.asked.submit ?? 'Save'} onSubmit={submit}>
        <Show when={props.asked.other}>{(other) => <Button onPress={leave}>{other().label}</Button>}</Show>
      </Form>
    </Dialog>
  );
}

export function FormDialog(): JSX.Element {
  // A form belongs to the page that asked for it, so Back closes it.
  const close = (): unknown => setAsked(undefined);
  addEventListener('popstate', close);
  onCleanup(() => removeEventListener('popstate', close));
  return (
    <Show when={asked()} keyed>
      {(form) => <Asking asked={form} />}
    </Show>
  );
}
