import ArrowDown from 'lucide-solid/icons/arrow-down';
import Delete from 'lucide-solid/icons/delete';
import { For, type JSX, Show } from 'solid-js';
import type { CellField, Cursor } from './cursor.ts';
import { DIGITS, Key } from './Key.tsx';
import { strike } from './type-ahead.ts';

export const takesLong = (field?: CellField): CellField | undefined =>
  field && field.max > field.cell.usual ? field : undefined;

/** Keys numbers into a page's cells. The last column holds what suits the cell that it is on. */
export function NumberPad(props: { cursor: Cursor }): JSX.Element {
  return (
    <fieldset class="keys number-pad" data-keys="digits" aria-label="Number pad">
      <For each={DIGITS}>{(digit) => <Key onTap={() => strike((cursor) => cursor.key(digit))}>{digit}</Key>}</For>
      <Key label="Erase" class="erase" onTap={() => strike((cursor) => cursor.erase())}>
        <Delete />
      </Key>
      <Key label="Next number" class="onward" onTap={() => strike((cursor) => cursor.moveOn())}>
        <ArrowDown />
      </Key>
      <div class="extra-keys">
        <For each={props.cursor.field()?.presets}>
          {(preset) => (
            <Key label={`Enter ${preset}`} onTap={() => strike((cursor) => cursor.enter(preset))}>
              {preset}
            </Key>
          )}
        </For>
        <Show when={(props.cursor.field()?.min ?? 0) < 0}>
          <Key label="Minus" onTap={() => strike((cursor) => cursor.negate())}>
            −
          </Key>
        </Show>
        <Show when={takesLong(props.cursor.field())}>
          {(field) => (
            <Key pressed={props.cursor.isLong()} onTap={() => strike((cursor) => cursor.lengthen())}>
              {field().cell.usual + 1}+
            </Key>
          )}
        </Show>
      </div>
      <span class="spoken" aria-live="polite">
        {props.cursor.field()?.label}
      </span>
    </fieldset>
  );
}
