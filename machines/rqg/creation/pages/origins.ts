import { blankLines, byCell, type Line, linesIn, type Numbers } from '#engine/cells.ts';
import { type Fields, optionsOf, type Values } from '#engine/field.ts';
import { capitalised, nameKey } from '#engine/words.ts';
import { ratingOf, spelled } from '#games/rqg/core/abilities.ts';
import { isCharacteristic } from '#games/rqg/core/characteristics.ts';
import { kindOf } from '#games/rqg/core/names.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { type BonusSet, bonusSets, notedOn, noteOrigin, type Origin } from '#games/rqg/creation/origins.ts';
import type { Bonus, Decisions, Kind } from '#games/rqg/creation/plan.ts';
import { cultField, cultOn, joinCult } from './cult.ts';
import {
  characteristicCells,
  elementCells,
  kindNamed,
  lacksBase,
  otherRuneCells,
  pairCells,
  ratingsOn,
  skillCells,
  USUAL_PASSIONS,
} from './lists.ts';
import { decide, foresee, type Making, type MakingPage } from './page.ts';

const ADDED = { max: 99, usual: 99, presets: [5, 10, 15] };

const NO_BASE = 'Skein knows no base chance for it. Add your book’s to one of its bonuses.';

const spelledOn = (sheet: RqgSheet, typed: string): string => spelled(sheet, kindOf(typed) ?? 'skill', typed);

function bonusOf(sheet: RqgSheet, typed: string, by: number): Bonus {
  const name = spelledOn(sheet, typed);
  return { kind: kindNamed(sheet, name) ?? 'skill', name, by };
}

const passionOf = (sheet: RqgSheet, typed: string): Bonus => ({
  kind: 'passion',
  name: spelled(sheet, 'passion', USUAL_PASSIONS.find((name) => nameKey(name) === nameKey(typed)) ?? typed),
  by: 0,
});

const givenBy = (sheet: RqgSheet, { bonuses, passions = [] }: BonusSet): Bonus[] => [
  ...Object.entries(bonuses).map(([name, by]) => bonusOf(sheet, name, by)),
  ...passions.map((name) => passionOf(sheet, name)),
];

/** A name that is given twice adds up. */
function numbersFor(bonuses: readonly Bonus[], wanted: Kind): Numbers {
  const numbers = new Map<string, number>();
  for (const { kind, name, by } of bonuses) if (kind === wanted) numbers.set(name, (numbers.get(name) ?? 0) + by);
  return numbers;
}

function bonusFields(sheet: RqgSheet, bonuses: readonly Bonus[]): Fields {
  const [runes, passions] = [numbersFor(bonuses, 'rune'), [...numbersFor(bonuses, 'passion').keys()]];
  const offered = new Set([...USUAL_PASSIONS, ...ratingsOn(sheet, 'passion').keys(), ...passions]);
  return [
    {
      kind: 'many',
      key: 'passions',
      label: 'Passions: each starts at 60, or gains 10',
      options: optionsOf([...offered]),
      initial: passions,
    },
    ...elementCells(runes, ADDED),
    ...pairCells(runes, ADDED),
    ...otherRuneCells(runes, ADDED),
    ...skillCells(sheet, numbersFor(bonuses, 'skill'), ADDED).map((cell) =>
      lacksBase(cell.label) ? { ...cell, hint: NO_BASE } : cell,
    ),
    blankLines({ ...ADDED, grid: 'Any other skill or Passion' }, { label: 'Other bonus' }),
    ...characteristicCells(numbersFor(bonuses, 'characteristic'), { min: -9, max: 9, usual: 9 }),
  ];
}

/** What a homeland, an occupation or a cult adds: typed from the group's book, or begun from one of the table's sets. */
export function originPage(origin: Origin): MakingPage {
  const setsFor = (context: Making): BonusSet[] => bonusSets.ask(context, origin).flat();
  const lines = ({ sheet }: Making, values: Values): Line[] => linesIn(values, (name) => spelledOn(sheet, name));

  function fieldsUnder(context: Making, picked: string): Fields {
    const [{ sheet }, saved] = [context, context.memo.origins[origin]];
    const set = saved?.set === picked ? undefined : setsFor(context).find(({ name }) => name === picked);
    const name = set?.name ?? (origin === 'cult' ? cultOn(sheet)?.name : notedOn(sheet, origin));
    return [
      origin === 'cult'
        ? cultField(sheet, name)
        : { kind: 'text', key: origin, label: capitalised(origin), optional: true, initial: name },
      ...bonusFields(sheet, set ? givenBy(sheet, set) : (saved?.bonuses ?? [])),
    ];
  }

  function decisionsIn(context: Making, values: Values): Partial<Decisions> {
    const bonuses = [
      ...values.list('passions').map((name) => passionOf(context.sheet, name)),
      ...lines(context, values).flatMap(({ name, number = 0, addedTo }) =>
        number || addedTo ? bonusOf(context.sheet, name, number) : [],
      ),
    ];
    return { origins: { ...context.memo.origins, [origin]: { set: values.text('set'), bonuses } } };
  }

  return {
    description: `Add what your ${origin} gives.${origin === 'cult' ? ' An initiate has 3 Rune points.' : ''}`,
    ask(context) {
      const sets = optionsOf([...new Set(setsFor(context).map(({ name }) => name))]);
      const initial = sets.find(({ id }) => id === context.memo.origins[origin]?.set)?.id;
      return {
        title: capitalised(origin),
        help: `${sets.length > 0 ? 'Pick one of your table’s, or type' : 'Type'} the bonuses that your book gives this ${origin}.${origin === 'cult' ? ' You join as an initiate, with 3 Rune points.' : ''}`,
        fields: [
          sets.length > 0 && {
            kind: 'one',
            key: 'set',
            label: 'Your table has',
            options: [{ id: '', label: 'Another' }, ...sets],
            initial,
          },
          (above) => fieldsUnder(context, above.text('set')),
        ],
        preview(values) {
          const sheet = foresee(context, decisionsIn(context, values));
          function total(name: string): string | undefined {
            if (isCharacteristic(name)) return sheet.characteristics[name]?.toString();
            return lacksBase(name) && ratingOf(sheet, name) === 0 ? 'no base' : `${ratingOf(sheet, name)}%`;
          }
          return { notes: byCell(lines(context, values), total) };
        },
      };
    },
    save: (context, { values }) => [
      ...(origin === 'cult'
        ? joinCult(context.sheet, values.text(origin), values)
        : noteOrigin(context.sheet, origin, values.text(origin))),
      ...decide(context, decisionsIn(context, values)),
    ],
  };
}
