import { For, type JSX, Show } from 'solid-js';
import { corruptedAspects, intactAspects } from '#games/fate/corruption.ts';
import type { SheetEvent } from '#games/fate/events.ts';
import { aspectFigure } from '#games/fate/figures.ts';
import { isRemovable, KIND_NAMES, MOST_ASPECTS } from '#games/fate/sheet.ts';
import type { Aspect, AspectKind } from '#games/fate/state.ts';
import { newId } from '#log/id.ts';
import { redemption } from '#machines/fate/redemption.ts';
import { startingCorrupted } from '#machines/fate/starting-corrupted.ts';
import { benefitField } from '#machines/fate/steps/corrupting.ts';
import type { Values } from '#machines/field.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { AddButton } from '../parts/IconButtons.tsx';
import { Section } from '../parts/Section.tsx';
import { type FateSeat, useFateSeat } from './seat.ts';

const KINDS = (['trouble', 'relationship', 'free'] as const).map((id) => ({ id, label: KIND_NAMES[id] }));

function changesTo({ id, kind: was, text: from, corruption }: Aspect, values: Values): SheetEvent[] {
  const [kind, to, benefit] = [(values.text('kind') || was) as AspectKind, values.text('text'), values.text('benefit')];
  const events: SheetEvent[] = [];
  if (to !== from || kind !== was) events.push({ type: 'fate.aspect-written', aspect: id, kind, from, to });
  if (corruption && benefit !== corruption.benefit)
    events.push({ type: 'fate.benefit-noted', aspect: id, from: corruption.benefit, to: benefit });
  return events;
}

function write(seat: FateSeat, aspect: Aspect): void {
  const { id, kind, text, corruption } = aspect;
  const remove = (): Promise<void> => seat.edit('Aspect', [{ type: 'fate.aspect-removed', aspect: id, was: text }]);
  ask({
    title: KIND_NAMES[kind],
    fields: [
      { kind: 'text', key: 'text', label: 'Wording', initial: text },
      kind !== 'concept' && { kind: 'one', key: 'kind', label: 'Kind', options: KINDS, initial: kind },
      corruption !== undefined && benefitField(corruption.benefit),
    ],
    onSubmit: (values) => seat.edit('Aspect', changesTo(aspect, values)),
    other:
      seat.sheet().aspects.has(id) && isRemovable(seat.sheet(), aspect) ? { label: 'Remove', act: remove } : undefined,
  });
}

export function Aspects(): JSX.Element {
  const seat = useFateSeat();
  return (
    <Section
      title="Aspects"
      aside={
        <Show when={seat.sheet().aspects.size < MOST_ASPECTS}>
          <AddButton label="Add an aspect" onPress={() => write(seat, { id: newId(), kind: 'free', text: '' })} />
        </Show>
      }
    >
      <ul class="rows">
        <For each={[...seat.sheet().aspects.values()]}>
          {(aspect) => (
            <li>
              <Button
                kind="bare"
                class={`row aspect ${aspect.corruption ? 'twisted' : ''}`}
                onPress={() => write(seat, aspect)}
              >
                <span class="grow">
                  <small>
                    {KIND_NAMES[aspect.kind]}
                    {aspect.corruption && ', corrupted'}
                  </small>{' '}
                  <em data-figure={aspectFigure(seat.sheet(), aspect).name} classList={{ muted: !aspect.text }}>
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
      <Show when={!seat.sheet().gone}>
        <div class="actions">
          <Show when={intactAspects(seat.sheet()).length > 0 && seat.sheet().timesFilled === 0}>
            <Button onPress={() => seat.play(startingCorrupted, {})}>Start corrupted</Button>
          </Show>
          <Show when={corruptedAspects(seat.sheet()).length > 0}>
            <Button onPress={() => seat.play(redemption, {})}>Redeem by sacrifice</Button>
          </Show>
        </div>
      </Show>
    </Section>
  );
}
