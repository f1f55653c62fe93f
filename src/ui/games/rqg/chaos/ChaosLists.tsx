import Plus from 'lucide-solid/icons/plus';
import { For, type JSX } from 'solid-js';
import { counted } from '#engine/words.ts';
import { readFeatureTable, writeFeatureTable } from '#games/rqg/chaos/feature-table.ts';
import type { ListEvent } from '#games/rqg/chaos/table.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { CrossButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useRqg } from '../core/seat.ts';

/** The group's own taboos and Feature table. */
export function ChaosLists(): JSX.Element {
  const active = useRqg();
  const record = (title: string, event: ListEvent): Promise<void> => active.editTable(title, [event]);
  const list = (taboo: string, listed: boolean): Promise<void> =>
    record('Taboos', { type: 'chaos.taboo-listed', taboo, listed });

  function addTaboo(): void {
    ask({
      title: 'Add a taboo',
      fields: [{ kind: 'text', key: 'taboo', label: 'Taboo' }],
      onSubmit: (values) => list(values.text('taboo'), true),
    });
  }

  function typeFeatureTable(): void {
    const initial = writeFeatureTable(active.table().featureTable);
    ask({
      title: 'Feature table',
      corrects: true,
      help: 'One row a line, such as “01–05 Skin like bark” or “6. 2 heads”. A line with no number takes the next one, and the last number is the die.',
      fields: [
        {
          kind: 'text',
          key: 'rows',
          label: 'Rows',
          long: true,
          optional: true,
          initial,
          check: (text) => readFeatureTable(text).error,
        },
      ],
      onSubmit: (values) =>
        record('Feature table', { type: 'chaos.feature-table-set', rows: readFeatureTable(values.text('rows')).rows }),
    });
  }

  return (
    <>
      <Section
        title="Taboos"
        aside={
          <Button kind="quiet" aria-label="Add a taboo" onPress={addTaboo}>
            <Plus /> Add
          </Button>
        }
      >
        <ul class="rows">
          <For each={[...active.table().taboos]}>
            {(taboo) => (
              <li class="row">
                <span class="grow">{taboo}</span>
                <CrossButton label={`Remove ${taboo}`} onPress={() => list(taboo, false)} />
              </li>
            )}
          </For>
        </ul>
      </Section>
      <ul class="rows">
        <ActionRow
          label="Your Feature table"
          detail={`${counted(active.table().featureTable.length, 'row')} to roll Chaotic Features on`}
          onPress={typeFeatureTable}
        />
      </ul>
    </>
  );
}
