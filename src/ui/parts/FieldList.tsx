import { createEffect, For, type JSX, Show } from 'solid-js';
import { FieldView } from './FieldView.tsx';
import type { FormState } from './form-state.ts';

/** A form's open fields, or those tucked away. They are keyed by name, so that typing never loses its focus. */
export function FieldList(props: { state: FormState; tucked?: boolean }): JSX.Element {
  const keys = (): string[] =>
    props.state
      .fields()
      .filter(({ tucked }) => Boolean(tucked) === Boolean(props.tucked))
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

/** The tucked fields of some forms, behind "Adjust". It opens by itself if one of them is in error. */
export function Adjust(props: { states: readonly FormState[] }): JSX.Element {
  const tucked = () =>
    props.states.flatMap((state) => state.fields().flatMap(({ key, tucked }) => (tucked ? [state.errorOf(key)] : [])));
  let details: HTMLDetailsElement | undefined;
  createEffect(() => {
    if (tucked().some(Boolean) && details) details.open = true;
  });
  return (
    <Show when={tucked().length > 0}>
      <details ref={details}>
        <summary>Adjust</summary>
        <div class="stack">
          <For each={props.states}>{(state) => <FieldList state={state} tucked />}</For>
        </div>
      </details>
    </Show>
  );
}
