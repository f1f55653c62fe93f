import { createMemo, For, type JSX, Show } from 'solid-js';
import { endEffect } from '#games/rqg/changes.ts';
import { activeEffects, describeEffect } from '#games/rqg/effects.ts';
import { CrossButton } from '../parts/IconButtons.tsx';
import { Section } from '../parts/Section.tsx';
import { useRqgSeat } from './seat.ts';

export function Effects(): JSX.Element {
  const seat = useRqgSeat();
  const effects = createMemo(() => activeEffects(seat.sheet().effects, seat.table()));
  return (
    <Show when={effects().length > 0}>
      <Section title="In effect">
        <ul class="rows">
          <For each={effects()}>
            {(effect) => (
              <li class="row">
                <span class="grow">
                  {effect.name} <small>{describeEffect(effect)}</small>
                </span>
                <CrossButton
                  label={`Dismiss ${effect.name}`}
                  onPress={() => seat.edit('Dismissal', [endEffect(effect)])}
                />
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
