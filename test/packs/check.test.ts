import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { oddsOf } from '#dice/odds.ts';
import { games } from '#machines/registry.ts';
import { checkPack } from '#packs/format/check.ts';
import { expressionOf, parseFormula } from '#packs/format/formula.ts';
import { diceOf, reckon, spreadOf, workingOf } from '#packs/format/reckon.ts';
import { surveyOf } from '#packs/format/survey.ts';
import { readPack, writePack } from '#packs/format/yaml.ts';
import { ruleIn } from '#packs/play/compile.ts';
import { hostOf } from '#packs/play/host.ts';

const hosts = await Promise.all(games.map(async ({ load }) => hostOf((await load()).game)));
const faultsIn = (text: string) =>
  (readPack(text, ...hosts).faults ?? []).map(({ line, column, message }) => `${line}:${column} ${message}`);
const shipped = readdirSync('public/packs').map((name) => readFileSync(`public/packs/${name}`, 'utf8'));
const SEEDED = { seed: 17, numRuns: 400 };

const TRACKS = 'tracks: { A: {}, B: {}, Open: { of: table }, Doom: { of: table, secret: true } }\n';
const steps = (...deeds: string[]) => `${TRACKS}triggers:\n- when: wound\n  do: [${deeds}]`;
const states = (text: string) => `procedures:\n  P:\n    states:\n      ${text.replaceAll('\n', '\n      ')}`;

test.each([
  ['trakcs: {}', '2:1 Unknown key “trakcs”. Did you mean “tracks”?'],
  ['game: rgq', '2:7 There is no game “rgq”.'],
  ['tables:\n  T:\n    rows:\n      1: { txt: a }', '5:12 Unknown key “txt”. Did you mean “text”?'],
  ['tables:\n  T:\n    rows: [a, { txt: a }]', '4:17 Unknown key “txt”.'],
  ['tables:\n  T:\n    rows:\n      1-2: a\n      4-6: b', '6:7 There is a gap: nothing covers 3.'],
  ['tables:\n  T:\n    rows:\n      1-4: a\n      4-6: b', '6:7 “4-6” overlaps “1-4”.'],
  ['tables:\n  T:\n    roll: 2D6\n    rows: { 2-10: a }', '5:13 There is a gap: nothing covers 11 to 12.'],
  ['tables:\n  T:\n    rows:\n      1: a\n      1: b', '6:7 “1” is here twice.'],
  [states('a: {}\nb: {}'), '6:7 The state “b” cannot be reached'],
  [states('a: { roll: D6, next: a }'), '5:7 The state “a” cannot be left'],
  [states('first: { next: frist }'), '5:22 There is no state “frist”. Did you mean “first”?'],
  [states('a: { roll: D6, under: 3, results: { sucess: end } }'), 'Did you mean “success”?'],
  [states('a: { do: [{ run: P }] }'), 'There is a loop: “P” sets off “P”.'],
  [
    `game: rqg\n${steps('{ change: Hit pionts, by: 1 }')}`,
    '6:18 There is no track or number “Hit pionts”. Did you mean “Hit points”?',
  ],
  [steps('{ change: A }'), '“change” needs “by”.'],
  [steps('{ change: A, by: 1, if: D6 > 3 }'), 'Dice cannot be rolled here.'],
  [steps('{ change: A, by: 101D6 }'), 'Roll at most 100 dice'],
  [steps('{ change: A, by: "A.constructor" }'), 'A formula holds only'],
  [steps('{ change: A, by: "alert(1)" }'), 'There is no function “alert”.'],
  [steps('{ set: Open, to: A }'), '“A” is a character’s secret'],
  [steps('{ let: x, be: A + 1 }', '{ say: "It is {x}", who: table }'), '“x” is a character’s secret'],
  [steps('{ set: A, to: Doom }'), '“Doom” is kept secret from the players.'],
  [
    `${TRACKS}triggers:\n- { when: track, of: A, reaches: 1, do: [{ change: B, by: 1 }] }\n- { when: track, of: B, reaches: 1, do: [{ change: A, by: 1 }] }`,
    '4:3 There is a loop: the trigger on A sets off the trigger on B sets off the trigger on A.',
  ],
  [
    `${TRACKS}triggers:\n- { when: track, of: A, reaches: 2, do: [{ set: A, to: 0 }, { change: A, by: 2 }] }`,
    'There is a loop',
  ],
  [
    `${TRACKS}${states('a: { roll: D6, do: [{ change: A, by: 6 - total }] }')}`,
    '“total” is not known yet: a state’s “do” comes before its “roll”',
  ],
  [states('a: { ask: { vow: { kind: text } }, do: [{ say: "{vow}" }] }'), '“vow” is not known yet'],
  ['tables: { T: { rows: [a, { text: "{n} broos", do: [{ let: n, be: D6 }] }] } }', '“text” comes before “do”'],
  ['tables: { T: { rows: [a, "{2D6} broos"] } }', 'Words cannot roll dice.'],
  [states('a: { text: You do it, at a cost. }'), '5:18 Inside { }, a comma ends this.'],
  [steps('{ change: A, by: min(1, B) }'), 'a comma ends this'],
  [states('a: { roll: D6, under: 3, results: { success: You hold. } }'), 'put them after “text:”'],
  [states('a: { roll: 2d20kh1 }'), 'best(2D20)'],
  [states('a: { roll: 1d6! }'), '“explode: 3”'],
  ['tracks:\n\tA: {}', 'Indent with spaces.'],
  ['triggers: [{ when: end of sceen, do: [] }]', 'Did you mean “end of scene”?'],
  ['about: &a x\nuses: [*a]', '3:8 A pack cannot use aliases.'],
  ['about: !!binary aGk=', 'cannot use tags'],
  ['tracks: { __proto__: {} }', 'cannot be a name'],
  ['lists: {}', 'Lists are for RuneQuest.'],
  [`about: ${'['.repeat(50_000)}`, 'can go 16 deep'],
  [`about: ${'x'.repeat(200_000)}`, 'A pack can hold 200,000 characters.'],
])('fault %#', (text, fault) => {
  expect(faultsIn(`pack: X\n${text}`)).toEqual([expect.stringContaining(fault)]);
});

