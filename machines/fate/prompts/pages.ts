import { signed } from '#dice/working.ts';
import { blankLines, byCell, cellKey, cellsOf, linesIn, type Numbers, numbersOf } from '#engine/cells.ts';
import { type Field, type Fields, Values } from '#engine/field.ts';
import type { Page } from '#engine/pages.ts';
import type { Preview } from '#engine/prompt.ts';
import { listed, plain } from '#engine/words.ts';
import { type Context, evolved } from '#engine/world.ts';
import type { FateHappening } from '#games/fate/define.ts';
import type { SheetEvent } from '#games/fate/events.ts';
import { blankStunt, shaped, stuntFields } from '#games/fate/fields.ts';
import { HIGHEST_RUNG, LOWEST_RUNG } from '#games/fate/ladder.ts';
import { addStunt, hasRefreshToSpend, KIND_NAMES, ratingOf, removeStunt } from '#games/fate/sheet.ts';
import { skillNames } from '#games/fate/sheet-commands.ts';
import type { FateSheet, Stunt } from '#games/fate/state.ts';

type Now = Context<FateSheet>;
type FatePage = Page<Now, FateHappening>;

export const aspects: FatePage = {
  description: 'Write a high concept, a trouble, a relationship and two more aspects.',
  ask: ({ sheet }) => ({
    title: 'Aspects',
    help: 'Any of them can wait until you have played.',
    fields: [...sheet.aspects.values()].map(({ id, kind, text, corruption }) => ({
      kind: 'text',
      key: id,
      label: KIND_NAMES[kind],
      optional: !corruption,
      initial: text,
    })),
  }),
  save: ({ sheet }, { values }) =>
    [...sheet.aspects.values()].map(
      ({ id, kind, text: from }) =>
        values.text(id) !== from && { type: 'fate.aspect-written', aspect: id, kind, from, to: values.text(id) },
    ),
};

function ratingsIn(sheet: FateSheet, values: Values): Numbers {
  const spell = (typed: string): string => skillNames(sheet).find((known) => plain(known) === plain(typed)) ?? typed;
  return new Map([...skillNames(sheet).map((name) => [name, 0] as const), ...numbersOf(linesIn(values, spell))]);
}

function skillPage(description: string, min: number, tally: (ratings: Numbers) => Preview): FatePage {
  const grid = { grid: 'Skills', min, max: HIGHEST_RUNG, usual: 9 };
  return {
    description,
    ask: ({ sheet }) => ({
      title: 'Skills',
      help: description,
      fields: [
        ...cellsOf({ ...grid, columns: 2 }, skillNames(sheet), sheet.skills),
        blankLines({ ...grid, grid: 'More skills' }, { label: 'Other skill' }),
      ],
      preview: (values) => ({ ...tally(ratingsIn(sheet, values)), blanks: byCell(linesIn(values), () => 0) }),
    }),
    save: ({ sheet }, { values }) =>
      [...ratingsIn(sheet, values)].map(
        ([skill, to]) =>
          to !== ratingOf(sheet, skill) && { type: 'fate.skill-set', skill, from: ratingOf(sheet, skill), to },
      ),
  };
}

/** How many skills start at each rating. */
const PYRAMID = new Map([
  [4, 1],
  [3, 2],
  [2, 3],
  [1, 4],
]);

function tallyPyramid(ratings: Numbers): Preview {
  const left = new Map(PYRAMID);
  for (const rating of ratings.values()) if (rating > 0) left.set(rating, (left.get(rating) ?? 0) - 1);
  const [over] = [...left].find(([, count]) => count < 0) ?? [];
  if (over) {
    const crowd = [...ratings].flatMap(([name, rating]) => (rating === over ? name : []));
    const room = PYRAMID.get(over);
    return {
      refused: `${room ? `Keep ${room} at ${signed(over)}` : 'Nothing starts above +4'}. You have ${listed(crowd)}.`,
    };
  }
  const unplaced = [...left].flatMap(([rating, count]) => (count > 0 ? `${count} at ${signed(rating)}` : []));
  return { gist: unplaced.length > 0 ? `Left to place: ${listed(unplaced)}.` : 'All are placed.' };
}

