import Pencil from 'lucide-solid/icons/pencil';
import Plus from 'lucide-solid/icons/plus';
import X from 'lucide-solid/icons/x';
import type { JSX } from 'solid-js';
import { Button } from './Button.tsx';

/** With `pressed`, it turns a section's editing on and off. */
export function EditButton(props: { label: string; pressed?: boolean; onPress(): unknown }): JSX.Element {
  return (
    <Button kind="icon" aria-label={props.label} aria-pressed={props.pressed} onPress={props.onPress}>
      <Pencil />
    </Button>
  );
}

export function AddButton(props: { label: string; onPress(): unknown }): JSX.Element {
  return (
    <Button kind="icon" aria-label={props.label} onPress={props.onPress}>
      <Plus />
    </Button>
  );
}

export function CrossButton(props: { label: string; onPress(): unknown }): JSX.Element {
  return (
    <Button kind="icon" aria-label={props.label} onPress={props.onPress}>
      <X />
    </Button>
  );
}
