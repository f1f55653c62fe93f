import { createEffect, createMemo, For, type JSX, on, Show } from 'solid-js';
import { FieldView } from './FieldView.tsx';
import type { FormState } from './form-state.ts';

/** A form's open fields, or its advanced ones. They are keyed by name, so that typing never loses its focus. */
export function FieldList(props: { state: FormState; advanced?: boolean }): JSX.Element {
  const keys = (): string[] =>
    props.state
      .fields()
      .filter(({ advanced }) => Boolean(advanced) === Boolean(props.advanced))
      .map(({ key }) => key);
  return (
    <For each={keys()}>
      {(key) => (
        <Show when={props.state.fields().find((field) => field.key === key)}>
          {(field) => (
            <FieldView
              field={field()}
              value={props.state.shown(field())}
              error={props.state.errorOf(key)}
              onChange={(value) => props.state.set(key, value)}
            />
          )}
        </Show>
      )}
    </For>
  );
}

/** The advanced fields of some forms, behind "Adjust". It opens by itself if one of them is in error. */
export function Adjust(props: { states: readonly FormState[] }): JSX.Element {
  const advanced = () =>
    props.states.flatMap((state) =>
      state.fields().flatMap(({ key, advanced }) => (advanced ? [state.errorOf(key)] : [])),
    );
  let details: HTMLDetailsElement | undefined;
  createEffect(() => {
    if (advanced().some(Boolean) && details) details.open = true;
  });
  // What it opens on, or a switch in it adds, would otherwise lie under the buttons.
  const reveal = (): unknown => details?.open && details.scrollIntoView({ block: 'nearest' });
  createEffect(
    on(
      createMemo(() => advanced().length),
      reveal,
    ),
  );
  return (
    <Show when={advanced().length > 0}>
      <details ref={details} onToggle={reveal}>
        <summary>Adjust</summary>
        <div class="stack">
          <For each={props.states}>{(state) => <FieldList state={state} advanced />}</For>
        </div>
      </details>
    </Show>
  );
}
