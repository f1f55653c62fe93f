import Plus from 'lucide-solid/icons/plus';
import { For, type JSX } from 'solid-js';
import { counted } from '#engine/words.ts';
import { listTaboo, unlistTaboo } from '#games/rqg/chaos/commands.ts';
import { featureTable, typeFeatureTable } from '#games/rqg/chaos/feature-table.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { CrossButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useChaos } from './active.ts';

/** The group's own taboos and Feature table. */
export function ChaosLists(): JSX.Element {
  const active = useChaos();
  return (
    <>
      <Section
        title="Taboos"
        aside={
          <Button kind="quiet" aria-label="Add a taboo" onPress={() => active.play(listTaboo, {})}>
            <Plus /> Add
          </Button>
        }
      >
        <ul class="rows">
          <For each={[...active.table().taboos]}>
            {(taboo) => (
              <li class="row">
                <span class="grow">{taboo}</span>
                <CrossButton label={`Remove ${taboo}`} onPress={() => active.play(unlistTaboo, { taboo })} />
              </li>
            )}
          </For>
        </ul>
      </Section>
      <Section title="Chaotic Features">
        <ul class="rows">
          <ActionRow
            label="Your Feature table"
            detail={`${counted(Object.keys(featureTable(active.world())?.table.rows ?? {}).length, 'row')} to roll on`}
            onPress={() => active.play(typeFeatureTable, {})}
          />
        </ul>
      </Section>
    </>
  );
}
