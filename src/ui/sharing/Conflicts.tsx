import { A } from '@solidjs/router';
import { createMemo, createResource, For, type JSX, Show } from 'solid-js';
import { conflictsAt, resolveConflict } from '#play/conflicts.ts';
import { DueCard } from '#ui/due/Due.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { loadScreens } from '#ui/kit/screens.ts';
import { useSkein } from '#ui/kit/skein.ts';

export function Conflicts(props: { table: string }): JSX.Element {
  const { library } = useSkein();
  const [screens] = createResource(async () => {
    await library().loadPast([
      props.table,
      ...library()
        .seatedAt(props.table)
        .map(({ id }) => id),
    ]);
    return loadScreens(library().tableOf(props.table).state.game);
  });
  const conflicts = createMemo(() => (screens() ? conflictsAt(library(), props.table, screens()?.figures) : []));
  return (
    <Show when={conflicts().length > 0}>
      <Section title="To settle">
        <ul class="stack">
          <For each={conflicts()}>
            {(conflict) => (
              <DueCard title={library().thread(conflict.thread).state.name} detail={conflict.text}>
                <Show when={conflict.thread !== props.table}>
                  <A class="button" href={`/character/${conflict.thread}`}>
                    Open the sheet
                  </A>
                </Show>
                <Button kind="primary" onPress={() => resolveConflict(library(), conflict)}>
                  Settled
                </Button>
              </DueCard>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
