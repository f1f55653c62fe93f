import { useBeforeLeave } from '@solidjs/router';
import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import { createSignal, type JSX, Show } from 'solid-js';
import { Portal } from 'solid-js/web';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { ScreenLink } from '#ui/kit/ScreenLink.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { Company } from './Company.tsx';

/** For the top bar: the way to anyone else at the table, on the same tab. */
export function Switcher(props: { table: string; tab?: string }): JSX.Element {
  const { library } = useSkein();
  const [isOpen, setOpen] = createSignal(false);
  useBeforeLeave(() => setOpen(false));
  return (
    <Show when={library().seatedAt(props.table).length > 1}>
      <Button kind="icon" class="switcher" aria-label="Switch character" onPress={() => setOpen(true)}>
        <ArrowLeftRight />
      </Button>
      <Show when={isOpen()}>
        <Portal>
          <Dialog title="Switch to" onClose={() => setOpen(false)}>
            <Company table={props.table} tab={props.tab} />
            <ul class="rows">
              <ScreenLink table={props.table} />
            </ul>
          </Dialog>
        </Portal>
      </Show>
    </Show>
  );
}
