import ChevronRight from 'lucide-solid/icons/chevron-right';
import type { JSX } from 'solid-js';
import { Button } from './Button.tsx';

/** An item of a `rows` list that starts something. */
export function ActionRow(props: { label: string; detail?: string; onPress(): unknown }): JSX.Element {
  return (
    <li class="action-row">
      <Button kind="bare" class="row" onPress={props.onPress}>
        <span class="grow">
          {props.label} <small>{props.detail}</small>
        </span>
        <ChevronRight />
      </Button>
    </li>
  );
}
