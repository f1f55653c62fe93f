import FolderOpen from 'lucide-solid/icons/folder-open';
import type { JSX } from 'solid-js';
import { Button } from './Button.tsx';

/** Any file can be picked, because phones disagree on file types. The reader says if it is the wrong kind. */
export function FilePicker(props: { label: string; primary?: boolean; onPick(file: File): unknown }): JSX.Element {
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
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
