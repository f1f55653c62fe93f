import Search from 'lucide-solid/icons/search';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { chanceOf, type Subject } from '#games/rqg/chance.ts';
import { isCharacteristic } from '#games/rqg/characteristics.ts';
import { rollable, search } from '#games/rqg/search.ts';
import { abilityRoll } from '#machines/rqg/ability-roll.ts';
import { attack } from '#machines/rqg/attack.ts';
import { characteristicRoll } from '#machines/rqg/characteristic-roll.ts';
import { Button } from '../parts/Button.tsx';
import { CrossButton } from '../parts/IconButtons.tsx';
import { press } from '../parts/press.ts';
import { useSkein } from '../shell/skein.ts';
import { recentlyRolled } from './recent.ts';
import { useRqgSeat } from './seat.ts';

const MOST_SHOWN = 12;

interface Found {
  readonly subject: Subject;
  readonly detail?: string;
  roll(): Promise<void>;
}

/** Finds anything that can be rolled. Before a letter is typed, it offers what was rolled lately. */
export function Finder(): JSX.Element {
  const seat = useRqgSeat();
  const { library } = useSkein();
  const [typed, setTyped] = createSignal<string>();
  const names = createMemo(() => {
    const [sheet, text] = [seat.sheet(), typed()];
    if (text === undefined) return [];
    const all = [...sheet.weapons.keys(), ...rollable(sheet), ...Object.keys(sheet.characteristics)];
    return search(all, text, recentlyRolled(library(), seat.id)).slice(0, MOST_SHOWN);
  });

  function found(name: string): Found {
    const weapon = seat.sheet().weapons.get(name);
    if (weapon) return { subject: weapon.skill, detail: 'Attack', roll: () => seat.play(attack, { weapon }) };
    if (isCharacteristic(name)) {
      const roll = (): Promise<void> => seat.play(characteristicRoll, { characteristic: name });
      return { subject: { characteristic: name, times: 5 }, detail: '× 5', roll };
    }
    const detail = seat.sheet().abilities.has(name) ? undefined : 'Not on the sheet';
    return { subject: name, detail, roll: () => seat.play(abilityRoll, { ability: name }) };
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
                  <span class="rating">{chanceOf(seat.world(), found(name).subject).result}%</span>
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
