import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { getStateNodes } from 'xstate/graph';
import { games } from '#machines/registry.ts';
import { resistance } from '#machines/rqg/chaos/resistance.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { arrowsOf } from '#replay/arrows.ts';
import { diagramOf, everyBox } from '#replay/diagram.ts';
import { pathOf } from '#replay/path.ts';
import { undoRun } from '#test/support/edit.ts';
import { adventurer } from '#test/support/rqg.ts';

const loaded = await Promise.all(games.map(({ load }) => load()));
const machines = new Map(loaded.flatMap(({ game }) => game.procedures).map(({ machine }) => [machine.id, machine]));

test('a diagram gives the statechart’s steps and ways out in plain words', () => {
  const boxes = diagramOf(taboo.machine, ['Chaos', 'Feature', 'Passion', 'POW']);
  const numbers = new Map(everyBox(boxes).map(({ id, number }) => [id, number]));
  expect(boxes[0]).toMatchObject({ number: 1, description: expect.stringMatching(/^Roll D100/), role: 'asks' });
  expect(boxes[0].exits.map(({ when, target }) => [when, numbers.get(target)])).toEqual([
    ['on a success, special or critical', 2],
    ['if it is within your Passion', boxes.at(-2).number],
    ['otherwise', numbers.size],
  ]);
  const shared = boxes.find(({ inner }) => inner.length > 0);
  expect([shared.number, shared.inner[0].number, shared.inner[0].exits[0].when]).toEqual([4, 5, 'if a test is owed']);
  expect(shared.exits).toMatchObject([{ when: '' }]);
});

test('a way reads as its description, or else as its guard’s name and parameters', () => {
  const whens = everyBox(diagramOf(machines.get('tombpunk.casting'), ['Courage'])).flatMap(({ exits }) =>
    exits.map(({ when }) => when),
  );
  expect(whens).toEqual(expect.arrayContaining(['on row 12', 'if it has any Courage']));
});

test.each([...machines])(
  '%s can be drawn: its states are described, its guards have names, and no two arrows run together unless they meet',
  (_id, machine) => {
    const boxes = diagramOf(machine);
    const exits = everyBox(boxes).flatMap((box) => box.exits);
    expect(exits.filter(({ when }) => /its condition|xstate|^on “(?!next|back)/.test(when))).toEqual([]);
    expect(getStateNodes(machine.root).filter(({ description }) => !description)).toEqual([]);
    const arrows = arrowsOf(boxes).map(({ from, to, lane }) => ({
      to,
      lane: from < to ? lane : -lane,
      span: [from, to].sort((a, b) => a - b),
    }));
    expect(arrows).toHaveLength(exits.length);
    for (const a of arrows) {
      const clashes = arrows.filter(
        (b) => a.lane === b.lane && a.to !== b.to && a.span[0] < b.span[1] && b.span[0] < a.span[1],
      );
      expect([a.lane === 0, clashes]).toEqual([false, []]);
    }
  },
);

describe('the path of a run', () => {
  const exitsOf = ({ taken }) =>
    [...taken].filter((id) => id.includes('→')).map((id) => id.replace(/chaos\.\w+\./g, ''));
  const CRITICAL_TABOO = [
    'rolling → chaosAnswers',
    'chaosAnswers → chaosRising',
    'chaosRising → testingForFeature',
    'testingForFeature.weighing → testingForFeature.rollingPow',
    'testingForFeature.rollingPow → testingForFeature.oneFeature',
    'testingForFeature → updatingCorruption',
    'updatingCorruption.ranking → updatingCorruption.corrupted',
    'updatingCorruption → done',
  ];

  async function criticalTaboo() {
    const stage = await adventurer({ chaos: 48, POW: 10 });
    const { ticket } = await stage.layOut({ d100: [1, 70], d6: [4] }).play(taboo, {});
    return { stage, ticket, library: stage.phone.library };
  }

  test('includes the states that it only passed through, whatever the sheet has become since', async () => {
    const { stage, ticket, library } = await criticalTaboo();
    await stage.edit({ type: 'rqg.rating-set', ability: 'Chaos', kind: 'rune', to: 1 });
    const path = pathOf(library, ticket, taboo);
    expect([exitsOf(path), path.isWhole]).toEqual([CRITICAL_TABOO, true]);
  });

  test('is still there when the run has been undone', async () => {
    const { stage, ticket, library } = await criticalTaboo();
    await undoRun(library, stage.owner, ticket.id);
    expect(exitsOf(pathOf(library, ticket, taboo))).toEqual(CRITICAL_TABOO);
  });

  test('ends where a run is waiting, even before its first answer', async () => {
    const stage = await adventurer({ chaos: 10, CHA: 10, manifestations: ['d20'] });
    const { ticket } = await stage.phone.runner.start(stage.owner, resistance, { manifestation: 'given 0' });
    expect(pathOf(stage.phone.library, ticket, resistance).here).toContain('chaos.resistance.rolling');
  });

  test('stops short if the rule has changed', async () => {
    const { ticket, library } = await criticalTaboo();
    const { config, implementations } = taboo.machine;
    const machine = createMachine(config, implementations).provide({ guards: { is: () => false } });
    const path = pathOf(library, { ...ticket, procedure: undefined }, { ...taboo, machine });
    expect([exitsOf(path), path.isWhole]).toEqual([[], false]);
  });
});
