import * as v from 'valibot';
import { nameKey } from '#engine/words.ts';
import { checkProcedure, checkTable } from './check-flow.ts';
import { checkLoops } from './check-loops.ts';
import { checkNames } from './check-names.ts';
import { checkOrder } from './check-order.ts';
import type { Fault, Path } from './faults.ts';
import { LIMITS } from './limits.ts';
import { tracksOf } from './parts.ts';
import { type Pack, packSchema } from './schema.ts';
import { surveyOf } from './survey.ts';
import type { Vocabulary } from './vocabulary.ts';

export type Checked =
  | { readonly pack: Pack; readonly faults?: undefined }
  | { readonly pack?: undefined; readonly faults: readonly Fault[] };

const NO_LISTS = v.never('Lists are for RuneQuest. Add “game: rqg”, or leave them out.');
const MOST_FAULTS = 100;

/** A union is at fault where the option that came nearest is. */
function faultsOf(issue: v.BaseIssue<unknown>, above: Path = []): Fault[] {
  const path = [...above, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  const isList = Array.isArray(issue.input);
  const inner = issue.issues?.filter(
    (each) => each.kind === 'validation' || (each.path && (each.path[0]?.type === 'array') === isList),
  );
  if (inner?.length) return inner.flatMap((each) => faultsOf(each, path));
  return [{ path, message: issue.message, isOfKey: issue.path?.at(-1)?.origin === 'key' }];
}

function checkTwins(path: Path, names: readonly string[], taken: readonly string[] = []): Fault[] {
  const seen = new Map(taken.map((name) => [nameKey(name), name]));
  return names.flatMap((name) => {
    const twin = seen.get(nameKey(name));
    seen.set(nameKey(name), name);
    return twin === undefined
      ? []
      : { path: [...path, name], message: `The name “${twin}” is already in use.`, isOfKey: true };
  });
}

function checkMeaning(pack: Pack, vocabulary: Vocabulary): Fault[] {
  const { numbers = {}, tracks = {}, tables = {}, procedures = {} } = pack;
  const rules = surveyOf(pack);
  const named = checkNames(pack, rules, vocabulary);
  const isSound = (...path: Path): boolean =>
    !named.some((fault) => path.every((key, place) => fault.path[place] === key));
  const ofLists = pack.lists ? (vocabulary.checkLists?.(pack.lists as never) ?? []) : [];
  return [
    ...checkTwins(['numbers'], Object.keys(numbers)),
    ...checkTwins(['tracks'], Object.keys(tracks), Object.keys(numbers)),
    ...checkTwins(['tables'], Object.keys(tables)),
    ...checkTwins(['procedures'], Object.keys(procedures)),
    ...tracksOf(pack).flatMap(({ name, min, max, start, isClock }) => {
      const message =
        (min >= max && '“max” must be above “min”.') ||
        ((start < min || start > max) && '“start” must lie from “min” to “max”.') ||
        (isClock && (min !== 0 || max > 24) && 'A clock runs from 0 to a “max” of 24 at most.');
      return message ? { path: ['tracks', name], message, isOfKey: true } : [];
    }),
    ...named,
    ...checkOrder(rules),
    ...Object.entries(tables).flatMap(([name, table]) =>
      table.roll === undefined || isSound('tables', name, 'roll') ? checkTable(name, table) : [],
    ),
    ...Object.entries(procedures).flatMap(([name, procedure]) => [
      ...checkTwins(['procedures', name, 'states'], Object.keys(procedure.states)),
      ...checkProcedure(name, procedure, vocabulary),
    ]),
    ...checkLoops(pack, rules),
    ...ofLists.map((fault) => ({ ...fault, path: ['lists', ...fault.path] })),
  ];
}

/** Takes any data, and gives a pack that can be played in that game, or what is wrong with it. */
export function checkPack(raw: unknown, vocabulary: Vocabulary): Checked {
  const { game = vocabulary.game } = Object(raw);
  if (typeof game === 'string' && game !== vocabulary.game)
    return {
      faults: [{ path: ['game'], message: `This pack is for “${game}”, and this table plays “${vocabulary.game}”.` }],
    };
  const parsed = v.safeParse(packSchema(vocabulary.lists ?? NO_LISTS), raw);
  if (!parsed.success) return { faults: parsed.issues.slice(0, MOST_FAULTS).flatMap((issue) => faultsOf(issue)) };
  const pack = parsed.output;
  if (JSON.stringify(pack).length > LIMITS.pack) return { faults: [{ path: [], message: TOO_LONG }] };
  const faults = checkMeaning(pack, vocabulary).slice(0, MOST_FAULTS);
  return faults.length > 0 ? { faults } : { pack };
}

export const TOO_LONG = `A pack can hold ${LIMITS.pack.toLocaleString('en-GB')} characters. Split this one in two.`;
