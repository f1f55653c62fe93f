import { createMemo, For, type JSX, Show } from 'solid-js';
import { endEffect } from '#games/rqg/core/changes.ts';
import { activeEffects, describeEffect } from '#games/rqg/core/effects.ts';
import { CrossButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useRqg } from './seat.ts';

export function Effects(): JSX.Element {
  const active = useRqg();
  const effects = createMemo(() => activeEffects(active.sheet().effects, active.table()));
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
                  onPress={() => active.edit('Dismissal', [endEffect(effect)])}
                />
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
