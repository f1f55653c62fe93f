import { byCell, cellKey, cellOf, linesIn, numbersOf } from '#engine/cells.ts';
import { evolved } from '#engine/world.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { notedOn, noteOrigin } from '#games/rqg/creation/origins.ts';
import { PASSION, withOpposites } from '#games/rqg/creation/plan.ts';
import { doubtRatings, doubtRunes } from '#games/rqg/creation/slips.ts';
import { removeMissing, setAffinities, setCharacteristics, setTotals, startMove } from '#games/rqg/creation/writing.ts';
import { cultField, joinCult, standingFields } from './cult.ts';
import {
  characteristicCells,
  elementCells,
  linesOf,
  moreRunes,
  moreSkills,
  otherRuneCells,
  PERCENT,
  pairCells,
  passionCells,
  ratingsOn,
  skillCells,
} from './lists.ts';
import type { SheetPage } from './page.ts';

export const characteristics: SheetPage = {
  description: 'Copy the characteristics.',
  ask: ({ sheet }) => ({
    title: 'Characteristics',
    help: 'The pad moves on by itself. Leave blank whatever you like.',
    fields: characteristicCells(new Map(Object.entries(sheet.characteristics))),
  }),
  save(context, { values }) {
    const { sheet } = context;
    const events = setCharacteristics(sheet, numbersOf(linesIn(values)));
    // A Total from the paper had the right characteristic in it already, so mending a slip must not move it.
    const copied = [...ratingsOn(sheet, 'skill')].filter(([name]) => 'against' in (sheet.abilities.get(name) ?? {}));
    // A sheet that was begun some other way may be a creature's.
    const move = Object.keys(sheet.characteristics).length === 0 ? startMove(sheet) : [];
    return [...events, ...move, ...setTotals(evolved(context, sheet, events), new Map(copied))];
  },
};

export const runes: SheetPage = {
  description: 'Copy the Runes. One of each pair is enough.',
  ask({ sheet }) {
    const given = ratingsOn(sheet, 'rune');
    return {
      title: 'Runes',
      help: 'One of each pair is enough.',
      fields: [
        ...elementCells(given, PERCENT),
        (_, typed) => pairCells(given, PERCENT, typed),
        ...otherRuneCells(given, PERCENT),
        moreRunes(sheet, PERCENT),
      ],
      preview(values) {
        const lines = linesOf(sheet, 'rune', values);
        const whole = withOpposites(numbersOf(lines));
        return { blanks: byCell(lines, (name) => whole.get(name)), doubt: doubtRunes(numbersOf(lines), given) };
      },
    };
  },
  save({ sheet }, { values }) {
    const wanted = withOpposites(numbersOf(linesOf(sheet, 'rune', values)));
    return [...removeMissing(sheet, ratingsOn(sheet, 'rune'), wanted), ...setAffinities(sheet, 'rune', wanted)];
  },
};

export const passions: SheetPage = {
  description: 'Copy the Passions.',
  ask({ sheet }) {
    const given = ratingsOn(sheet, 'passion');
    return {
      title: 'Passions',
      fields: passionCells(sheet, given, PERCENT),
      preview: (values) => ({ doubt: doubtRatings(numbersOf(linesOf(sheet, 'passion', values)), given) }),
    };
  },
  save({ sheet }, { values }) {
    const wanted = numbersOf(linesOf(sheet, 'passion', values), () => PASSION.start);
    return [...removeMissing(sheet, ratingsOn(sheet, 'passion'), wanted), ...setAffinities(sheet, 'passion', wanted)];
  },
};

export const origins: SheetPage = {
  description: 'Name the homeland, occupation and cult. Their bonuses are in the totals already.',
  ask: ({ sheet }) => ({
    title: 'Homeland, occupation and cult',
    fields: [
      { kind: 'text', key: 'homeland', label: 'Homeland', optional: true, initial: notedOn(sheet, 'homeland') },
      { kind: 'text', key: 'occupation', label: 'Occupation', optional: true, initial: notedOn(sheet, 'occupation') },
      cultField(sheet),
      (above) => (above.has('cult') ? standingFields(sheet) : []),
      cellOf({ ...PERCENT, grid: 'Standing' }, 'Reputation', sheet.reputation),
    ],
  }),
  save(context, { values }) {
    const [{ sheet }, to] = [context, values.number(cellKey('Reputation'))];
    const homeland = noteOrigin(sheet, 'homeland', values.text('homeland'));
    return [
      ...homeland,
      ...noteOrigin(evolved(context, sheet, homeland), 'occupation', values.text('occupation')),
      ...joinCult(sheet, values.text('cult'), values),
      to !== sheet.reputation && { type: 'rqg.reputation-set', from: sheet.reputation, to },
    ];
  },
};

export const skills: SheetPage = {
  description: 'Copy the total of each skill that has risen. The rest stay at their base.',
  ask({ sheet }) {
    const [given, untrained] = [ratingsOn(sheet, 'skill'), { ...sheet, abilities: new Map() }];
    const baseOf = (name: string): number => ratingOf(untrained, name);
    return {
      title: 'Skills',
      help: 'Tap a skill and type its total, with the category modifier in it. The rest stay as they are shown.',
      fields: [...skillCells(sheet, given, PERCENT), moreSkills(sheet, PERCENT)],
      preview(values) {
        const lines = linesOf(sheet, 'skill', values);
        return { blanks: byCell(lines, baseOf), doubt: doubtRatings(numbersOf(lines), given, baseOf) };
      },
    };
  },
  save({ sheet }, { values }) {
    const wanted = numbersOf(linesOf(sheet, 'skill', values), (name) => ratingOf(sheet, name));
    return [...removeMissing(sheet, ratingsOn(sheet, 'skill'), wanted), ...setTotals(sheet, wanted)];
  },
};
