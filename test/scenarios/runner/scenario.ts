import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { parse } from 'yaml';
import { openPhone } from '#test/support/phone.ts';
import { addPack, textOf, withPackWords } from './packs.ts';
import { Refused, type Stage } from './stage.ts';
import { type Facts, strictly, type Translation } from './translation.ts';

const map = v.record(v.string(), v.unknown());

export function readScenarios(file: string): { name?: string }[] {
  const scenarios = parse(new TextDecoder().decode(readFileSync(file)));
  if (!Array.isArray(scenarios) || scenarios.length === 0) throw new Error('expected a list of scenarios');
  return scenarios;
}

async function translationFor(game: string): Promise<Translation> {
  if (!/^\w+$/.test(game) || !existsSync(new URL(`games/${game}.ts`, import.meta.url)))
    throw new Error(`unknown game ${game}`);
  return (await import(`./games/${game}.ts`)).translation;
}

function mismatches(name: string, expected: unknown, actual: unknown): string[] {
  if (typeof actual === 'function' && v.is(map, expected) && !Array.isArray(expected)) {
    return Object.entries(expected).flatMap(([key, value]) => mismatches(`${name}.${key}`, value, actual(key)));
  }
  return isDeepStrictEqual(expected, actual)
    ? []
    : [`${name}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`];
}

async function attempt(translation: Translation, stage: Stage, name: string, takes: unknown): Promise<Facts> {
  if (!Object.hasOwn(translation.actions, name)) throw new Error(`unknown step ${name}`);
  const before = stage.world;
  try {
    return { ...(await translation.actions[name](stage, takes)), refused: false };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (!isDeepStrictEqual(stage.world, before)) throw new Error('it was refused, yet something changed');
    return { refused: true, reason: error.message };
  }
}

async function runStep(translation: Translation, stage: Stage, step: unknown): Promise<string[]> {
  const { do: name, dice = {}, then = {}, ...takes } = v.parse(map, step);
  const expected = v.parse(map, then);
  stage.layOut(v.parse(v.record(v.string(), v.array(v.number())), dice));
  const { reason, ...results } = await attempt(translation, stage, String(name), takes);
  if (results.refused && expected.refused !== true) return [`refused: ${reason}`];

  // State is read from a fresh replay of the store, so that it is the log that is tested.
  const { library } = await openPhone(stage.phone.store);
  const facts = { ...translation.state(library.worldOf(stage.owner), library), ...results };
  return [
    ...stage.leftOver().map((left) => `dice left over: ${left}`),
    ...Object.entries(expected).flatMap(([key, value]) =>
      Object.hasOwn(facts, key) ? mismatches(key, value, facts[key]) : `unknown key ${key}`,
    ),
  ];
}

/** Plays one scenario and lists all that went wrong. Its packs are looked for in `folder`. */
export async function runScenario(raw: unknown, folder = ''): Promise<string[]> {
  const faults: string[] = [];
  let where = 'set-up';
  try {
    const { game, pack, given, steps } = strictly(
      {
        name: v.string(),
        game: v.string(),
        pack: v.optional(v.unknown(), []),
        given: v.nullish(map, {}),
        steps: v.array(map),
      },
      raw,
    );
    const packs = [pack].flat();
    const words = await translationFor(game);
    const translation = packs.length > 0 ? withPackWords(words) : words;
    const stage = await translation.setUp(await openPhone(), given);
    for (const each of packs) await addPack(stage, textOf(each, folder));
    for (const [index, step] of steps.entries()) {
      where = `step ${index + 1} (${step.do})`;
      for (const fault of await runStep(translation, stage, step)) faults.push(`${where}: ${fault}`);
    }
  } catch (error) {
    faults.push(`${where}: ${(error as Error).message}`);
  }
  return faults;
}
