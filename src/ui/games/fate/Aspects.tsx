import { For, type JSX, Show } from 'solid-js';
import { writeAspect } from '#games/fate/aspect-commands.ts';
import { corruptedAspects, intactAspects } from '#games/fate/corruption.ts';
import { aspectFigure } from '#games/fate/figures.ts';
import { KIND_NAMES, MOST_ASPECTS } from '#games/fate/sheet.ts';
import { redemption } from '#machines/fate/redemption.ts';
import { startingCorrupted } from '#machines/fate/starting-corrupted.ts';
import { Button } from '#ui/kit/Button.tsx';
import { AddButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useFate } from './active.ts';

export function Aspects(): JSX.Element {
  const active = useFate();
  return (
    <Section
      title="Aspects"
      aside={
        <Show when={active.sheet().aspects.size < MOST_ASPECTS}>
          <AddButton label="Add an aspect" onPress={() => active.play(writeAspect, {})} />
        </Show>
      }
    >
      <ul class="rows">
        <For each={[...active.sheet().aspects.values()]}>
          {(aspect) => (
            <li>
              <Button
                kind="bare"
                class={`row aspect ${aspect.corruption ? 'twisted' : ''}`}
                onPress={() => active.play(writeAspect, { id: aspect.id })}
              >
                <span class="grow">
                  <small>
                    {KIND_NAMES[aspect.kind]}
                    {aspect.corruption && ', corrupted'}
                  </small>{' '}
                  <em data-figure={aspectFigure(active.sheet(), aspect).name} classList={{ muted: !aspect.text }}>
                    {aspect.text || 'Tap to write it'}
                  </em>{' '}
                  <small>{aspect.corruption?.benefit}</small>{' '}
                  <small>{aspect.corruption?.was && `Was “${aspect.corruption.was}”`}</small>
                </span>
              </Button>
            </li>
          )}
        </For>
      </ul>
      <Show when={!active.sheet().gone}>
        <Show when={intactAspects(active.sheet()).length > 0 && active.sheet().timesFilled === 0}>
          <Button kind="bare" class="seldom play-only" onPress={() => active.play(startingCorrupted, {})}>
            <b>Start corrupted</b> <small>For an aspect that was taken before the story began.</small>
          </Button>
        </Show>
        <Show when={corruptedAspects(active.sheet()).length > 0}>
          <Button kind="bare" class="seldom play-only" onPress={() => active.play(redemption, {})}>
            <b>Redeem by sacrifice</b> <small>A companion gives their life to restore one aspect.</small>
          </Button>
        </Show>
      </Show>
    </Section>
  );
}
