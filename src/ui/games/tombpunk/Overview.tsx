import { createMemo, For, type JSX, Show } from 'solid-js';
import { isDown, standingOn } from '#games/tombpunk/due.ts';
import type { SheetEvent } from '#games/tombpunk/events.ts';
import { rowAt } from '#games/tombpunk/rows.ts';
import type { TombpunkSheet } from '#games/tombpunk/state.ts';
import { KEPT } from '#play/loader.ts';
import { As } from '#ui/kit/As.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { AftereffectCard, DownCard } from './Aftereffects.tsx';
import { useTombpunk } from './active.ts';
import { PlacePanel } from './Place.tsx';

const MOST_MISHAPS = 4;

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

/** For the Narrator's screen. It reads the sheets, since the table's thread is told of no casting. */
export function Overview(): JSX.Element {
  const [active, { library }] = [useTombpunk(), useSkein()];
  const seated = () =>
    library()
      .seatedAt(active.sheet().table)
      .filter(({ id }) => !library().isHandedOver(id));
  const owes = (sheet: TombpunkSheet): boolean =>
    isDown(sheet) || standingOn(sheet, active.table()).some(({ isDue }) => isDue);
  const owing = createMemo(() => seated().flatMap(({ id, state }) => (owes(state as TombpunkSheet) ? id : [])));
  const mishaps = createMemo(() =>
    seated()
      .flatMap((thread) =>
        thread.entries
          .slice(-KEPT)
          .filter((entry) => entry.commit.when.session === active.table().session && !thread.struck(entry))
          .flatMap((entry) =>
            (thread.eventsOf(entry) as SheetEvent[]).flatMap((event) =>
              event.type === 'tombpunk.chaos-struck'
                ? { caster: thread.state.name, row: rowAt(event.row), order: entry.commit.order }
                : [],
            ),
          ),
      )
      .sort((one, other) => other.order - one.order)
      .slice(0, MOST_MISHAPS),
  );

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
      <Show when={mishaps().length > 0}>
        <Section title="Latest mishaps">
          <ul class="rows">
            <For each={mishaps()}>
              {({ caster, row }) => (
                <li class="row">
                  <span class="grow">
                    {caster}: <b>{row.name}</b> <small>{row.text}</small>
                  </span>
                </li>
              )}
            </For>
          </ul>
        </Section>
      </Show>
    </>
  );
}
