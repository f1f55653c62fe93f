import { expressionOf } from '../format/formula.ts';
import { diceFor, inOrder, type Row, rangeAt, rowsOf } from '../format/parts.ts';
import type { WrittenTable } from '../format/schema.ts';
import { said } from './deeds.ts';
import type { Throw } from './rolling.ts';
import type { Act, Builder } from './rule.ts';
import { filledIn } from './scope.ts';
import { addDeeds, throwing } from './steps.ts';

/** More rows than this would not fit on the card beside their odds. */
const FEW_ROWS = 12;

export const rangeLabel = (key: string): string => key.replace(/(?<=\d)-(?=\d)/, '–').replaceAll('-', '−');

export function throwOn(name: string, table: WrittenTable, modifier = 0): Throw {
  const rows = inOrder(rowsOf(table));
  // A row's words are told when it comes up, and not before.
  const outcomes = rows.map(({ key }) => ({ id: key, label: `Row ${rangeLabel(key)}`, tone: 'neutral' as const }));
  const judge =
    rows.length > FEW_ROWS ? undefined : { outcomes, of: (total: number) => rangeAt(rows, total)?.key ?? '' };
  return { id: 'roll', title: name, dice: expressionOf(diceFor(table)), modifier, judge };
}

/** The gamemaster may have picked the row, whatever the dice said. */
export function rowFor(table: WrittenTable, { total, outcome }: { total: number; outcome: string }): Row | undefined {
  const rows = inOrder(rowsOf(table));
  return rows.find(({ key }) => key === outcome) ?? rangeAt(rows, total);
}

/** Adds a table's states, and gives the key of the first. */
export function addTable(builder: Builder, name: string, table: WrittenTable, end: string): string {
  const [rolling, reading] = [builder.reserve('rolling'), builder.reserve('reading the row')];
  const find: Act = (now) => {
    const row = rowFor(table, now.memo);
    const text = row?.text && filledIn(now, builder.edition.pack, now.memo.locals, row.text);
    // The total may hold a secret modifier. The roller gets the table's own sentence, so that the card tells it once.
    const told = text ? said(table.public ? `${name}: ${text}` : `${name}, ${now.memo.total}: ${text}`) : false;
    const upshot = text ? { upshot: { text } } : false;
    return [{ remember: { at: row?.key } }, upshot, told, told && table.public === true && { atTable: told }];
  };
  const always = [
    ...rowsOf(table).flatMap(({ key, do: deeds }) => {
      const guard = deeds && builder.guard(`the row is ${key}`, ({ input, memo }) => (input.row ?? memo.at) === key);
      return deeds ? { guard, target: addDeeds(builder, deeds, end, `On ${key}: `) } : [];
    }),
    { target: end },
  ];
  const doing = builder.put(builder.reserve('following the row'), {
    description: 'A row may do more.',
    tags: 'bookkeeping',
    always,
  });
  builder.put(reading, {
    description: 'Find the row for the total.',
    entry: builder.action('tell the row', find),
    always: doing,
  });
  builder.put(rolling, {
    description: `Roll ${diceFor(table)}.`,
    ...throwing(builder, ({ input }) => throwOn(name, table, input.plus), reading),
  });
  const isRolled = builder.guard('the row is known', ({ input }) => input.row !== undefined);
  return builder.put(builder.reserve('coming to the table'), {
    description: 'Another rule may have rolled already.',
    tags: 'bookkeeping',
    always: [{ guard: isRolled, target: doing }, { target: rolling }],
  });
}
