import { createSignal, type JSX } from 'solid-js';
import { Adjust, FieldList } from './FieldList.tsx';
import type { FormState } from './form-state.ts';
import type { Notice } from './notices.ts';
import { noticeOf } from './notices.ts';
import { Problem } from './Problem.tsx';
import { isBusy, press } from './press.ts';

interface Props {
  state: FormState;
  submit: string;
  onSubmit(): unknown;
  /** Other buttons, beside the one that submits. */
  children?: JSX.Element;
}

export function Form(props: Props): JSX.Element {
  const [failure, setFailure] = createSignal<Notice>();

  async function submit(): Promise<void> {
    setFailure(undefined);
    try {
      if (props.state.check()) await props.onSubmit();
    } catch (error) {
      setFailure(noticeOf(error));
    }
  }

  return (
    <form
      class="stack"
      onInput={() => setFailure(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        void press(submit);
      }}
    >
      <FieldList state={props.state} />
      <Adjust states={[props.state]} />
      <Problem of={failure()} />
      <div class="actions">
        {props.children}
        <button type="submit" class="button primary" aria-disabled={isBusy() || undefined}>
          {props.submit}
        </button>
      </div>
    </form>
  );
}
