import { createUniqueId, type JSX, onCleanup, onMount } from 'solid-js';
import { CrossButton } from './IconButtons.tsx';
import { notify } from './notices.ts';
import { Toast } from './Toast.tsx';
import './dialog.css';

interface Props {
  title: string;
  /** The key of the field to start in. It is the first text, if left out. */
  focus?: string;
  onClose(): void;
  children: JSX.Element;
}

/** A modal sheet that is open for as long as it is rendered. */
export function Dialog(props: Props): JSX.Element {
  const heading = createUniqueId();
  const opener = document.activeElement as HTMLElement | null;
  let dialog: HTMLDialogElement | undefined;
  // Its Undo would be out of place over another form.
  notify(undefined);
  onMount(() => {
    dialog?.showModal();
    const first = props.focus ? `[data-key="${props.focus}"] input` : 'input:not([type]), textarea:not([readonly])';
    dialog?.querySelector<HTMLElement>(first)?.focus();
  });

  // Back and Escape shut the element whatever the page says, so one that is still wanted is opened again.
  function onShut(): void {
    props.onClose();
    queueMicrotask(() => dialog?.isConnected && dialog.showModal());
  }
  onCleanup(() =>
    queueMicrotask(() => document.activeElement === document.body && opener?.focus({ preventScroll: true })),
  );
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={heading} onClose={onShut}>
      <header>
        <h2 id={heading} class="grow">
          {props.title}
        </h2>
        <CrossButton label="Close" onPress={props.onClose} />
      </header>
      {props.children}
      <Toast />
    </dialog>
  );
}
