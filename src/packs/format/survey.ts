import type { Path } from './faults.ts';
import { expressionOf, hasDice } from './formula.ts';
import { branchesOf, diceFor, rowsOf, waysOf } from './parts.ts';
import type { Branch, Deed, Formula, Pack, Trigger, WrittenState } from './schema.ts';
import { AMOUNTS, amountOf } from './schema.ts';

interface Local {
  readonly path: Path;
  readonly name: string;
  readonly from?: Formula;
  readonly kind?: string;
  /** What is written beside it, and played before it has a value. */
  readonly after?: Path;
}

/** One table, procedure or trigger, with everything in it that has a meaning to check, and where that is. */
export interface Survey {
  readonly key: string;
  readonly path: Path;
  readonly trigger?: Trigger;
  readonly deeds: { readonly path: Path; readonly deed: Deed }[];
  readonly formulas: { readonly path: Path; readonly formula: Formula; readonly mayRoll?: boolean }[];
  readonly texts: { readonly path: Path; readonly text: string; readonly isPublic?: boolean }[];
  /** The names that it remembers things by. */
  readonly locals: Local[];
  /** Somewhere it stops for dice, an answer or time. */
  stops: boolean;
}

/** The last roll's total, and the size of a wound. */
export const [TOTAL, DAMAGE] = ['total', 'damage'];

const stops = ({ roll, choose, ask, wait }: WrittenState): boolean =>
  [roll, choose, ask, wait].some((each) => each !== undefined);

function surveyBranch(into: Survey, path: Path, branch: Branch, isPublic?: boolean): void {
  const formula = (given: Formula | undefined, at: Path, mayRoll?: boolean): unknown =>
    given !== undefined && into.formulas.push({ path: [...path, ...at], formula: given, mayRoll });
  if (branch.text) into.texts.push({ path: [...path, 'text'], text: branch.text, isPublic });
  formula(branch.needs, ['needs']);
  for (const [name, by] of Object.entries(branch.price ?? {})) {
    formula(by, ['price', name]);
    into.deeds.push({ path: [...path, 'price', name], deed: { change: name, by: `-(${by})` } });
  }
  for (const [place, way] of waysOf(branch.next).entries()) formula(way.if, ['next', place, 'if']);
  for (const [place, deed] of (branch.do ?? []).entries()) {
    const at = [...path, 'do', place];
    into.deeds.push({ path: at, deed });
    formula(deed.if, ['do', place, 'if']);
    for (const key of AMOUNTS) formula(deed[key], ['do', place, key], true);
    for (const key of ['say', 'due'] as const)
      if (deed[key]) into.texts.push({ path: [...at, key], text: deed[key], isPublic: deed.who === 'table' });
    // A state that stops shows its text then, with its steps behind it.
    const after = stops(branch) ? undefined : [...path, 'text'];
    if (deed.let) into.locals.push({ path: [...at, 'let'], name: deed.let, from: deed.be, after });
    into.stops ||= hasDice(expressionOf(amountOf(deed)));
  }
}

function surveyState(into: Survey, path: Path, state: WrittenState): void {
  const [{ roll, ask }, after] = [state, [...path, 'do']];
  surveyBranch(into, path, state);
  for (const key of ['roll', 'under', 'against'] as const)
    if (state[key] !== undefined)
      into.formulas.push({ path: [...path, key], formula: state[key], mayRoll: key === 'roll' });
  if (roll !== undefined) into.locals.push({ path, name: TOTAL, from: roll, after });
  if (state.as) into.locals.push({ path: [...path, 'as'], name: state.as, from: roll, after });
  for (const [name, { kind }] of Object.entries(ask ?? {}))
    into.locals.push({ path: [...path, 'ask', name], name, kind, after });
  for (const branch of branchesOf(state))
    surveyBranch(into, [...path, state.results ? 'results' : 'choose', branch.key], branch);
  into.stops ||= stops(state);
}

export function surveyOf({ tables = {}, procedures = {}, triggers = [] }: Pack): Survey[] {
  const blank = (key: string, ...path: Path): Survey => ({
    key,
    path,
    deeds: [],
    formulas: [],
    texts: [],
    locals: [],
    stops: false,
  });
  return [
    ...Object.entries(tables).map(([name, table]) => {
      const into = { ...blank(`table ${name}`, 'tables', name), stops: true };
      into.formulas.push({ path: [...into.path, 'roll'], formula: diceFor(table), mayRoll: true });
      into.locals.push({ path: into.path, name: TOTAL, from: diceFor(table) });
      for (const row of rowsOf(table)) surveyBranch(into, [...into.path, 'rows', row.at], row, table.public);
      return into;
    }),
    ...Object.entries(procedures).map(([name, { needs, states }]) => {
      const into = blank(`procedure ${name}`, 'procedures', name);
      surveyBranch(into, into.path, { needs });
      for (const [key, state] of Object.entries(states)) surveyState(into, [...into.path, 'states', key], state);
      return into;
    }),
    ...triggers.map((trigger, place) => {
      const into = { ...blank(`trigger ${place}`, 'triggers', place), trigger };
      if (trigger.if !== undefined) into.formulas.push({ path: [...into.path, 'if'], formula: trigger.if });
      if (trigger.when === 'wound') into.locals.push({ path: into.path, name: DAMAGE, kind: 'wound' });
      surveyBranch(into, into.path, { do: trigger.do });
      return into;
    }),
  ];
}
