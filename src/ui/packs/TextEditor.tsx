import { createSignal, type JSX } from 'solid-js';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { type Notice, noticeOf } from '#ui/kit/notices.ts';
import { Problem } from '#ui/kit/Problem.tsx';

/** A pack as YAML. It is longer than a form's text may be, and its spaces and quotes must be left as they are typed. */
export function TextEditor(props: {
  initial: string;
  onSave(text: string): Promise<void>;
  onClose(): void;
}): JSX.Element {
  const [text, setText] = createSignal(props.initial);
  const [problem, setProblem] = createSignal<Notice>();
  const unsaved = { text: 'What you wrote is not saved.', action: { label: 'Discard it', act: props.onClose } };
  return (
    <Dialog title="A pack as text" onClose={() => (text() === props.initial ? props.onClose() : setProblem(unsaved))}>
      <textarea
        class="pack-text"
        aria-label="The pack"
        rows={14}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text()}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Problem of={problem()} />
      <div class="actions">
        <Button
          kind="primary"
          onPress={() => props.onSave(text()).then(props.onClose, (error) => setProblem(noticeOf(error)))}
        >
          Save
        </Button>
      </div>
    </Dialog>
  );
}
