import { createUniqueId, type JSX, onCleanup, onMount } from 'solid-js';
import { CrossButton } from './IconButtons.tsx';
import './dialog.css';

/** A modal sheet that is open for as long as it is rendered. */
export function Dialog(props: { title: string; onClose(): void; children: JSX.Element }): JSX.Element {
  const heading = createUniqueId();
  const opener = document.activeElement as HTMLElement | null;
  let dialog: HTMLDialogElement | undefined;
  onMount(() => {
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('input:not([type]), textarea')?.focus();
  });
  onCleanup(() =>
    queueMicrotask(() => document.activeElement === document.body && opener?.focus({ preventScroll: true })),
  );
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={heading} onClose={() => props.onClose()}>
      <header>
        <h2 id={heading} class="grow">
          {props.title}
        </h2>
        <CrossButton label="Close" onPress={props.onClose} />
      </header>
      {props.children}
    </dialog>
  );
}
