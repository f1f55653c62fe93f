import { For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { HouseRule } from '#engine/table.ts';
import { setHouseRule } from '#games/common/table-commands.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { ForEveryone } from '#ui/kit/ForEveryone.tsx';
import { PacksLink } from '#ui/kit/PacksLink.tsx';
import { Pane, Panes } from '#ui/kit/Panes.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { Switch } from '#ui/kit/Switch.tsx';
import { CharacterSettings } from './CharacterSettings.tsx';
import { SeatedCharacters } from './SeatedCharacters.tsx';
import { Time } from './Time.tsx';

export function TablePage(): JSX.Element {
  const active = useActiveCharacter();

  const seated = () => [active.sheet(), ...active.world().others.values()];
  const houseRules = (): readonly HouseRule[] =>
    active.game.houseRules.filter(({ concerns }) => !concerns || seated().some(concerns));
  const isOn = (id: string): boolean => active.table().switches.has(id);

  return (
    <Panes>
      <Pane>
        <Time />
        <SeatedCharacters />
        <PacksLink table={active.sheet().table} />
        <Dynamic component={active.screens.TableSections} />
      </Pane>
      <Pane>
        <Show when={houseRules().length > 0}>
          <Section title="House rules">
            <ForEveryone label="Change the rules for everyone">
              <p class="muted">A switch changes future rolls only.</p>
              <div class="panel">
                <For each={houseRules()}>
                  {({ id, label, otherwise }) => (
                    <Switch
                      label={label}
                      hint={`When off: ${otherwise}`}
                      on={isOn(id)}
                      onToggle={() => active.play(setHouseRule, { id, on: !isOn(id) })}
                    />
                  )}
                </For>
              </div>
            </ForEveryone>
          </Section>
        </Show>
        <CharacterSettings />
      </Pane>
    </Panes>
  );
}