test('a state that stops can show what its steps remembered', () => {
  expect(faultsIn(`pack: X\n${states('a: { text: "{n} come.", do: [{ let: n, be: D6 }], roll: D6 }')}`)).toEqual([]);
});

test('one letter is no misspelling of another', () => {
  expect(faultsIn(`pack: X\n${states('a: { next: c }')}`)).toEqual(['5:18 There is no state “c”.']);
});

test('a pack that was copied from a chat reads the same', () => {
  const pasted = `\`\`\`yaml\n${shipped[0]}\`\`\``.replaceAll('\n', '\r').replaceAll(' ', '\u00a0');
  expect(readPack(pasted, ...hosts)).toEqual({ pack: parse(shipped[0]) });
});

test('a D66 table needs no row for 17, and 00 is a hundred', () => {
  const tens = [1, 2, 3, 4, 5, 6].map((ten) => `${ten}1-${ten}6: a`);
  expect(
    faultsIn(`pack: X\ntables:\n  T: { roll: D66, rows: { ${tens} } }\n  U: { roll: D%, rows: { 01-99: a, 00: b } }`),
  ).toEqual([]);
});

test('`skein check` passes the shipped packs, and exits with 1 on a fault', () => {
  const check = (...files) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'src/server/skein.ts', 'check', ...files], { encoding: 'utf8' });
  expect(check(...readdirSync('public/packs').map((name) => `public/packs/${name}`)).status).toBe(0);
  expect(check('package.json')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('package.json:2:3: Unknown key “name”.'),
  });
}, 60_000);

