import { nameKey } from '#engine/words.ts';
import { DELAY_WANTED, reachedFrom } from './check-flow.ts';
import { type Fault, type Path, suggestion } from './faults.ts';
import { expressionOf, hasDice, namesIn, parseFormula } from './formula.ts';
import {
  branchesOf,
  needsSheet,
  PLACEHOLDER,
  readDelay,
  rollKey,
  several,
  trackIn,
  tracksOf,
  unitOf,
} from './parts.ts';
import type { Deed, Formula, Pack, Trigger } from './schema.ts';
import { amountOf, VERBS, verbsOf } from './schema.ts';
import { type Survey, TOTAL } from './survey.ts';
import type { Vocabulary } from './vocabulary.ts';

// That every name means something, and that no secret is written where the whole table reads.

const NAMED = ['everyone', 'others', 'table'];
const HINT = ' Give it a track, or if it is on the sheet, list it under “uses”.';

const keysOf = (names: readonly string[]): Set<string> => new Set(names.map(nameKey));
const namesOf = (formula: Formula = 0): string[] => namesIn(expressionOf(formula));

/** Gives a test of one kind of name, which says what is wrong with it. */
function known(noun: string, names: readonly string[], hint = '', keyOf = nameKey) {
  const keys = new Set(names.map(keyOf));
  return (name: string | undefined, path: Path): Fault[] =>
    name === undefined || keys.has(keyOf(name))
      ? []
      : [{ path, message: `There is no ${noun} “${name}”.${suggestion(name, names) || hint}` }];
}

function checkKeys(deed: Deed, path: Path): Fault[] {
  const [verb, second] = verbsOf(deed);
  if (!verb) return [{ path, message: `A step needs one of: ${Object.keys(VERBS).join(', ')}.` }];
  if (second)
    return [{ path: [...path, second], message: `“${second}” needs a step of its own, after a dash.`, isOfKey: true }];
  const { needs, may } = VERBS[verb];
  const allowed: string[] = [verb, 'if', ...needs, ...may];
  return [
    ...needs.filter((key) => !(key in deed)).map((key) => ({ path, message: `“${verb}” needs “${key}”.` })),
    ...Object.keys(deed)
      .filter((key) => !allowed.includes(key))
      .map((key) => ({ path: [...path, key], message: `“${key}” does not go with “${verb}”.`, isOfKey: true })),
    ...('on' in deed === 'add' in deed ? [] : [{ path, message: 'An effect has both “on” and “add”, or neither.' }]),
    ...(deed.after && !readDelay(deed.after) ? [{ path: [...path, 'after'], message: DELAY_WANTED }] : []),
  ];
}

