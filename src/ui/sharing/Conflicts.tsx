import { A } from '@solidjs/router';
import { createMemo, createResource, For, type JSX, Show } from 'solid-js';
import { conflictsAt, settleConflict } from '#play/conflicts.ts';
import { loadScreens } from '../game.ts';
import { Button } from '../parts/Button.tsx';
import { DueCard } from '../parts/Due.tsx';
import { Section } from '../parts/Section.tsx';
import { useSkein } from '../shell/skein.ts';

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
                <Button kind="primary" onPress={() => settleConflict(library(), conflict)}>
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
