import { useBeforeLeave } from '@solidjs/router';
import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import { createSignal, type JSX, Show } from 'solid-js';
import { Portal } from 'solid-js/web';
import { AvatarOf } from '#ui/kit/Avatar.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { ScreenLink } from '#ui/kit/ScreenLink.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { Company } from './Company.tsx';
import { LookDialog } from './lazy.ts';

/** For the top bar: the face of its `character`, and the way to anyone else at the table, on the same tab. */
export function Switcher(props: { table: string; character?: string; tab?: string }): JSX.Element {
  const { library } = useSkein();
  const [open, setOpen] = createSignal<'company' | 'look'>();
  const hasCompany = (): boolean => library().seatedAt(props.table).length > 1;
  const close = (): void => setOpen(undefined);
  useBeforeLeave(close);
  return (
    <Show when={props.character ?? hasCompany()}>
      <Button
        kind="icon"
        class="switcher"
        aria-label={hasCompany() ? 'Switch character' : 'Change colour and portrait'}
        onPress={() => setOpen(hasCompany() ? 'company' : 'look')}
      >
        <Show when={props.character}>{(id) => <AvatarOf id={id()} />}</Show>
        <Show when={hasCompany()}>
          <ArrowLeftRight />
        </Show>
      </Button>
      <Show when={open() === 'company'}>
        <Portal>
          <Dialog title="Switch to" onClose={close}>
            <Company table={props.table} tab={props.tab} />
            <ul class="rows">
              <ScreenLink table={props.table} />
            </ul>
            <Show when={props.character}>
              <Button kind="quiet" onPress={() => setOpen('look')}>
                Change colour and portrait
              </Button>
            </Show>
          </Dialog>
        </Portal>
      </Show>
      <Show when={open() === 'look'}>
        <Portal>
          <LookDialog onClose={close} />
        </Portal>
      </Show>
    </Show>
  );
}
