import type { JSX } from 'solid-js';
import { createMemo, For, Show } from 'solid-js';
import { conflictsAt } from '#play/resolution.ts';
import { ConflictCard } from '#ui/due/ConflictCard.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';

export function Conflicts(props: { table: string }): JSX.Element {
  const { library } = useSkein();
  const conflicts = createMemo(() => conflictsAt(library(), props.table));

  return (
    <Show when={conflicts().length > 0}>
      <Section title="To settle">
        <ul class="stack">
          <For each={conflicts()}>
            {(conflict) => <ConflictCard conflict={conflict} name={library().thread(conflict.thread).state.name} />}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
