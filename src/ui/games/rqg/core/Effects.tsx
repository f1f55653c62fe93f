import { createMemo, For, type JSX, Show } from 'solid-js';
import { say } from '#engine/message.ts';
import { activeEffects, describeEffect, nameEffect } from '#games/rqg/core/effects.ts';
import { dismissEffect } from '#games/rqg/core/sheet-commands.ts';
import { CrossButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useRqg } from './active.ts';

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
                  {nameEffect(effect, active.table())} <small>{describeEffect(effect)}</small>
                </span>
                <CrossButton
                  label={`Dismiss ${say(effect.name)}`}
                  onPress={() => active.play(dismissEffect, { id: effect.id })}
                />
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
