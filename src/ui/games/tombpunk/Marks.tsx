import { For, type JSX, Show } from 'solid-js';
import { capitalised } from '#engine/words.ts';
import { loseHand } from '#games/tombpunk/changes.ts';
import { type Described, describeMark, marksOf, naturalWeapons } from '#games/tombpunk/marks.ts';
import type { Hand } from '#games/tombpunk/state.ts';
import { HANDS, MARK_KINDS, type Mark, type MarkKind } from '#games/tombpunk/state.ts';
import { newId } from '#log/id.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { AddButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useTombpunk } from './seat.ts';

const KINDS = MARK_KINDS.map((kind) => ({ id: kind, label: describeMark({ id: '', kind }).name || 'One of your own' }));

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

  function add(): void {
    ask({
      title: 'A mark',
      fields: [
        { kind: 'one', key: 'kind', label: 'Kind', options: KINDS, initial: 'written' },
        (above) => [above.text('kind') === 'written' && { kind: 'text', key: 'note', label: 'What it is' }],
        (above) => [
          above.text('kind') === 'one-handed' && {
            kind: 'one',
            key: 'hand',
            label: 'Which',
            options: HANDS.map((id) => ({ id, label: capitalised(id) })),
          },
        ],
      ],
      onSubmit(values) {
        if (values.text('hand')) return active.edit('A mark', [loseHand(newId(), values.text('hand') as Hand)]);
        const mark = { id: newId(), kind: values.text('kind') as MarkKind, note: values.text('note') || undefined };
        return active.edit('A mark', [{ type: 'tombpunk.marked', mark }]);
      },
    });
  }

  function lift(mark: Mark): void {
    ask({
      title: describeMark(mark).name,
      help: 'Only the Narrator can lift a mark.',
      fields: [],
      submit: 'Lift it',
      onSubmit: () => active.edit('A mark lifted', [{ type: 'tombpunk.mark-lifted', mark }]),
    });
  }

  return (
    <>
      <Section title="Marks" aside={<AddButton label="Add a mark" onPress={add} />}>
        <ul class="rows" data-figure="Marks">
          <For each={marks()}>
            {(mark) => (
              <li>
                <Button kind="bare" class="row" onPress={() => lift(mark)}>
                  <Entry of={describeMark(mark)} />
                </Button>
              </li>
            )}
          </For>
        </ul>
        <Show when={marks().length === 0}>
          <p class="muted">Unmarked, so far.</p>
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