export function checkNames(pack: Pack, rules: readonly Survey[], vocabulary: Vocabulary): Fault[] {
  // A pack's own names come before the game's, so that it need not know them all.
  const onSheet = [...vocabulary.numbers, ...(pack.uses ?? [])].filter((name) => !trackIn(pack, name));
  const tracks = tracksOf(pack);
  const numbers = [...tracks.map(({ name }) => name), ...onSheet];
  const locals = rules.flatMap((rule) => rule.locals);
  const localsOf = (...kinds: (string | undefined)[]): string[] =>
    locals.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name);
  const [everyName, procedures] = [[...numbers, ...locals.map(({ name }) => name)], Object.keys(pack.procedures ?? {})];
  const [numberKeys, everyKey] = [keysOf(numbers), keysOf(everyName)];
  const states = Object.values(pack.procedures ?? {}).flatMap((each) => Object.values(each.states));
  const results = [
    'success',
    'failure',
    ...(vocabulary.results ?? []),
    ...states.flatMap((state) => (state.results ? branchesOf(state).map(({ key }) => key) : [])),
  ];
  const is = {
    readable: known('number', [...numbers, ...localsOf(undefined, 'number', 'yes or no', 'wound')], HINT),
    changeable: known('track or number', numbers, HINT),
    target: known('number', [...numbers, ...(vocabulary.targets ?? [])], HINT),
    track: known(
      'track',
      tracks.map(({ name }) => name),
    ),
    table: known('table', Object.keys(pack.tables ?? {})),
    procedure: known('procedure', procedures),
    someone: known(
      'one called',
      [...NAMED, ...localsOf('character')],
      ' Use everyone, others, table, or a character that a state asks for.',
    ),
    roll: known('roll', [...numbers, ...procedures, ...(vocabulary.rolls ?? [])], HINT, rollKey),
    result: known('result', results, ` There are: ${[...new Set(results)].join(', ')}.`, (name) => name),
  };

  const hidden = keysOf(tracks.filter(({ isTables, isSecret }) => isTables && isSecret).map(({ name }) => name));
  const personal = [
    ...onSheet,
    ...tracks.filter(({ isTables, isSecret }) => !isTables && isSecret).map(({ name }) => name),
  ];
  const sources = locals.map(({ name, from }) => ({ key: nameKey(name), reads: keysOf(namesOf(from)) }));
  const secrets = reachedFrom([...keysOf([...personal, ...localsOf('wound', 'character')])], (key) =>
    sources.filter(({ reads }) => reads.has(key)).map((source) => source.key),
  );

  function checkPublic(rule: Survey, names: readonly string[], path: Path): Fault[] {
    // Most rules have a total of their own, which is no secret just because another's is.
    const totals = rule.locals.filter(({ name }) => name === TOTAL);
    const isSecret = (name: string): boolean =>
      nameKey(name) === TOTAL && totals.length > 0
        ? totals.some(({ from }) => namesOf(from).some((each) => secrets.has(nameKey(each))))
        : secrets.has(nameKey(name));
    return names.filter(isSecret).map((name) => ({
      path,
      message: `“${name}” is a character’s secret, and this would show it to the whole table. Only tracks with “secret: false” can go into what is public.`,
    }));
  }

  function checkDeed(rule: Survey, deed: Deed, path: Path): Fault[] {
    const track = trackIn(pack, deed.change ?? deed.set);
    const misplaced = (deed.who === 'table' && !deed.say && !deed.due) || (deed.who && track?.isTables);
    return [
      ...checkKeys(deed, path),
      ...is.changeable(deed.change, [...path, 'change']),
      ...is.changeable(deed.set, [...path, 'set']),
      ...is.target(deed.on, [...path, 'on']),
      ...is.table(deed.roll, [...path, 'roll']),
      ...is.procedure(deed.run, [...path, 'run']),
      ...is.procedure(deed.play, [...path, 'play']),
      ...is.someone(deed.who, [...path, 'who']),
      ...(misplaced
        ? [
            {
              path: [...path, 'who'],
              message: '“who: table” goes with “say” and “due”, and a table’s track needs no “who”.',
            },
          ]
        : []),
      ...(track && !track.isSecret ? checkPublic(rule, namesOf(amountOf(deed)), path) : []),
    ];
  }

  function checkRead(rule: Survey, name: string, path: Path): Fault[] {
    const key = nameKey(name);
    if (hidden.has(key))
      return [
        {
          path,
          message: `“${name}” is kept secret from the players. Only a trigger’s “reaches” or “falls” can look at it.`,
        },
      ];
    const isPersonal = numberKeys.has(key) && !trackIn(pack, name)?.isTables;
    const { when, of, for: whom } = rule.trigger ?? {};
    const isTables = whom === 'table' || (when === 'track' && hidden.has(nameKey(String(of))));
    return isTables && isPersonal
      ? [{ path, message: `A trigger for the table has no sheet to read “${name}” from.` }]
      : [];
  }

  function checkTrigger({ path, deeds }: Survey, trigger: Trigger): Fault[] {
    const { when, of, result, reaches, falls } = trigger;
    const at = (key: string, message: string): Fault => ({ path: [...path, key], message });
    const own = when === 'roll' ? ['of', 'result'] : when === 'track' ? ['of', 'reaches', 'falls'] : [];
    const faults = ['of', 'result', 'reaches', 'falls']
      .filter((key) => key in trigger && !own.includes(key))
      .map((key) => at(key, `“${key}” does not go with “when: ${when}”.`));
    if (vocabulary.lacks?.includes(when)) faults.push(at('when', `This game has no “${when}”.`));
    if (when === 'roll')
      faults.push(
        ...several(of).flatMap((name) => is.roll(name, [...path, 'of'])),
        ...several(result).flatMap((name) => is.result(name, [...path, 'result'])),
      );
    if (when === 'track') {
      if (typeof of !== 'string' || (reaches === undefined) === (falls === undefined))
        return [at('when', 'This needs one track as “of”, and either “reaches” or “falls”.')];
      const { min = -Infinity, max = Infinity } = trackIn(pack, of) ?? {};
      faults.push(...is.track(of, [...path, 'of']));
      if (reaches !== undefined && (reaches > max || reaches <= min))
        faults.push(at('reaches', `${of} can never rise to ${reaches}.`));
      if (falls !== undefined && (falls < min || falls >= max))
        faults.push(at('falls', `${of} can never fall to ${falls}.`));
    }
    if (trigger.for !== 'table') return faults;
    if (!unitOf(trigger)) faults.push(at('for', '“for: table” goes with the end of some time.'));
    const personally = deeds.filter(({ deed }) => !deed.who && needsSheet(pack, deed));
    return [
      ...faults,
      ...personally.map((each) => ({
        path: each.path,
        message: 'A trigger for the table has no sheet of its own. Add “who: everyone”.',
      })),
    ];
  }

  return rules.flatMap((rule) => [
    ...rule.deeds.flatMap(({ deed, path }) => checkDeed(rule, deed, path)),
    ...rule.formulas.flatMap(({ formula, path, mayRoll }) => {
      const parsed = parseFormula(formula);
      if ('error' in parsed) return { path, message: parsed.error };
      if (!mayRoll && hasDice(parsed))
        return { path, message: 'Dice cannot be rolled here. Roll them first, with “let” or a state’s “roll”.' };
      return namesIn(parsed).flatMap((name) => [...is.readable(name, path), ...checkRead(rule, name, path)]);
    }),
    ...rule.texts.flatMap(({ text, path, isPublic }) =>
      [...text.matchAll(PLACEHOLDER)].flatMap(([, name = '']) => {
        if (everyKey.has(nameKey(name)))
          return [...checkRead(rule, name, path), ...checkPublic(rule, isPublic ? [name] : [], path)];
        if (hasDice(expressionOf(name)))
          return { path, message: 'Words cannot roll dice. Roll them with “let”, and put its name in the braces.' };
        const near = suggestion(name, everyName);
        return near ? { path, message: `There is no number or answer “${name}”.${near}` } : [];
      }),
    ),
    ...rule.locals
      .filter(({ name }) => trackIn(pack, name))
      .map(({ name, path }) => ({ path, message: `“${name}” already names a track or a number.` })),
    ...(rule.trigger ? checkTrigger(rule, rule.trigger) : []),
  ]);
}
