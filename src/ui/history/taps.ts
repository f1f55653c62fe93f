import { onCleanup } from 'solid-js';

/**
 * For as long as the calling component lives, takes taps on a part of the page before its own controls hear them.
 * A tap on a marked number, or on the control that holds one, gives its name. A tap on any other control gives none.
 */
export function interceptTaps(within: string, onTap: (figure: string | undefined) => void): void {
  function intercept(event: MouseEvent): void {
    const target = event.target as Element;
    if (!target.closest(within) || target.closest('dialog, .asking')) return;
    const control = target.closest('button, input[type="checkbox"], input[type="radio"]');
    const marked = target.closest<HTMLElement>('[data-figure]') ?? control?.querySelector<HTMLElement>('[data-figure]');
    if (!control && !marked) return;
    event.preventDefault();
    event.stopPropagation();
    onTap(marked?.dataset.figure);
  }
  document.addEventListener('click', intercept, true);
  onCleanup(() => document.removeEventListener('click', intercept, true));
}
