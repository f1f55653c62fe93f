import { For, type JSX, Show } from 'solid-js';
import { STUNTS } from '#games/fate/figures.ts';
import { writeStunt } from '#games/fate/stunt-commands.ts';
import { describeStunt } from '#games/fate/wording.ts';
import { stuntUse } from '#machines/fate/stunt-use.ts';
import { Button } from '#ui/kit/Button.tsx';
import { AddButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useFate } from './active.ts';

export function Stunts(): JSX.Element {
  const active = useFate();
  return (
    <Section title="Stunts" aside={<AddButton label="Add a stunt" onPress={() => active.play(writeStunt, {})} />}>
      <ul class="rows">
        <For each={[...active.sheet().stunts.values()]}>
          {(stunt) => (
            <li class="row stunt" classList={{ twisted: stunt.corrupt }}>
              <Button kind="bare" class="grow" onPress={() => active.play(writeStunt, { id: stunt.id })}>
                <strong data-figure={STUNTS.name}>{stunt.name}</strong> <small>{describeStunt(stunt)}</small>{' '}
                <small>{stunt.text}</small>
              </Button>
              <Show when={stunt.corrupt || stunt.price}>
                <Button
                  kind="quiet"
                  aria-label={`Use ${stunt.name} with no roll`}
                  onPress={() => active.playQuietly(stuntUse, { stunt: stunt.id })}
                >
                  Use
                </Button>
              </Show>
            </li>
          )}
        </For>
      </ul>
      <p class="muted">When you roll a skill, you can switch on its stunts.</p>
    </Section>
  );
}
