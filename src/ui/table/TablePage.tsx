import { For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { HouseRule, TableEvent } from '#games/table/table.ts';
import { Section } from '../parts/Section.tsx';
import { Switch } from '../parts/Switch.tsx';
import { useSeat } from '../shell/seat.ts';
import { useSkein } from '../shell/skein.ts';
import { CharacterSettings } from './CharacterSettings.tsx';
import { Company } from './Company.tsx';
import { Time } from './Time.tsx';

export function TablePage(): JSX.Element {
  const seat = useSeat();
  const { library } = useSkein();
  const seated = () => [seat.sheet(), ...seat.world().others.values()];
  const houseRules = (): readonly HouseRule[] =>
    library()
      .rulesOf(seat.id)
      .houseRules.filter(({ concerns }) => !concerns || seated().some(concerns));
  const isOn = (id: string): boolean => seat.table().switches.has(id);
  function toggle(id: string): Promise<void> {
    const event: TableEvent = { type: 'table.switch-set', id, on: !isOn(id) };
    return seat.editTable('House rule', [event]);
  }

  return (
    <>
      <Time />
      <Company />
      <Dynamic component={seat.screens.TableSections} />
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
