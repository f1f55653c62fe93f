import Search from 'lucide-solid/icons/search';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { search } from '#games/rqg/core/search.ts';
import { rollNames } from '#games/rqg/pins/leading.ts';
import { Button } from '#ui/kit/Button.tsx';
import { CrossButton } from '#ui/kit/IconButtons.tsx';
import { press } from '#ui/kit/press.ts';
import { useSkein } from '#ui/kit/skein.ts';
import { useRqg } from './core/active.ts';
import { recentlyRolled } from './core/recent.ts';
import { namedRoll } from './named-roll.ts';

const MOST_SHOWN = 12;

/** Finds anything that can be rolled. Before a letter is typed, it offers what was rolled lately. */
export function Finder(): JSX.Element {
  const active = useRqg();
  const { library } = useSkein();
  const [typed, setTyped] = createSignal<string>();
  const names = createMemo(() => {
    const [sheet, text] = [active.sheet(), typed()];
    if (text === undefined) return [];
    return search(rollNames(sheet), text, recentlyRolled(library(), active.id)).slice(0, MOST_SHOWN);
  });

  async function pick(name: string | undefined): Promise<void> {
    if (name === undefined) return;
    await namedRoll(active, name).roll();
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
          onClick={({ currentTarget }) => {
            setTyped(typed() ?? '');
            // What it finds would otherwise be under the keyboard.
            currentTarget.scrollIntoView({ block: 'start' });
          }}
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
                    {name} <small>{namedRoll(active, name).detail}</small>
                  </span>{' '}
                  <span class="rating">{namedRoll(active, name).chance}%</span>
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
