import { nameKey } from '#engine/words.ts';
import type { Fault, Path } from './faults.ts';
import { expressionOf, namesIn } from './formula.ts';
import { PLACEHOLDER } from './parts.ts';
import { type Survey, TOTAL } from './survey.ts';

// That nothing is read just before it is rolled or asked, which would give 0 or an older roll with no warning.

const isWithin = (path: Path, outer: Path): boolean => outer.every((key, place) => path[place] === key);

export function checkOrder(rules: readonly Survey[]): Fault[] {
  const sources = new Map<string, number>();
  for (const { name } of rules.flatMap(({ locals }) => locals))
    sources.set(nameKey(name), (sources.get(nameKey(name)) ?? 0) + 1);

  return rules.flatMap(({ formulas, texts, locals }) => {
    const reads = [
      ...formulas.flatMap(({ path, formula }) => namesIn(expressionOf(formula)).map((name) => ({ path, name }))),
      ...texts.flatMap(({ path, text }) => [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => ({ path, name }))),
    ].map((read) => ({ ...read, key: nameKey(read.name) }));
    return locals.flatMap(({ name, after }) => {
      const key = nameKey(name);
      // A name that is also given elsewhere may be meant as it stands.
      if (!after || (name !== TOTAL && sources.get(key) !== 1)) return [];
      const remedy =
        after.at(-1) === 'text'
          ? '“text” comes before “do”. Show it with a “say” after the “let”.'
          : 'a state’s “do” comes before its “roll” or “ask”. Move this step to the next state.';
      return reads
        .filter((read) => read.key === key && isWithin(read.path, after))
        .map(({ path }) => ({ path, message: `“${name}” is not known yet: ${remedy}` }));
    });
  });
}
