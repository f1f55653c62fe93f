import { createMemo, For, type JSX, Show } from 'solid-js';
import { isDown, standingOn } from '#games/tombpunk/due.ts';
import type { TombpunkSheet } from '#games/tombpunk/state.ts';
import { As } from '#ui/kit/As.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { AftereffectCard, DownCard } from './Aftereffects.tsx';
import { useTombpunk } from './active.ts';
import { PlacePanel } from './Place.tsx';

function Owed(): JSX.Element {
  const active = useTombpunk();
  return (
    <>
      <DownCard />
      <For each={standingOn(active.sheet(), active.table()).filter(({ isDue }) => isDue)}>
        {(each) => <AftereffectCard of={each} whose={active.sheet().name} />}
      </For>
    </>
  );
}

/** What the Narrator's screen leads with: the place, and all the chaos that waits. */
export function Overview(): JSX.Element {
  const [active, { library }] = [useTombpunk(), useSkein()];
  const seated = () =>
    library()
      .seatedAt(active.sheet().table)
      .filter(({ id }) => !library().isHandedOver(id));
  const owes = (sheet: TombpunkSheet): boolean =>
    isDown(sheet) || standingOn(sheet, active.table()).some(({ isDue }) => isDue);
  const owing = createMemo(() => seated().flatMap(({ id, state }) => (owes(state as TombpunkSheet) ? id : [])));
  return (
    <>
      <PlacePanel />
      <Show when={owing().length > 0}>
        <Section title="Chaos to settle">
          <ul class="stack">
            <For each={owing()}>
              {(id) => (
                <As id={id}>
                  <Owed />
                </As>
              )}
            </For>
          </ul>
        </Section>
      </Show>
    </>
  );
}
