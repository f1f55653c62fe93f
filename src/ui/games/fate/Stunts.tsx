import { For, type JSX, Show } from 'solid-js';
import { STUNTS } from '#games/fate/figures.ts';
import { addStunt, hasRefreshToSpend, nextStuntCostsRefresh, removeStunt } from '#games/fate/sheet.ts';
import type { Stunt } from '#games/fate/state.ts';
import { describeStunt } from '#games/fate/wording.ts';
import { newId } from '#log/id.ts';
import { blankStunt, priced, priceFields, shaped, stuntFields } from '#machines/fate/steps/writing-stunt.ts';
import { stuntUse } from '#machines/fate/stunt-use.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { AddButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { type ActiveFate, useFate } from './seat.ts';

function write(active: ActiveFate, stunt: Stunt): void {
  const sheet = active.sheet();
  const isNew = !sheet.stunts.has(stunt.id);
  const costs = isNew && nextStuntCostsRefresh(sheet);
  const remove = (): Promise<void> => active.edit('Stunt', removeStunt(active.sheet(), stunt));
  ask({
    title: stunt.name || 'A stunt',
    help:
      costs && !hasRefreshToSpend(sheet)
        ? 'Refresh cannot fall below 1, so this one must be the gamemaster’s gift.'
        : undefined,
    fields: [
      ...stuntFields(sheet, stunt),
      ...priceFields(stunt),
      costs &&
        hasRefreshToSpend(sheet) && {
          kind: 'toggle',
          key: 'refresh',
          label: 'Pay 1 refresh',
          hint: 'The first three stunts are free.',
          initial: true,
        },
    ],
    corrects: !isNew,
    onSubmit(values) {
      const written = priced(shaped(stunt, values), values);
      return active.edit(
        'Stunt',
        isNew
          ? addStunt(active.sheet(), written, values.flag('refresh'))
          : [{ type: 'fate.stunt-set', stunt: written }],
      );
    },
    // A corruption stunt goes only with its aspect's redemption.
    other: isNew || stunt.corrupt ? undefined : { label: 'Remove', act: remove },
  });
}

export function Stunts(): JSX.Element {
  const active = useFate();
  return (
    <Section
      title="Stunts"
      aside={<AddButton label="Add a stunt" onPress={() => write(active, blankStunt(newId(), false))} />}
    >
      <ul class="rows">
        <For each={[...active.sheet().stunts.values()]}>
          {(stunt) => (
            <li class="row" classList={{ twisted: stunt.corrupt }}>
              <Button kind="bare" class="grow" onPress={() => write(active, stunt)}>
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
      <p class="muted">A stunt is offered whenever you roll its skill.</p>
    </Section>
  );
}
