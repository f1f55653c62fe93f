import Plus from 'lucide-solid/icons/plus';
import { type Accessor, createSignal, type JSX, Show } from 'solid-js';
import { Button } from '#ui/kit/Button.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';

interface Props {
  title: string;
  /** There is something to edit. */
  filled: boolean;
  add?: { readonly label: string; act(): unknown };
  children(editing: Accessor<boolean>): JSX.Element;
}

/** A section whose items are played at a tap, or changed at a tap while its pencil is down. */
export function EditableSection(props: Props): JSX.Element {
  const [pencil, setPencil] = createSignal(false);
  const editing = (): boolean => props.filled && pencil();
  return (
    <Section
      title={props.title}
      aside={
        <>
          <Show when={props.filled}>
            <EditButton label={`Edit ${props.title}`} pressed={editing()} onPress={() => setPencil(!pencil())} />
          </Show>
          <Show when={props.add}>{(add) => <AddButton label={add().label} onPress={add().act} />}</Show>
        </>
      }
    >
      {props.children(editing)}
    </Section>
  );
}

export function AddButton(props: { label: string; onPress(): unknown }): JSX.Element {
  return (
    <Button kind="quiet" aria-label={props.label} onPress={props.onPress}>
      <Plus /> Add
    </Button>
  );
}
