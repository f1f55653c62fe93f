import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import { CHARACTERISTICS } from '#games/rqg/core/characteristics.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { AddButton } from '../core/EditableSection.tsx';
import { characteristicForm, type Draft, valueForm } from './forms.ts';
import { listingsOf } from './listings.ts';
import type { Listing } from './lists.ts';

interface Props {
  draft: Draft;
  /** The names of what is in doubt. */
  doubted: ReadonlySet<string>;
}

function InDoubt(props: { when: boolean }): JSX.Element {
  return (
    <Show when={props.when}>
      <small class="in-doubt">Check this</small>
    </Show>
  );
}

function List(props: { of: Listing; doubted: ReadonlySet<string> }): JSX.Element {
  return (
    <Section
      title={props.of.title}
      aside={
        <Show when={props.of.add}>{(add) => <AddButton label={add().label} onPress={() => ask(add().form())} />}</Show>
      }
    >
      <ul class="rows" aria-label={props.of.title}>
        <Index each={props.of.rows}>
          {(row) => (
            <li>
              <Button kind="bare" class="row finding" onPress={() => ask(row().form())}>
                <span class="grow">
                  {row().name} <small>{row().detail}</small> <InDoubt when={props.doubted.has(row().name)} />
                </span>{' '}
                <span class="rating">{row().value}</span>
              </Button>
            </li>
          )}
        </Index>
      </ul>
    </Section>
  );
}

/** All that will be imported, each piece one tap from being put right. */
export function Findings(props: Props): JSX.Element {
  const listings = createMemo(() => listingsOf(props.draft));

  function editNotes(): void {
    const field = { kind: 'text', key: 'notes', label: 'Notes', long: true, optional: true } as const;
    ask(
      valueForm(props.draft, 'Notes', { ...field, initial: props.draft.found.notes }, (values) => ({
        notes: values.text('notes'),
      })),
    );
  }

  return (
    <>
      <Section title="Characteristics" aside={<small>Tap anything to correct it</small>}>
        <ul class="tiles small">
          <For each={CHARACTERISTICS}>
            {(name) => (
              <li>
                <Button kind="bare" class="tile" onPress={() => ask(characteristicForm(props.draft, name))}>
                  <small>{name}</small>{' '}
                  <span class="rating">{(props.draft.found.characteristics[name] ?? '?') || '—'}</span>{' '}
                  <small>{props.draft.found.dice[name]}</small> <InDoubt when={props.doubted.has(name)} />
                </Button>
              </li>
            )}
          </For>
        </ul>
      </Section>
      <Index each={listings()}>{(listing) => <List of={listing()} doubted={props.doubted} />}</Index>
      <Section title="Notes" aside={<EditButton label="Edit the notes" onPress={editNotes} />}>
        <Show when={props.draft.found.notes}>
          <p class="panel imported-notes">{props.draft.found.notes}</p>
        </Show>
      </Section>
    </>
  );
}
