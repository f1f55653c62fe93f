import { createResource, createSignal, type JSX, Show } from 'solid-js';
import { listed } from '#engine/words.ts';
import type { WholeSheet } from '#games/rqg/models.ts';
import { statBlock } from '#games/rqg/stat-block.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { copy } from '#ui/kit/hand-over.ts';
import { notify } from '#ui/kit/notices.ts';
import './import.css';

function StatBlockDialog(props: { onClose(): void }): JSX.Element {
  const active = useActiveCharacter<WholeSheet>();
  const text = (): string => statBlock(active.sheet());
  const [misread] = createResource(active.sheet, async (sheet) =>
    (await import('#games/rqg/import/read-back.ts')).misread(sheet),
  );

  function copied(): void {
    props.onClose();
    notify({ text: 'The stat block is copied.' });
  }

  return (
    <Dialog title="Stat block" onClose={props.onClose}>
      <div class="field">
        <textarea class="stat-block" aria-label="Stat block" readonly value={text()} />
        <small>
          Skills include their category modifiers. Temporary effects and notes are left out. Any Chaos Rune is in it,
          for all to read.
        </small>
      </div>
      <Show when={misread()?.length}>
        <p class="banner">
          Because of how they are written, these will not import the same: {listed(misread() ?? [])}.
        </p>
      </Show>
      <div class="actions">
        <Button kind="primary" onPress={() => copy(text(), copied)}>
          Copy
        </Button>
      </div>
    </Dialog>
  );
}

export function StatBlockExport(): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>Stat block</Button>
      <Show when={isOpen()}>
        <StatBlockDialog onClose={() => setOpen(false)} />
      </Show>
    </>
  );
}
