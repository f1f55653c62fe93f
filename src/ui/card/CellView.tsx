import { createEffect, createMemo, createUniqueId, For, type JSX, on, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { TextField } from '#engine/field.ts';
import type { Preview } from '#engine/prompt.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import type { FormState } from '#ui/kit/form-state.ts';
import type { CellField, Cursor } from './cursor.ts';

interface Props {
  field: CellField;
  /** The text that names it, on a line that the player adds. */
  name?: TextField;
  form: FormState;
  cursor: Cursor;
  preview: Preview;
  isCurrent: boolean;
}

/** One number of a page. It takes a real keyboard too, but never brings up the phone's. */
export function CellView(props: Props): JSX.Element {
  const { screens } = useActiveCharacter();
  const id = createUniqueId();
  let box: HTMLInputElement | undefined;
  const nameError = (): string | undefined => props.name && props.form.errorOf(props.name.key);
  // A minus is the start of a number, and no fault until the pad has left it.
  const isBegun = (): boolean => props.isCurrent && props.form.shown(props.field) === '-';
  const numberError = (): string | undefined => (isBegun() ? undefined : props.form.errorOf(props.field.key));

  function arrive(isCurrent: boolean): void {
    if (isCurrent && document.activeElement?.matches('.cell input')) box?.focus({ preventScroll: true });
  }
  const isCurrent = createMemo(() => props.isCurrent);
  createEffect(on(isCurrent, arrive, { defer: true }));

  return (
    <div class="cell" classList={{ current: props.isCurrent }}>
      <Show
        when={props.name}
        fallback={
          <label for={id}>
            <Show when={props.field.cell.hasEmblem}>
              <Dynamic component={screens.Emblem} name={props.field.label} />
            </Show>
            {props.field.label}
          </label>
        }
      >
        {(name) => (
          <>
            <input
              class="name"
              aria-label={name().label}
              aria-invalid={nameError() !== undefined}
              aria-describedby={`${id}-error`}
              placeholder="Name"
              list={`${id}-names`}
              autocomplete="off"
              enterkeyhint="next"
              value={String(props.form.shown(name()))}
              onInput={({ currentTarget }) => props.form.set(name().key, currentTarget.value)}
              onFocus={() => props.cursor.select(undefined)}
              onKeyDown={({ key }) => key === 'Enter' && box?.focus()}
            />
            <datalist id={`${id}-names`}>
              <For each={name().suggestions}>{(suggestion) => <option value={suggestion} />}</For>
            </datalist>
          </>
        )}
      </Show>
      <small id={`${id}-note`} class="note-on">
        {props.preview.notes?.get(props.field.key)}
      </small>
      <input
        ref={box}
        id={id}
        class="figure"
        inputmode="none"
        autocomplete="off"
        aria-label={props.name && props.field.label}
        aria-invalid={numberError() !== undefined}
        aria-describedby={`${id}-note ${id}-error`}
        placeholder={props.preview.blanks?.get(props.field.key)?.toString()}
        value={String(props.form.shown(props.field))}
        onInput={({ currentTarget }) => props.cursor.write(props.field, currentTarget.value)}
        onFocus={() => props.isCurrent || props.cursor.select(props.field.key)}
        onClick={() => props.cursor.select(props.field.key)}
        onKeyDown={({ key }) => key === 'Enter' && props.cursor.moveOn()}
      />
      <Show when={props.isCurrent && props.field.hint}>
        <small class="hint">{props.field.hint}</small>
      </Show>
      <small id={`${id}-error`} class="error" aria-live="polite">
        {nameError() ?? numberError()}
      </small>
    </div>
  );
}
