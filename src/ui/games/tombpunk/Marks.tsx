import { For, type JSX, Show } from 'solid-js';
import { groupBy } from '#engine/collections.ts';
import { type Described, describeMark, marksOf, naturalWeapons } from '#games/tombpunk/marks.ts';
import { addMark, liftMark } from '#games/tombpunk/narrator-commands.ts';
import type { Mark } from '#games/tombpunk/state.ts';
import { Button } from '#ui/kit/Button.tsx';
import { AddButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useTombpunk } from './active.ts';

function Entry(props: { of: Described }): JSX.Element {
  return (
    <span class="grow">
      {props.of.name} <small>{props.of.detail}</small>
    </span>
  );
}

export function Marks(): JSX.Element {
  const active = useTombpunk();
  const marks = (): Mark[] => marksOf(active.sheet(), active.table());
  const weapons = () => naturalWeapons(active.sheet(), active.table());

  return (
    <>
      <Section title="Marks" aside={<AddButton label="Add a mark" onPress={() => active.play(addMark, {})} />}>
        <ul class="rows" data-figure="Marks">
          <For each={[...groupBy(marks(), (mark) => JSON.stringify(describeMark(mark))).values()]}>
            {(alike) => (
              <li>
                <Button
                  kind="bare"
                  class="row"
                  onPress={() => active.play(liftMark, { id: (alike.at(-1) as Mark).id })}
                >
                  <Entry of={describeMark(alike[0] as Mark)} />
                  <Show when={alike.length > 1}>
                    <b>×{alike.length}</b>
                  </Show>
                </Button>
              </li>
            )}
          </For>
        </ul>
        <Show when={marks().length === 0}>
          <p class="muted">Chaos magick has left no mark yet.</p>
        </Show>
      </Section>
      <Show when={weapons().length > 0}>
        <Section title="Natural weapons">
          <ul class="rows">
            <For each={weapons()}>
              {(weapon) => (
                <li class="row">
                  <Entry of={weapon} />
                </li>
              )}
            </For>
          </ul>
        </Section>
      </Show>
    </>
  );
}
