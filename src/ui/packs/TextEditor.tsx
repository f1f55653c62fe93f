import { createMemo, createSignal, For, Index, type JSX, onMount } from 'solid-js';
import type { Pack } from '#packs/format/schema.ts';
import type { Vocabulary } from '#packs/format/vocabulary.ts';
import { type Located, readPack } from '#packs/format/yaml.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { type Notice, noticeOf } from '#ui/kit/notices.ts';
import { Problem } from '#ui/kit/Problem.tsx';

const EXAMPLE = `pack: Dread
tracks:
  Dread: { max: 10 }
tables:
  Terrors:
    rows: [You freeze., You run.]
triggers:
  - when: track
    of: Dread
    reaches: 10
    do:
      - { roll: Terrors }
      - { set: Dread, to: 0 }`;

const FAULTS_SHOWN = 3;

interface Props {
  initial: string;
  vocabulary: Vocabulary;
  onSave(pack: Pack): Promise<void>;
  onClose(): void;
}

/** A pack as YAML. It is longer than a form's text may be, and its spaces and quotes must be left as they are typed. */
export function TextEditor(props: Props): JSX.Element {
  const [text, setText] = createSignal(props.initial);
  const [problem, setProblem] = createSignal<Notice>();
  const [faults, setFaults] = createSignal<readonly Located[]>([]);
  const lines = createMemo(() => (text() || EXAMPLE).split('\n'));
  const unsaved = { text: 'What you wrote is not saved.', action: { label: 'Discard it', act: props.onClose } };
  let box: HTMLTextAreaElement | undefined;
  let gutter: HTMLOListElement | undefined;

  function goTo({ line, column }: Pick<Located, 'line' | 'column'>): void {
    const offset = lines()
      .slice(0, line - 1)
      .reduce((sum, { length }) => sum + length + 1, column - 1);
    box?.setSelectionRange(offset, offset);
    box?.focus({ preventScroll: true });
    gutter?.children[line - 1]?.scrollIntoView({ block: 'center' });
  }
  onMount(() => goTo({ line: 1, column: 1 }));

  async function save(): Promise<void> {
    const { pack, faults: found = [] } = readPack(text(), props.vocabulary);
    setProblem(undefined);
    setFaults(found);
    if (found[0]) goTo(found[0]);
    if (pack) await props.onSave(pack).then(props.onClose, (error) => setProblem(noticeOf(error)));
  }

  return (
    <Dialog title="A pack as text" onClose={() => (text() === props.initial ? props.onClose() : setProblem(unsaved))}>
      <div class="pack-text">
        <ol ref={gutter} aria-hidden="true">
          <Index each={lines()}>
            {(_, place) => <li classList={{ wrong: faults().some(({ line }) => line === place + 1) }}>{place + 1}</li>}
          </Index>
        </ol>
        <textarea
          ref={box}
          aria-label="The pack"
          placeholder={EXAMPLE}
          rows={lines().length + 1}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text()}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      <div class="pack-faults" role="alert">
        <For each={faults().slice(0, FAULTS_SHOWN)}>
          {(fault) => (
            <Button kind="bare" class="error" onPress={() => goTo(fault)}>
              <u>Line {fault.line}</u>: {fault.message}
            </Button>
          )}
        </For>
      </div>
      <Problem of={problem()} />
      <div class="actions">
        <Button kind="primary" onPress={save}>
          Save
        </Button>
      </div>
    </Dialog>
  );
}
