import { type Accessor, batch, createSignal } from 'solid-js';
import type { Cell, Field, NumberField, Value } from '#engine/field.ts';
import type { FormState } from '#ui/kit/form-state.ts';

export type CellField = NumberField & { readonly cell: Cell };

export const isCell = (field: Field): field is CellField => field.kind === 'number' && field.cell !== undefined;

/** Which cell of a page the pad writes in, and what each key does there. */
export interface Cursor {
  /** It is on no cell while text is typed, or once it has passed the last. */
  readonly field: Accessor<CellField | undefined>;
  readonly isPadShown: Accessor<boolean>;
  /** The number being keyed may have one more digit than is usual. */
  readonly isLong: Accessor<boolean>;
  select(key: string | undefined): void;
  write(field: CellField, value: Value): void;
  key(digit: string): void;
  enter(number: number): void;
  negate(): void;
  lengthen(): void;
  erase(): void;
  moveOn(): void;
}

interface Place {
  readonly key?: string;
  /** What has been keyed since it came here. The first key replaces what the cell held. */
  readonly digits: string;
  readonly isLong?: boolean;
  /** The cell that it left by itself, to which Erase goes back. */
  readonly cameFrom?: string;
}

/** It passes over the cells that are not `isShown`. On a page that dice have filled in, it waits for a tap. */
export function createCursor(form: FormState, isShown: (cell: CellField) => boolean, isFilled: boolean): Cursor {
  const cells = (): CellField[] => form.fields().filter(isCell).filter(isShown);
  const [first] = form.fields();
  const [place, setPlace] = createSignal<Place>({
    key: first && isCell(first) && !isFilled ? first.key : undefined,
    digits: '',
  });
  const field = (): CellField | undefined => cells().find(({ key }) => key === place().key);

  function write({ key, cell }: CellField, value: Value): void {
    batch(() => {
      form.set(key, value);
      if (cell.clears) form.set(cell.clears, '');
    });
  }

  function setDigits(digits: string): void {
    const here = field();
    if (here) write(here, digits);
    setPlace({ ...place(), digits, cameFrom: undefined });
  }

  function moveOn(wasFilled: boolean): void {
    const here = field();
    if (!here) return;
    const next = cells()[cells().indexOf(here) + 1];
    setPlace({ key: next?.key, digits: '', cameFrom: wasFilled || !next ? here.key : undefined });
  }

  function key(digit: string): void {
    const [usual, digits] = [field()?.cell.usual, place().digits + digit];
    if (usual === undefined) return;
    setDigits(digits);
    const most = place().isLong ? usual * 10 + 9 : usual;
    const size = digits.replace('-', '');
    if (size.length >= String(most).length || Number(size) * 10 > most) moveOn(true);
  }

  function erase(): void {
    const left = cells().find(({ key }) => key === place().cameFrom);
    if (left) setPlace({ key: left.key, digits: String(form.shown(left)) });
    if (field()) setDigits(place().digits.slice(0, -1));
  }

  return {
    field,
    isPadShown: () => (place().key ?? place().cameFrom) !== undefined,
    isLong: () => place().isLong === true,
    select: (key) => setPlace({ key, digits: '' }),
    write,
    key,
    enter(number) {
      if (field()) setDigits(String(number));
      moveOn(true);
    },
    negate: () => setDigits(place().digits.startsWith('-') ? place().digits.slice(1) : `-${place().digits}`),
    lengthen: () => setPlace({ ...place(), isLong: !place().isLong }),
    erase,
    moveOn: () => moveOn(false),
  };
}
