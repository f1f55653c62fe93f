import { useBeforeLeave } from '@solidjs/router';
import { createSignal, type JSX, lazy, onMount, Show } from 'solid-js';
import type { Working } from '#dice/working.ts';
import type { Fields, Values } from '#engine/field.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { dropDrafts } from './drafts.ts';
import { Form } from './Form.tsx';
import { createForm } from './form-state.ts';

// Only a game's forms have a working, and by then its arithmetic has been loaded.
const WorkingView = lazy(async () => ({ default: (await import('./WorkingView.tsx')).WorkingView }));

export interface Asked {
  readonly title: string;
  readonly help?: string;
  /** How the number that is being changed came about. */
  readonly working?: Working;
  readonly fields: Fields;
  /** It opens on things as they stand, so saving it untouched does nothing. */
  readonly corrects?: boolean;
  /** The key of the field to start in. */
  readonly focus?: string;
  /** What is typed is kept under this until it is saved or discarded, so that it outlasts a reload. */
  readonly draftKey?: string;
  /** "Save", if left out. */
  readonly submit?: string;
  /** The form stays open, with the reason, if this throws. */
  onSubmit(values: Values): unknown;
  /** A second way out, such as Remove. */
  readonly other?: { readonly label: string; act(): unknown };
}

/** In characters. A name is not worth a question. */
const QUICK_TO_RETYPE = 15;

const [asked, setAsked] = createSignal<Asked>();

/** Opens a form over the page, for a change that needs no die. */
export function ask(form: Asked): void {
  setAsked(form);
}

function Asking(props: { asked: Asked }): JSX.Element {
  const form = createForm(() => props.asked.fields, props.asked.draftKey);

  function close(): void {
    if (props.asked.draftKey) dropDrafts(props.asked.draftKey);
    // Whatever it does may ask something else, which must stay open.
    setAsked((now) => (now === props.asked ? undefined : now));
  }

  const [isLeaving, setLeaving] = createSignal(false);
  const hasWriting = (): boolean =>
    form
      .changed()
      .some((field) => field.kind === 'text' && (field.long || String(form.shown(field)).length > QUICK_TO_RETYPE));
  const dismiss = (): unknown => (hasWriting() ? setLeaving(true) : close());

  // A form belongs to the page that asked for it, so Back closes it. With something written, both stay.
  let isSaving = false;
  useBeforeLeave((leaving) => {
    if (isSaving) return;
    if (hasWriting()) leaving.preventDefault();
    dismiss();
  });

  async function submit(): Promise<void> {
    isSaving = true;
    try {
      if (!props.asked.corrects || form.changed().length > 0) await props.asked.onSubmit(form.values());
    } finally {
      isSaving = false;
    }
    close();
  }

  function leave(): unknown {
    const { other } = props.asked;
    close();
    return other?.act();
  }

  return (
    <Dialog title={props.asked.title} focus={props.asked.focus} onClose={dismiss}>
      <Show when={isLeaving()}>
        <div class="banner" role="alert" ref={(banner) => onMount(() => banner.scrollIntoView({ block: 'nearest' }))}>
          <p>What you wrote is not saved.</p>
          <div class="actions">
            <Button onPress={close}>Discard it</Button>
            <Button kind="primary" onPress={() => setLeaving(false)}>
              Keep writing
            </Button>
          </div>
        </div>
      </Show>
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
  return (
    <Show when={asked()} keyed>
      {(form) => <Asking asked={form} />}
    </Show>
  );
}
