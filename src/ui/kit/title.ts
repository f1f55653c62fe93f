import { type Accessor, createEffect } from 'solid-js';

export function useTitle(title: Accessor<string>): void {
  createEffect(() => {
    document.title = `${title()} · Skein`;
  });
}
