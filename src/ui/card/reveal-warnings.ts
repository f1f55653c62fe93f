import { onCleanup, onMount } from 'solid-js';
import './reveal-warnings.css';

/** Scrolls the play card to any warning that appears out of sight, as it can on a short screen or with large text. */
export function revealWarnings(): void {
  onMount(() => {
    const body = document.querySelector('.card-body');
    if (!body) return;
    let last: Element | null = null;
    const observer = new MutationObserver(() => {
      const warning = body.querySelector('[role="alert"]');
      if (warning && warning !== last) {
        const [own, view] = [warning.getBoundingClientRect(), body.getBoundingClientRect()];
        if (own.top < view.top || own.bottom > view.bottom) warning.scrollIntoView({ block: 'start' });
      }
      last = warning;
    });
    observer.observe(body, { childList: true, subtree: true });
    onCleanup(() => observer.disconnect());
  });
}
