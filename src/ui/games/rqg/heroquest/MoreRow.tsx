import Ellipsis from 'lucide-solid/icons/ellipsis';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';

export interface Deed {
  readonly label: string;
  readonly detail?: string;
  act(): unknown;
}

interface Props {
  name: string;
  /** What a tap on the row does. Without it, the tap opens the list of deeds. */
  onPress?(): unknown;
  deeds: readonly (Deed | false)[];
  children: JSX.Element;
}

/** An item of a `rows` list with several things to do to it. */
export function MoreRow(props: Props): JSX.Element {
  const [open, setOpen] = createSignal(false);
  function choose({ act }: Deed): unknown {
    setOpen(false);
    return act();
  }
  return (
    <li class="more-row">
      <Button kind="bare" class="row" onPress={() => (props.onPress ? props.onPress() : setOpen(true))}>
        {props.children}
      </Button>
      <Button kind="icon" aria-label={`More on ${props.name}`} onPress={() => setOpen(true)}>
        <Ellipsis />
      </Button>
      <Show when={open()}>
        <Dialog title={props.name} onClose={() => setOpen(false)}>
          <ul class="rows">
            <For each={props.deeds.filter((deed) => deed !== false)}>
              {(deed) => <ActionRow label={deed.label} detail={deed.detail} onPress={() => choose(deed)} />}
            </For>
          </ul>
        </Dialog>
      </Show>
    </li>
  );
}
