import { createMemo, For, type JSX, Show } from 'solid-js';
import type { SharedEvent } from '#engine/shared-table.ts';
import { KEPT } from '#play/loader.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';

const SHOWN = 8;

type Shown = Extract<SharedEvent, { type: 'table.roll-shown' }>;

export function PublicRolls(props: { table: string }): JSX.Element {
  const { library } = useSkein();
  const rolls = createMemo(() => {
    const thread = library().tableOf(props.table);
    const standing = thread.entries.slice(-KEPT).filter((entry) => !thread.struck(entry));
    return standing
      .flatMap(({ events }) => events.filter((event): event is Shown => event.type === 'table.roll-shown'))
      .slice(-SHOWN)
      .reverse();
  });
  return (
    <Show when={rolls().length > 0}>
      <Section title="Latest rolls">
        <ul class="rows">
          <For each={rolls()}>
            {({ name, title, faces, result }) => (
              <li class="row">
                <span class="grow">
                  {result}{' '}
                  <small>
                    {name} rolled {title}
                  </small>
                </span>
                <span class="rating">{faces.join(' ').replaceAll('-', '−')}</span>
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
