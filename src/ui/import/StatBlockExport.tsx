import { createResource, createSignal, type JSX, Show } from 'solid-js';
import { statBlock } from '#games/rqg/stat-block.ts';
import { listed } from '#games/words.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { copy } from '../parts/hand-over.ts';
import { notify } from '../parts/notices.ts';
import { useRqgSeat } from '../rqg/seat.ts';
import './import.css';

function StatBlockDialog(props: { onClose(): void }): JSX.Element {
  const seat = useRqgSeat();
  const text = (): string => statBlock(seat.sheet());
  const [misread] = createResource(seat.sheet, async (sheet) => (await import('#import/read-back.ts')).misread(sheet));

  function copied(): void {
    props.onClose();
    notify({ text: 'The stat block is copied.' });
  }

  return (
    <Dialog title="Stat block" onClose={props.onClose}>
      <div class="field">
        <textarea class="stat-block" aria-label="Stat block" readonly value={text()} />
        <small>It has Totals, without temporary effects or notes. Any Chaos Rune is in it, for all to read.</small>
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
