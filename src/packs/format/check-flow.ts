import { nameKey } from '#engine/words.ts';
import { type Fault, type Path, suggestion } from './faults.ts';
import { type Expression, expressionOf, hasDice, namesIn, written } from './formula.ts';
import { branchesOf, diceFor, END, inOrder, readDelay, readRange, rowsOf, waysOf } from './parts.ts';
import { spreadOf } from './reckon.ts';
import type { WrittenProcedure, WrittenState, WrittenTable } from './schema.ts';
import type { Vocabulary } from './vocabulary.ts';

// That every total has one row, and every state a way in and a way out.

const span = (from: number, to: number): string => (from === to ? `${from}` : `${from} to ${to}`);

function checkRanges(
  path: Path,
  keys: readonly { key: string; at?: string | number }[],
  roll: Expression,
  explode?: number,
): Fault[] {
  const at = (row: (typeof keys)[number], message: string): Fault => ({
    path: [...path, row.at ?? row.key],
    message,
    isOfKey: true,
  });
  const unread = keys.filter(({ key }) => !readRange(key));
  if (unread.length > 0)
    return unread.map((row) => at(row, `“${row.key}” is not a range. Write it like 4, 1-3, 10+ or 6 or less.`));
  const rows = inOrder(keys);
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return [{ path, message: 'This needs at least one row.' }];

  // With a name in it, any total may come. Without, only those that the dice can give need a row.
  const spread = namesIn(roll).length === 0 ? spreadOf(roll, () => 0, { chains: [], explode }) : undefined;
  const totals = spread && [...spread.keys()].sort((a, b) => a - b);
  function gap(row: typeof first & object, from: number, to: number, isInner = false): Fault[] {
    const missed = totals?.filter((total) => total >= from && total <= to) ?? (isInner && from <= to ? [from, to] : []);
    return missed.length > 0
      ? [at(row, `There is a gap: nothing covers ${span(missed[0] as number, missed.at(-1) as number)}.`)]
      : [];
  }
  return [
    ...gap(first, -Infinity, first.from - 1),
    ...rows.slice(1).flatMap((row, place) => {
      const before = rows.slice(0, place + 1).reduce((far, each) => (each.to > far.to ? each : far));
      if (row.from <= before.to) return at(row, `“${row.key}” overlaps “${before.key}”.`);
      return row.from === before.to + 1 ? [] : gap(row, before.to + 1, row.from - 1, true);
    }),
    ...gap(last, Math.max(...rows.map(({ to }) => to)) + 1, Infinity),
  ];
}

export function checkTable(name: string, table: WrittenTable): Fault[] {
  const [path, rows] = [['tables', name, 'rows'], rowsOf(table)];
  const empty = rows
    .filter((row) => !row.text && !row.do)
    .map(({ at }) => ({ path: [...path, at], message: 'A row needs “text” or “do”.' }));
  return [...checkRanges(path, rows, expressionOf(diceFor(table))), ...empty];
}

/** Whether a roll is graded as the game grades its own. */
export function hasLevels({ roll = 0, under, explode }: WrittenState, { levels }: Vocabulary): boolean {
  return levels !== undefined && under !== undefined && !explode && written(expressionOf(roll)) === '1D100';
}

function checkState(path: Path, state: WrittenState, vocabulary: Vocabulary): Fault[] {
  const at = (message: string, ...keys: Path): Fault => ({ path: [...path, ...keys], message, isOfKey: true });
  const has = (key: string): boolean => key in state;
  const [, second] = ['roll', 'choose', 'ask', 'wait'].filter(has);
  if (second) return [at('A state does one of roll, choose, ask and wait. Give this a state of its own.', second)];
  if (has('under') && has('against')) return [at('A roll is “under” or “against”, and not both.', 'against')];
  if (state.wait && !readDelay(state.wait)) return [{ path: [...path, 'wait'], message: DELAY_WANTED }];
  if (state.choose && branchesOf(state).length === 0) return [at('This needs something to choose.', 'choose')];
  if (state.roll === undefined) {
    const stray = ['under', 'against', 'explode', 'as', 'results']
      .filter(has)
      .map((key) => at(`“${key}” needs a “roll”.`, key));
    const crossed = Object.entries(state.ask ?? {}).filter(
      ([, { min = 0, max = Infinity, start = min }]) => start < min || start > max,
    );
    return [...stray, ...crossed.map(([name]) => at('“start” must lie from “min” to “max”.', 'ask', name))];
  }
  const roll = expressionOf(state.roll);
  if (!hasDice(roll) && roll.kind !== 'number')
    return [{ path: [...path, 'roll'], message: 'A roll needs dice, as in “roll: 1D100” with “under: POW * 5”.' }];
  if (!has('under') && !has('against'))
    return state.results ? checkRanges([...path, 'results'], branchesOf(state), roll, state.explode) : [];
  const known = ['success', 'failure', ...((hasLevels(state, vocabulary) && vocabulary.levels) || [])];
  return branchesOf(state)
    .filter(({ key }) => !known.includes(key))
    .map(({ key }) =>
      at(
        `This roll has no result “${key}”.${suggestion(key, known) || ` It has: ${known.join(', ')}.`}`,
        'results',
        key,
      ),
    );
}

