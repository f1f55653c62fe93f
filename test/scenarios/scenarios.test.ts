import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readScenarios, runScenario } from './runner/scenario.ts';

describe.each(readdirSync(import.meta.dirname).filter((name) => name.endsWith('.yaml')))('%s', (file) => {
  test.each(readScenarios(join(import.meta.dirname, file)))('$name', async (scenario) => {
    expect(await runScenario(scenario, import.meta.dirname)).toEqual([]);
  });
});

describe('a scenario fails on', () => {
  const taboo = '"do": "taboo", "gravity": 20';
  test.each([
    ['a wrong result', `{${taboo}, "dice": {"d100": [50]}, "then": {"chance": 21}}`, 'chance: expected 21, got 20'],
    ['an unknown key in a step', `{${taboo}, "weight": 1}`, 'unknown key weight'],
    ['an unknown key in then', `{${taboo}, "dice": {"d100": [50]}, "then": {"luck": 1}}`, 'unknown key luck'],
    ['a die left over', `{${taboo}, "dice": {"d100": [50], "d6": [1]}}`, 'dice left over: d6 1'],
    ['a die not given', `{${taboo}, "dice": {"d100": [1]}}`, 'a d6 was asked for and not given'],
    ['a face that is not on the die', `{${taboo}, "dice": {"d100": [101]}}`, 'A D100 has no face 101'],
    ['a refusal that it does not expect', '{"do": "begin-atonement"}', 'refused: Atonement clears'],
    [
      'a refusal that does not come',
      `{${taboo}, "dice": {"d100": [50]}, "then": {"refused": true}}`,
      'refused: expected true',
    ],
  ])('%s', async (name, step, fault) => {
    expect(await runScenario({ name, game: 'rqg', steps: [JSON.parse(step)] })).toEqual([
      expect.stringContaining(fault),
    ]);
  });
});
