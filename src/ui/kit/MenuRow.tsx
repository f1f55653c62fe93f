import { A } from '@solidjs/router';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import type { JSX } from 'solid-js';
import { Button } from './Button.tsx';

type Props = { icon: JSX.Element; label: string } & ({ href: string } | { onPress(): unknown });

/** An item of a `rows` list that leads somewhere. */
export function MenuRow(props: Props): JSX.Element {
  const content = (): JSX.Element => (
    <>
      {props.icon} <span class="grow">{props.label}</span> <ChevronRight />
    </>
  );
  return (
    <li class="menu-row">
      {'href' in props ? (
        <A href={props.href} class="row">
          {content()}
        </A>
      ) : (
        <Button kind="bare" class="row" onPress={props.onPress}>
          {content()}
        </Button>
      )}
    </li>
  );
}
