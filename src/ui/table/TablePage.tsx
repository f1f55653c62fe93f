import { For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { HouseRule, TableEvent } from '#engine/table.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Section } from '#ui/kit/Section.tsx';
import { Switch } from '#ui/kit/Switch.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { CharacterSettings } from './CharacterSettings.tsx';
import { SeatedCharacters } from './SeatedCharacters.tsx';
import { Time } from './Time.tsx';

export function TablePage(): JSX.Element {
  const active = useActiveCharacter();
  const { library } = useSkein();
  const seated = () => [active.sheet(), ...active.world().others.values()];
  const houseRules = (): readonly HouseRule[] =>
    library()
      .rulesOf(active.id)
      .houseRules.filter(({ concerns }) => !concerns || seated().some(concerns));
  const isOn = (id: string): boolean => active.table().switches.has(id);
  function toggle(id: string): Promise<void> {
    const event: TableEvent = { type: 'table.switch-set', id, on: !isOn(id) };
    return active.editTable('House rule', [event]);
  }

  return (
    <>
      <Time />
      <SeatedCharacters />
      <Dynamic component={active.screens.TableSections} />
      <Show when={houseRules().length > 0}>
        <Section title="House rules">
          <p class="muted">A switch changes future rolls only.</p>
          <div class="panel">
            <For each={houseRules()}>
              {({ id, label, otherwise }) => (
                <Switch label={label} hint={`Off: ${otherwise}`} on={isOn(id)} onToggle={() => toggle(id)} />
              )}
            </For>
          </div>
        </Section>
      </Show>
      <CharacterSettings />
    </>
  );
}
