import { BadAnswer } from '#engine/errors.ts';
import type { Field, Values } from '#engine/field.ts';
import { nameKey } from '#engine/words.ts';
import type { TableWorld } from '#engine/world.ts';
import { entryOf } from '../format/faults.ts';
import { inOrder, rowsOf } from '../format/parts.ts';
import { openingOf, readRollTable } from '../format/roll-table.ts';
import type { Pack, WrittenTable } from '../format/schema.ts';
import { saving } from './commands.ts';
import type { PackTable } from './host.ts';
import { packsAt } from './loaded.ts';
import type { ShelfEvent } from './shelf.ts';

// The pack that the phone's forms write to, and tables as people paste them.

export const OWN_PACK = 'House rules';

export function ownPack(world: TableWorld): Pack {
  return (
    packsAt(world).find(({ name }) => nameKey(name) === nameKey(OWN_PACK))?.pack ?? {
      pack: OWN_PACK,
      game: world.table.game,
    }
  );
}

export function amend(world: TableWorld, change: Partial<Pack>): ShelfEvent[] {
  const pack = ownPack(world);
  if ((world.table as PackTable).packs.has(nameKey(OWN_PACK)) && !packsAt(world).some((each) => each.pack === pack))
    throw new BadAnswer(
      `This version of Skein cannot read “${OWN_PACK}”, and would overwrite it. Update the app, or remove that pack.`,
    );
  return [saving(world, JSON.stringify({ ...pack, ...change }))];
}

/** The entries with one put in the place of another. With no value, it is only taken out. */
export function replacing<Value>(
  all: Readonly<Record<string, Value>> | undefined,
  old: string | undefined,
  name: string,
  value?: NoInfer<Value>,
): Record<string, Value> {
  const entries = Object.entries(all ?? {});
  if (name !== old && value && entryOf(all, name) && nameKey(name) !== nameKey(old ?? ''))
    throw new BadAnswer(`There is already a “${name}”.`);
  const added: [string, Value][] = value ? [[name, value]] : [];
  return Object.fromEntries(
    entries.some(([key]) => key === old)
      ? entries.flatMap((entry) => (entry[0] === old ? added : [entry]))
      : [...entries, ...added],
  );
}

export function linesOf(table?: WrittenTable): string {
  return inOrder(table ? rowsOf(table) : [])
    .map(({ key, text = '' }) => `${key.replace(/(?<=\d)-(?=\d)/, '–')}. ${text}`)
    .join('\n');
}

/** A table of several dice opens on their count, and on nothing else that could be a row. */
function readRows(typed: string, dice = ''): ReturnType<typeof readRollTable> & { first: number } {
  const [fromOne, opening] = [readRollTable(typed), openingOf(typed) ?? 1];
  const later = fromOne.error && opening > 1 ? readRollTable(typed, opening) : undefined;
  const last = later?.rows.at(-1)?.upTo ?? 0;
  return later && (dice || later.error || (last > opening && last % opening === 0))
    ? { ...later, first: opening }
    : { ...fromOne, first: 1 };
}

export function rowsField(initial: string, dice = '', optional = false): Field {
  const hint =
    'One row a line, with its number or range first: “01–05 Something happens”. A line with no number takes the next one.';
  return {
    kind: 'text',
    key: 'rows',
    label: 'Rows',
    hint,
    long: true,
    optional,
    initial,
    check: (text) => readRows(text, dice).error,
  };
}

/** A row keeps whatever it did before, so long as its numbers stay. */
export function tableFrom(values: Values, before?: WrittenTable): WrittenTable | undefined {
  const { rows, first } = readRows(values.text('rows'), values.text('dice'));
  const last = rows.at(-1)?.upTo;
  if (last === undefined) return undefined;
  const old = inOrder(before ? rowsOf(before) : []);
  const entries = rows.map(({ upTo, text }, place) => {
    const from = (rows[place - 1]?.upTo ?? first - 1) + 1;
    const deeds = old.find((row) => row.from === from && row.to === upTo)?.do;
    return [from === upTo ? `${from}` : `${from}-${upTo}`, deeds ? { text, do: deeds } : text];
  });
  const roll = values.text('dice') || (first > 1 ? `${first}D${last / first}` : undefined);
  return { ...before, roll, rows: Object.fromEntries(entries) };
}
