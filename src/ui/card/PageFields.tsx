import { createMemo, createSelector, For, type JSX, Show } from 'solid-js';
import { groupBy } from '#engine/collections.ts';
import type { Field, TextField } from '#engine/field.ts';
import type { Preview } from '#engine/prompt.ts';
import { FieldView } from '#ui/kit/FieldView.tsx';
import type { FormState } from '#ui/kit/form-state.ts';
import { CellView } from './CellView.tsx';
import { type CellField, type Cursor, isCell } from './cursor.ts';

interface Props {
  title: string;
  form: FormState;
  cursor: Cursor;
  preview: Preview;
  isShown(field: Field): boolean;
}

/** A page's cells in their grids, among its other fields. All are keyed by name, so that typing never loses its focus. */
export function PageFields(props: Props): JSX.Element {
  const byKey = createMemo(() => new Map(props.form.fields().map((field) => [field.key, field])));
  const blocks = createMemo(() => {
    const names = new Set(props.form.fields().map((field) => isCell(field) && field.cell.namedBy));
    const fields = props.form.fields().filter((field) => !names.has(field.key) && props.isShown(field));
    return groupBy(fields, (field) => (isCell(field) ? `grid ${field.cell.grid}` : field.key));
  });
  const isCurrent = createSelector(createMemo(() => props.cursor.field()?.key));

  const grid = (block: string, first: CellField): JSX.Element => (
    <fieldset class="cells" data-columns={first.cell.columns ?? 1}>
      <legend hidden={first.cell.grid === props.title}>{first.cell.grid}</legend>
      <For
        each={blocks()
          .get(block)
          ?.map(({ key }) => key)}
      >
        {(key) => (
          <Show when={byKey().get(key) as CellField | undefined}>
            {(field) => (
              <CellView
                form={props.form}
                cursor={props.cursor}
                preview={props.preview}
                field={field()}
                name={byKey().get(field().cell.namedBy ?? '') as TextField | undefined}
                isCurrent={isCurrent(key)}
              />
            )}
          </Show>
        )}
      </For>
    </fieldset>
  );

  const other = (key: string): JSX.Element => (
    <Show when={byKey().get(key)}>
      {(field) => (
        <div onFocusIn={() => field().kind === 'text' && props.cursor.select(undefined)}>
          <FieldView
            field={field()}
            value={props.form.shown(field())}
            error={props.form.errorOf(key)}
            onChange={(value) => props.form.set(key, value)}
          />
        </div>
      )}
    </Show>
  );

  return (
    <For each={[...blocks().keys()]}>
      {(block) => {
        const first = blocks().get(block)?.[0];
        return first && isCell(first) ? grid(block, first) : other(block);
      }}
    </For>
  );
}
