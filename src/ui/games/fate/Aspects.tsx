import { For, type JSX, Show } from 'solid-js';
import type { Values } from '#engine/field.ts';
import { corruptedAspects, intactAspects } from '#games/fate/corruption.ts';
import type { SheetEvent } from '#games/fate/events.ts';
import { aspectFigure } from '#games/fate/figures.ts';
import { isRemovable, KIND_NAMES, MOST_ASPECTS } from '#games/fate/sheet.ts';
import type { Aspect, AspectKind } from '#games/fate/state.ts';
import { newId } from '#log/id.ts';
import { benefitField } from '#machines/fate/prompts/corrupting.ts';
import { redemption } from '#machines/fate/redemption.ts';
import { startingCorrupted } from '#machines/fate/starting-corrupted.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { AddButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { type ActiveFate, useFate } from './seat.ts';

const KINDS = (['trouble', 'relationship', 'free'] as const).map((id) => ({ id, label: KIND_NAMES[id] }));

function changesTo({ id, kind: was, text: from, corruption }: Aspect, values: Values): SheetEvent[] {
  const [kind, to, benefit] = [(values.text('kind') || was) as AspectKind, values.text('text'), values.text('benefit')];
  const events: SheetEvent[] = [];
  if (to !== from || kind !== was) events.push({ type: 'fate.aspect-written', aspect: id, kind, from, to });
  if (corruption && benefit !== corruption.benefit)
    events.push({ type: 'fate.benefit-noted', aspect: id, from: corruption.benefit, to: benefit });
  return events;
}

function write(active: ActiveFate, aspect: Aspect): void {
  const { id, kind, text, corruption } = aspect;
  const remove = (): Promise<void> => active.edit('Aspect', [{ type: 'fate.aspect-removed', aspect: id, was: text }]);
  ask({
    title: KIND_NAMES[kind],
    fields: [
      { kind: 'text', key: 'text', label: 'Wording', initial: text },
      kind !== 'concept' && { kind: 'one', key: 'kind', label: 'Kind', options: KINDS, initial: kind },
      corruption !== undefined && benefitField(corruption.benefit),
    ],
    onSubmit: (values) => active.edit('Aspect', changesTo(aspect, values)),
    other:
      active.sheet().aspects.has(id) && isRemovable(active.sheet(), aspect)
        ? { label: 'Remove', act: remove }
        : undefined,
  });
}

export function Aspects(): JSX.Element {
  const active = useFate();
  return (
    <Section
      title="Aspects"
      aside={
        <Show when={active.sheet().aspects.size < MOST_ASPECTS}>
          <AddButton label="Add an aspect" onPress={() => write(active, { id: newId(), kind: 'free', text: '' })} />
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
                onPress={() => write(active, aspect)}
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
                  <small>{aspect.corruption?.was && `Once “${aspect.corruption.was}”`}</small>
                </span>
              </Button>
            </li>
          )}
        </For>
      </ul>
      <Show when={!active.sheet().gone}>
        <div class="actions">
          <Show when={intactAspects(active.sheet()).length > 0 && active.sheet().timesFilled === 0}>
            <Button onPress={() => active.play(startingCorrupted, {})}>Start corrupted</Button>
          </Show>
          <Show when={corruptedAspects(active.sheet()).length > 0}>
            <Button onPress={() => active.play(redemption, {})}>Redeem by sacrifice</Button>
          </Show>
        </div>
      </Show>
    </Section>
  );
}
