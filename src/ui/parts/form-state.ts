import { type Accessor, createMemo, createSignal } from 'solid-js';
import type { Field, Fields, Value, Values } from '#machines/field.ts';
import { fill, initialOf, type Typed } from '#play/fill.ts';

export interface FormState {
  readonly fields: Accessor<readonly Field[]>;
  readonly values: Accessor<Values>;
  readonly isValid: Accessor<boolean>;
  /** What the field shows, which may not be valid. */
  shown(field: Field): Value;
  /** Nothing is held against a field until it is typed in, or the form is sent. */
  errorOf(key: string): string | undefined;
  set(key: string, value: Value): void;
  /** Shows every error, and says whether there were none. */
  check(): boolean;
}

export function createForm(specs: Accessor<Fields | undefined>): FormState {
  const [typed, setTyped] = createSignal<Typed>({});
  const [checked, setChecked] = createSignal(false);
  const filled = createMemo(() => fill(specs(), typed()));
  const isValid = (): boolean => filled().errors.size === 0;
  return {
    fields: () => filled().fields,
    values: () => filled().values,
    isValid,
    shown: (field) => typed()[field.key] ?? initialOf(field),
    errorOf: (key) => (checked() || typed()[key] ? filled().errors.get(key) : undefined),
    set: (key, value) => setTyped((before) => ({ ...before, [key]: value })),
    check() {
      setChecked(true);
      if (!isValid()) queueMicrotask(() => document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
      return isValid();
    },
  };
}
