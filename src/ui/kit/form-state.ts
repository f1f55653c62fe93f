import { type Accessor, createMemo, createSignal } from 'solid-js';
import type { Field, Fields, Value, Values } from '#engine/field.ts';
import { fill, initialOf, type Typed } from '#engine/fill.ts';
import { createDraft } from './drafts.ts';

export interface FormState {
  readonly fields: Accessor<readonly Field[]>;
  readonly values: Accessor<Values>;
  readonly isValid: Accessor<boolean>;
  /** The fields that no longer hold what they opened with. */
  changed(): Field[];
  /** What the field shows, which may not be valid. */
  shown(field: Field): Value;
  /** Nothing is held against a field until it is typed in, or the form is sent. */
  errorOf(key: string): string | undefined;
  set(key: string, value: Value): void;
  /** Shows every error, and says whether there were none. */
  check(): boolean;
}

export function createForm(specs: Accessor<Fields | undefined>, draftKey?: string, initial: Typed = {}): FormState {
  const [typed, setTyped] = createDraft<Typed>(draftKey, initial);
  const shown = (field: Field): Value => typed()[field.key] ?? initialOf(field);
  const [checked, setChecked] = createSignal(false);
  const filled = createMemo(() => fill(specs(), typed()));
  const isValid = (): boolean => filled().errors.size === 0;
  return {
    fields: () => filled().fields,
    values: () => filled().values,
    isValid,
    changed: () => filled().fields.filter((field) => String(shown(field)) !== String(initialOf(field))),
    shown,
    errorOf: (key) => (checked() || typed()[key] ? filled().errors.get(key) : undefined),
    set: (key, value) => setTyped({ ...typed(), [key]: value }),
    check() {
      setChecked(true);
      if (!isValid()) queueMicrotask(() => document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
      return isValid();
    },
  };
}