export const DELAY_WANTED = 'Write a time like “3 days”. It can be in scenes, days, weeks, seasons or sessions.';

/** Each `next` that a state can take. Its own stands in for a branch that has none. */
function nextsOf(state: WrittenState): { at: Path; next: WrittenState['next'] }[] {
  const branches = branchesOf(state);
  const isGraded = state.under !== undefined || state.against !== undefined;
  const isCovered =
    branches.length > 0 && (!isGraded || ['success', 'failure'].every((key) => key in (state.results ?? {})));
  const own = branches.flatMap(({ key, next }) =>
    next ? { at: [state.results ? 'results' : 'choose', key, 'next'], next } : [],
  );
  return isCovered && own.length === branches.length ? own : [...own, { at: ['next'], next: state.next }];
}

export function reachedFrom<Node>(starts: readonly Node[], after: (node: Node) => Iterable<Node>): Set<Node> {
  const reached = new Set(starts);
  for (const node of reached) for (const each of after(node)) reached.add(each);
  return reached;
}

export function checkProcedure(name: string, { states }: WrittenProcedure, vocabulary: Vocabulary): Fault[] {
  const [path, names] = [['procedures', name, 'states'], Object.keys(states)];
  if (names.length === 0) return [{ path, message: 'This needs at least one state.' }];
  const known = new Set([END, ...names.map(nameKey)]);
  const faults: Fault[] = [];
  const exits = new Map<string, string[]>();
  for (const [key, state] of Object.entries(states)) {
    if (nameKey(key) === END)
      faults.push({ path: [...path, key], message: '“end” is the end. Give this state another name.', isOfKey: true });
    faults.push(...checkState([...path, key], state, vocabulary));
    const targets = nextsOf(state).flatMap(({ at, next }) => {
      const ways = waysOf(next);
      if (ways.findIndex((way) => way.if === undefined) !== ways.length - 1 || ways.length === 0)
        faults.push({
          path: [...path, key, ...at],
          message: 'Each way but the last needs an “if”, and the last must have none.',
        });
      for (const [place, { go }] of ways.entries())
        if (!known.has(nameKey(go)))
          faults.push({
            path: [...path, key, ...at, place, 'go'],
            message: `There is no state “${go}”.${suggestion(go, [...names, END]) || (at.length > 1 ? ' If these are words to show, put them after “text:”.' : '')}`,
          });
      return ways.map(({ go }) => nameKey(go));
    });
    exits.set(nameKey(key), targets);
  }
  if (faults.length > 0) return faults;

  const onwards = (from: string): Set<string> => reachedFrom([nameKey(from)], (key) => exits.get(key) ?? []);
  const reached = onwards(names[0] as string);
  // What comes round again only after a wait is a duty that recurs, and its player can let it go.
  const rests = new Set([END, ...names.filter((key) => states[key]?.wait).map(nameKey)]);
  return names.flatMap((key): Fault[] => {
    const at = { path: [...path, key], isOfKey: true };
    if (!reached.has(nameKey(key)))
      return [{ ...at, message: `The state “${key}” cannot be reached: nothing leads to it.` }];
    return [...onwards(key)].some((each) => rests.has(each))
      ? []
      : [{ ...at, message: `The state “${key}” cannot be left: no way from it comes to an end.` }];
  });
}
