import { type Accessor, onCleanup } from 'solid-js';

const onPage = new Set<Accessor<string>>();

/** Counts a card as due for as long as it is on the page. */
export function listAsDue(title: Accessor<string>): void {
  onPage.add(title);
  onCleanup(() => onPage.delete(title));
}

/** Gives a way to ask, later, what has fallen due since. It may be far up the page, so a toast names it. */
export function watchDue(): () => string[] {
  const titles = (): Set<string> => new Set([...onPage].map((title) => title()));
  const before = titles();
  return () => [...titles()].filter((title) => !before.has(title));
}
