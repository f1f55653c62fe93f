import Search from 'lucide-solid/icons/search';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { chanceOf, type Subject } from '#games/rqg/core/chance.ts';
import { isCharacteristic } from '#games/rqg/core/characteristics.ts';
import { rollable, search } from '#games/rqg/core/search.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { characteristicRoll } from '#machines/rqg/core/characteristic-roll.ts';
import { Button } from '#ui/kit/Button.tsx';
import { CrossButton } from '#ui/kit/IconButtons.tsx';
import { press } from '#ui/kit/press.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { useRqg } from './core/active.ts';
import { recentlyRolled } from './core/recent.ts';

const MOST_SHOWN = 12;

interface Found {
  readonly subject: Subject;
  readonly detail?: string;
  roll(): Promise<void>;
}

/** Finds anything that can be rolled. Before a letter is typed, it offers what was rolled lately. */
export function Finder(): JSX.Element {
  const active = useRqg();
  const { library } = useSkein();
  const [typed, setTyped] = createSignal<string>();
  const names = createMemo(() => {
    const [sheet, text] = [active.sheet(), typed()];
    if (text === undefined) return [];
    const all = [...sheet.weapons.keys(), ...rollable(sheet), ...Object.keys(sheet.characteristics)];
    return search(all, text, recentlyRolled(library(), active.id)).slice(0, MOST_SHOWN);
  });

  function found(name: string): Found {
    const weapon = active.sheet().weapons.get(name);
    if (weapon) return { subject: weapon.skill, detail: 'Attack', roll: () => active.play(attack, { weapon: name }) };
    if (isCharacteristic(name)) {
      const roll = (): Promise<void> => active.play(characteristicRoll, { characteristic: name });
      return { subject: { characteristic: name, times: 5 }, detail: '× 5', roll };
    }
    const detail = active.sheet().abilities.has(name) ? undefined : 'Not on the sheet';
    return { subject: name, detail, roll: () => active.play(abilityRoll, { ability: name }) };
  }

  async function pick(name: string | undefined): Promise<void> {
    if (name === undefined) return;
    await found(name).roll();
    setTyped(undefined);
  }

  return (
    <search class="stack play-only">
      <div class="finder">
        <Search aria-hidden="true" />
        <input
          type="search"
          aria-label="Find an ability"
          placeholder="Find an ability"
          autocomplete="off"
          enterkeyhint="go"
          maxlength="60"
          value={typed() ?? ''}
          onClick={() => setTyped(typed() ?? '')}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && press(() => pick(names()[0]))}
        />
        <Show when={typed() !== undefined}>
          <CrossButton label="Stop searching" onPress={() => setTyped(undefined)} />
        </Show>
      </div>
      <Show when={names().length > 0}>
        <ul class="rows" aria-label="Found">
          <For each={names()}>
            {(name) => (
              <li>
                <Button kind="bare" class="row" onPress={() => pick(name)}>
                  <span class="grow">
                    {name} <small>{found(name).detail}</small>
                  </span>{' '}
                  <span class="rating">{chanceOf(active.world(), found(name).subject).result}%</span>
                </Button>
              </li>
            )}
          </For>
        </ul>
      </Show>
      <Show when={typed()?.trim() && names().length === 0}>
        <p class="muted" role="status">
          Nothing has that name. Add it under Skills or Passions.
        </p>
      </Show>
    </search>
  );
}
