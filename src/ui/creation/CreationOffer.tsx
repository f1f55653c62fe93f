import { useSearchParams } from '@solidjs/router';
import { For, type JSX, onMount, Show } from 'solid-js';
import type { Run } from '#play/run.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { inBackground } from '#ui/kit/press.ts';
import { WAYS } from './CreationRows.tsx';

type Way = (typeof WAYS)[number]['id'];

function useCreation(): { parked(way: Way): Run | undefined; begin(way: Way): Promise<void> } {
  const active = useActiveCharacter();
  const { creation } = active.game;
  const parked = (way: Way): Run | undefined =>
    creation && active.parked().find(({ ticket }) => ticket.procedure === creation[way]);
  async function begin(way: Way): Promise<void> {
    if (parked(way)) active.show(parked(way)?.ticket);
    else if (creation) await active.play(creation[way], {});
  }
  return { parked, begin };
}

export function CreationButtons(): JSX.Element {
  const [active, { begin }] = [useActiveCharacter(), useCreation()];
  return (
    <For each={active.game.creation ? WAYS : []}>
      {({ id, label }) => <Button onPress={() => begin(id)}>{label}</Button>}
    </For>
  );
}

/** Stands on an empty sheet, and goes with the first number. */
export function CreationOffer(): JSX.Element {
  const [active, { parked, begin }] = [useActiveCharacter(), useCreation()];
  const [search, setSearch] = useSearchParams();
  onMount(() => {
    const way = WAYS.find(({ id }) => id === search.begin);
    if (!way) return;
    setSearch({ begin: undefined }, { replace: true });
    inBackground(begin(way.id));
  });
  const isOffered = (): boolean =>
    active.sheet().role === 'party' &&
    Boolean(active.game.creation?.isBlank(active.sheet())) &&
    !WAYS.some(({ id }) => parked(id));
  return (
    <Show when={isOffered()}>
      <div class="banner play-only">
        <p>Fill in the sheet now, or just play: each number is asked for when it is needed.</p>
        <div class="button-grid">
          <CreationButtons />
        </div>
      </div>
    </Show>
  );
}
