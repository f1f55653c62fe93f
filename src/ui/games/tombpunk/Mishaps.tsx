import { createMemo, For, type JSX, Show } from 'solid-js';
import type { SheetEvent } from '#games/tombpunk/events.ts';
import { rowAt } from '#games/tombpunk/rows.ts';
import { KEPT } from '#play/loader.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { useTombpunk } from './active.ts';

const MOST_MISHAPS = 4;

/** For the Narrator's screen. It reads the sheets, since the table's thread is told of no casting. */
export function Mishaps(): JSX.Element {
  const [active, { library }] = [useTombpunk(), useSkein()];
  const mishaps = createMemo(() =>
    library()
      .seatedAt(active.sheet().table)
      .flatMap((thread) =>
        thread.entries
          .slice(-KEPT)
          .filter((entry) => entry.commit.when.session === active.table().session && !thread.struck(entry))
          .flatMap((entry) =>
            (thread.eventsOf(entry) as SheetEvent[]).flatMap((event) =>
              event.type === 'tombpunk.chaos-struck'
                ? { caster: thread.state.name, row: rowAt(event.row), order: entry.commit.order }
                : [],
            ),
          ),
      )
      .sort((one, other) => other.order - one.order)
      .slice(0, MOST_MISHAPS),
  );

  return (
    <Show when={mishaps().length > 0}>
      <Section title="Latest mishaps">
        <ul class="rows">
          <For each={mishaps()}>
            {({ caster, row }) => (
              <li class="row">
                <span class="grow">
                  {caster}: <b>{row.name}</b> <small>{row.text}</small>
                </span>
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