export const pyramid = skillPage('Rate one skill at +4, two at +3, three at +2 and four at +1.', 0, tallyPyramid);
export const skills = skillPage('Copy each skill that is not Mediocre.', LOWEST_RUNG, () => ({}));

const MOST_STUNTS = 10;
const keyOf = ({ id }: Stunt, key: string): string => `${key} ${id}`;

/** The sheet's own, then blank ones. Corruption stunts come with their aspects. */
function stuntsOn({ sheet, run }: Now): Stunt[] {
  const ids = Array.from({ length: MOST_STUNTS }, (_, at) => `${run} ${at}`).filter((id) => !sheet.stunts.has(id));
  return [...[...sheet.stunts.values()].filter(({ corrupt }) => !corrupt), ...ids.map((id) => blankStunt(id, false))];
}

function stuntLines(context: Now, typed: Values): Fields {
  const all = stuntsOn(context);
  const used = all.findLastIndex((stunt) => stunt.name || typed.has(keyOf(stunt, 'name')));
  return all.slice(0, used + 2).flatMap((stunt, at): Fields => {
    const [name, ...rest] = (stuntFields(context.sheet, stunt) as Field[]).map((field) => ({
      ...field,
      key: keyOf(stunt, field.key),
    }));
    return [
      { ...name, label: `Stunt ${at + 1}`, optional: true } as Field,
      (above) => (above.has(keyOf(stunt, 'name')) ? rest : []),
    ];
  });
}

function stuntEvents(context: Now, values: Values): SheetEvent[] {
  const events: SheetEvent[] = [];
  for (const old of stuntsOn(context)) {
    const own = ['name', 'power', 'skill', 'text'].map((key) => [key, values.text(keyOf(old, key))]);
    const [sheet, stunt] = [evolved(context, context.sheet, events), shaped(old, new Values(Object.fromEntries(own)))];
    if (!old.name) events.push(...(stunt.name ? addStunt(sheet, stunt, hasRefreshToSpend(sheet)) : []));
    else if (!stunt.name) events.push(...removeStunt(sheet, old));
    else if (JSON.stringify(stunt) !== JSON.stringify(old)) events.push({ type: 'fate.stunt-set', stunt });
  }
  return events;
}

export const stunts: FatePage = {
  description: 'Write stunts. Three are free, and each one more costs a refresh.',
  ask: (context) => ({
    title: 'Stunts',
    help: 'Three are free, and each one more costs a refresh. They can wait until you have played.',
    fields: [(_, typed) => stuntLines(context, typed)],
    preview: (values) => ({ gist: `Refresh ${evolved(context, context.sheet, stuntEvents(context, values)).refresh}` }),
  }),
  save: (context, { values }) => stuntEvents(context, values),
};

/** A new character's fate points are their refresh. */
export const startingStunts: FatePage = {
  ...stunts,
  save(context, { values }) {
    const events = stuntEvents(context, values);
    const { fatePoints: from, refresh } = evolved(context, context.sheet, events);
    return [...events, refresh !== context.sheet.refresh && { type: 'fate.points-set', from, to: refresh }];
  },
};

export const points: FatePage = {
  description: 'Copy the refresh and the fate points.',
  ask({ sheet }) {
    const now = new Map([
      ['Refresh', sheet.refresh],
      ['Fate points', sheet.fatePoints],
    ]);
    return {
      title: 'Refresh and fate points',
      fields: cellsOf({ grid: 'Points', max: 99, usual: 9 }, now.keys(), now),
    };
  },
  save({ sheet }, { values }) {
    const [refresh, fatePoints] = [values.number(cellKey('Refresh')), values.number(cellKey('Fate points'))];
    return [
      values.has(cellKey('Refresh')) &&
        refresh !== sheet.refresh && { type: 'fate.refresh-set', from: sheet.refresh, to: refresh },
      fatePoints !== sheet.fatePoints && { type: 'fate.points-set', from: sheet.fatePoints, to: fatePoints },
    ];
  },
};
