import { createSignal, type JSX, Show } from 'solid-js';
import { Adjust, FieldList } from './FieldList.tsx';
import type { FormState } from './form-state.ts';
import { messageOf } from './notices.ts';
import { isBusy, press } from './press.ts';

interface Props {
  state: FormState;
  submit: string;
  onSubmit(): unknown;
  /** Other buttons, beside the one that submits. */
  children?: JSX.Element;
}

export function Form(props: Props): JSX.Element {
  const [failure, setFailure] = createSignal<string>();

  async function submit(): Promise<void> {
    setFailure(undefined);
    try {
      if (props.state.check()) await props.onSubmit();
    } catch (error) {
      setFailure(messageOf(error));
    }
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void press(submit);
      }}
    >
      <FieldList state={props.state} />
      <Adjust states={[props.state]} />
      <Show when={failure()}>
        <p class="error" role="alert">
          {failure()}
        </p>
      </Show>
      <div class="actions">
        {props.children}
        <button type="submit" class="button primary" aria-disabled={isBusy() || undefined}>
          {props.submit}
        </button>
      </div>
    </form>
  );
}