describe('formulas', () => {
  const scope = (name: string) => ({ Grit: 3, 'Hit points': 7, POW: 12 })[name] ?? 0;

  test.each([
    ['Hit points / 2', [], 4],
    ['floor(Hit points / 2)', [], 3],
    ['1 / 3 * 3 = 1', [], 1],
    ['POW×5 − 10', [], 50],
    ['POWx5', [], 60],
    ['Grit > 2 and not(Grit = 4) or false', [], 1],
    ['7 / 0', [], 0],
    ['-1D6 + 2 * d4', [5, 3], 1],
    ['D66', [4, 2], 42],
    ['4dF + Grit', [-1, -1, 0, 1], 2],
    ['best((Grit)D6)', [2, 5, 1], 5],
    ['successes((Grit + 1)D10, 8)', [8, 7, 10, 1], 2],
    ['max(1, 2, Grit)', [], 3],
  ])('%s', (formula, faces, value) => {
    expect(diceOf(expressionOf(formula), scope)).toHaveLength(faces.length);
    expect(
      reckon(
        expressionOf(formula),
        scope,
        faces.map((face) => [face]),
      ),
    ).toBe(value);
  });

  test('a chance shows its working', () => {
    expect(workingOf(expressionOf('POW * 5 - Grit'), scope)).toMatchObject({
      terms: [
        { label: 'POW × 5', value: 60 },
        { label: 'Grit', value: -3 },
      ],
      result: 57,
    });
  });

  test('a D6 that explodes twice reaches 18 once in 216 throws, and never stops at 6', () => {
    const spread = spreadOf(expressionOf('D6'), scope, { chains: [], explode: 2 });
    expect([spread.has(6), Math.max(...spread.keys())]).toEqual([false, 18]);
    expect(spread.get(18)).toBeCloseTo(1 / 216, 12);
  });

  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom('0', '2', 'Grit', 'D4', 'DF', 'best(2D3)', 'successes(2D3, 2)'),
      fc
        .tuple(tie('formula'), fc.constantFrom('+', '-', '*', '/', '>='), tie('formula'))
        .map((parts) => `(${parts.join(' ')})`),
    ),
  }));

  test('the odds of any formula are those of counting every throw', () => {
    fc.assert(
      fc.property(formula, (text) => {
        const expression = expressionOf(text);
        const counted = oddsOf(diceOf(expression, scope), (faces) =>
          reckon(
            expression,
            scope,
            faces.map((face) => [face]),
          ),
        );
        const spread = spreadOf(expression, scope);
        expect(spread.size).toBe(counted.size);
        for (const [total, share] of counted) expect(spread.get(total)).toBeCloseTo(share, 9);
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });

  test('any text is refused, or gives a whole number within bounds', () => {
    const word = fc.constantFrom(
      ...'( ) , + - * / D D6 9 999999 1e9 Grit best if . [ ] " = ! @ this constructor'.split(' '),
    );
    fc.assert(
      fc.property(
        fc.oneof(
          fc.string(),
          fc.array(word).map((words) => words.join('')),
        ),
        (text) => {
          const parsed = parseFormula(text);
          const value =
            'error' in parsed
              ? 0
              : reckon(
                  parsed,
                  scope,
                  diceOf(parsed, scope).map(() => [1]),
                );
          expect(Number.isInteger(value) && Math.abs(value) <= 999_999).toBe(true);
        },
      ),
      { ...SEEDED, numRuns: 3000 },
    );
  });
});

describe('the reader', () => {
  function expectSound({ pack, faults }) {
    if (!pack) return expect(faults.length).toBeGreaterThan(0);
    for (const { key } of surveyOf(pack)) expect(ruleIn({ hash: '', pack }, key, hosts[0]).machine).toBeDefined();
    expect(readPack(writePack(pack), ...hosts).pack).toEqual(pack);
  }

  test('takes a pack with any slip of the keys, and gives faults or rules that compile', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...shipped),
        fc.nat(),
        fc.nat(12),
        fc.string({ maxLength: 4 }),
        (text, at, cut, typed) => {
          expectSound(
            readPack(text.slice(0, at % text.length) + typed + text.slice((at % text.length) + cut), ...hosts),
          );
        },
      ),
      SEEDED,
    );
  }, 60_000);

  test('takes a pack with any value in any place', () => {
    const places = (data) =>
      Object.keys(data).flatMap((key) => [[data, key], ...(typeof data[key] === 'object' ? places(data[key]) : [])]);
    fc.assert(
      fc.property(fc.constantFrom(...shipped), fc.nat(), fc.jsonValue({ maxDepth: 2 }), (text, at, value) => {
        const data = parse(text);
        const [holder, key] = places(data)[at % places(data).length];
        holder[key] = value;
        expectSound(checkPack(JSON.parse(JSON.stringify(data)), hosts[0]));
      }),
      SEEDED,
    );
  }, 60_000);
});
