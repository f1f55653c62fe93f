import FolderOpen from 'lucide-solid/icons/folder-open';
import type { JSX } from 'solid-js';
import { Button } from './Button.tsx';

interface Props {
  label: string;
  primary?: boolean;
  /** Phones disagree on most file types, so as a rule any can be picked, and the reader says if it is the wrong kind. */
  accept?: 'image/*';
  onPick(file: File): unknown;
}

export function FilePicker(props: Props): JSX.Element {
  let input: HTMLInputElement | undefined;
  function take(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    // Or picking the same file again, once it is mended, would be no change.
    picker.value = '';
    if (file) props.onPick(file);
  }
  return (
    <>
      <Button kind={props.primary ? 'primary' : undefined} onPress={() => input?.click()}>
        <FolderOpen /> {props.label}
      </Button>
      <input ref={input} type="file" accept={props.accept} hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
