import { describe, expect, test } from 'vitest';
import { nextScene } from '#games/common/table-commands.ts';
import { endRound as endOwnRound } from '#games/own/numbers.ts';
import { beginFight, endRound } from '#games/rqg/combat/fight-commands.ts';
import { addMinorFoes } from '#games/rqg/combat/foe-commands.ts';
import { allUses } from '#games/rqg/core/weapons.ts';
import { roll as fateRoll } from '#machines/fate/roll.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { courage } from '#machines/rqg/heroquest/courage.ts';
import { testing } from '#machines/tombpunk/testing.ts';
import { createCharacter } from '#play/create.ts';
import { beyond, passagesOf } from '#play/story.ts';
import * as fate from '#test/scenarios/runner/games/fate.ts';
import * as heroquest from '#test/scenarios/runner/games/heroquest.ts';
import * as own from '#test/scenarios/runner/games/own.ts';
import * as rqg from '#test/scenarios/runner/games/rqg.ts';
import * as tombpunk from '#test/scenarios/runner/games/tombpunk.ts';
import { addPack, ruleNamed, standing } from '#test/scenarios/runner/packs.ts';
import { eventsOf, type Stage, shownAt } from '#test/scenarios/runner/stage.ts';
import { undoRun } from '#test/support/edit.ts';
import { broos, saying, WARRIOR } from '#test/support/fighters.ts';
import { MemoryStore, openPhone } from '#test/support/phone.ts';
import { begin, seated } from '#test/support/remote.ts';

// Where a pack meets a game's own rules.

const wear = (stage: Stage) => standing(stage.world, 'Wear');

async function withPack(text: string, make = rqg.setUp, given = {}) {
  const stage = await make(await openPhone(new MemoryStore()), given);
  await addPack(stage, `pack: P\n${text}`);
  return stage;
}

const wearingOn = (trigger: string) =>
  `tracks: { Wear: {} }\ntriggers: [{ ${trigger}, do: [{ change: Wear, by: 1 }] }]`;

describe('a roll’s trigger', () => {
  test.each([
    ['success', 0],
    ['failure', 1],
  ])('takes a Chaos roll of 80 under 30 by its level, though failing is good news: %s', async (result, gained) => {
    const stage = await withPack(wearingOn(`when: roll, of: Taboo, result: ${result}`), rqg.setUp, { chaos: 30 });
    await begin(stage, taboo, {}, { faces: [80], values: { gravity: 0 } });
    expect(wear(stage)).toBe(gained);
  });

  test('follows a WILL roll', async () => {
    const stage = await withPack(wearingOn('when: roll, of: WILL, result: failure'), heroquest.setUp, { will: 10 });
    await begin(stage, courage, { times: '1' }, { faces: [99] });
    expect(wear(stage)).toBe(1);
  });

  test('falls on a defender who rolls on the attacker’s card', async () => {
    const stage = await withPack(wearingOn('when: roll, of: Defence, result: failure'), rqg.setUp, WARRIOR);
    const [target] = await broos(stage);
    await begin(stage, attack, { weapon: 'Broadsword' }, { faces: [90], values: { target } }, { faces: [90] });
    expect([wear(stage), wear(stage.as(target))]).toEqual([0, 1]);
  });

  test.each([true, false])(
    'falls on an opponent if they have a sheet, and never on the roller: %s',
    async (hasSheet) => {
      const stage = await withPack(wearingOn('when: roll, result: failure'), rqg.setUp, { POW: 10 });
      const rival = await rqg.setUp(stage.phone, { POW: 10 }, 'Rival', stage.world.tableId);
      const values = { 'own ability': 'POW', ...(hasSheet && { opponent: rival.owner, 'their ability': 'POW' }) };
      await stage.layOut({ d100: [40, 90] }).play(opposedRoll, {}, saying({ roll: values }));
      expect([wear(stage), wear(rival)]).toEqual([0, Number(hasSheet)]);
    },
  );
});

describe('the end of a round', () => {
  test.each([
    ['a fight', rqg.setUp, endRound],
    ['a game of your own', own.setUp, endOwnRound],
  ])('in %s reaches each phone’s sheets once, and its Undo too', async (_, make, ending) => {
    const { gamemaster, villain, hers, his, bo, relay, catchUp } = await seated({}, {}, make);
    const gm = gamemaster.stage(villain);
    await addPack(gm, `pack: P\n${wearingOn('when: end of round')}`);
    if (ending === endRound) await gm.play(beginFight, {});
    await catchUp();
    bo.disconnect();
    await hers.play(ending, {});
    await hers.play(ending, {});
    await catchUp();
    await gm.play(ending, {});
    await catchUp();
    bo.connect(relay);
    await catchUp();
    expect([gm, hers, his].map(wear)).toEqual([3, 3, 3]);

    await his.play(ending, {});
    await catchUp();
    expect([gm, hers, his].map(wear)).toEqual([4, 4, 4]);
    await undoRun(bo.library, his.world.tableId);
    await catchUp();
    expect([gm, hers, his].map(wear)).toEqual([3, 3, 3]);
  });
});

describe('an effect', () => {
  const cursing = (on: string) =>
    `procedures: { Curse: { states: { a: { do: [{ effect: Shaken, on: ${on}, add: -2 }] } } } }`;

  test.each([
    ['Might', 5],
    ['All rolls', 5],
    ['Grit', 7],
  ])('on %s leaves Tombpunk’s Might 7 at %i, until the scene ends', async (on, chance) => {
    const stage = await withPack(cursing(on), tombpunk.setUp, { might: 7 });
    const tested = async () => shownAt(await stage.layOut({ d12: [6] }).play(testing, { score: 'Might' }), 'test')[0];
    await stage.play(ruleNamed(stage, 'Curse'), {});
    expect(await tested()).toMatchObject({ working: { result: chance }, result: chance < 6 ? 'Fail' : 'Pass' });
    await stage.play(nextScene, {});
    expect((await tested()).working.result).toBe(7);
  });

  test.each([
    ['Lore', 1],
    ['All rolls', 1],
    ['Fight', 3],
  ])('on %s makes a Fate roll of Lore 3 come to %i', async (on, total) => {
    const stage = await withPack(cursing(on), fate.setUp);
    await stage.edit({ type: 'fate.skill-set', skill: 'Lore', from: 0, to: 3 });
    await stage.play(ruleNamed(stage, 'Curse'), {});
    const run = await begin(
      stage,
      fateRoll,
      { skill: 'Lore', against: 0 },
      { faces: [0, 0, 0, 0] },
      { choice: 'stand' },
    );
    expect(eventsOf(run).find(({ type }) => type === 'fate.roll-stood').total).toBe(total);
  });
});

test.each([
  ['POW', rqg.setUp, { 'pow?': 13 }, 13],
  ['Hit points', rqg.setUp, { 'con?': 11, 'siz?': 10, 'pow?': 10 }, 11],
  ['Hate Trolls', rqg.setUp, { 'hatetrolls?': 70 }, 70],
  ['Grit', tombpunk.setUp, { 'grit?': 6 }, 6],
  ['Luck', own.setUp, { 'luck?': -2 }, -2],
])('%s is asked for once, and then kept on the sheet', async (name, make, values, kept) => {
  const stage = await withPack(
    `uses: [Hate (Trolls), Luck]\ntracks: { Wear: { min: -99 } }\nprocedures: { Read: { states: { a: { do: [{ set: Wear, to: ${name} }] } } } }`,
    make,
  );
  const blank = stage.as(
    await createCharacter(stage.phone.library, {
      game: stage.world.table.game,
      name: 'Blank',
      table: stage.world.tableId,
    }),
  );
  await begin(blank, ruleNamed(blank, 'Read'), {}, { values });
  expect(wear(blank)).toBe(kept);
  expect((await begin(blank, ruleNamed(blank, 'Read'), {})).status).toBe('done');
});

test('a minor foe can carry a pack’s weapon', async () => {
  const stage = await withPack(
    'game: rqg\nlists: { weapons: { Gaff: { damage: 1D6+2, type: impale, rank: 1, points: 8 } } }',
  );
  await stage.play(addMinorFoes, {}, () => ({ values: { name: 'Eeler', chance: 50, weapon: 'gaff', hitPoints: 9 } }));
  const [foe] = stage.world.others.values();
  expect(allUses(foe)).toMatchObject([{ damage: '1D6+2', type: 'impale', rank: 1 }]);
  expect(foe.weapons.get('gaff').hitPoints).toBe(8);
});

test('a public table’s row is told to the table, and once on the roller’s card', async () => {
  const stage = await withPack('tables: { Sky: { public: true, rows: [Hail., 3 crows.] } }', own.setUp);
  stage.layOut({ d2: [2] });
  const run = await stage.play(ruleNamed(stage, 'Sky'), {});
  const told = passagesOf(stage.phone.library, run.steps).flatMap(({ upshot, sentences }) => [
    upshot?.text,
    ...beyond(upshot, sentences),
  ]);
  expect(told).toEqual(['3 crows.']);
  expect(stage.world.table.sayings).toEqual(['Sky: 3 crows.']);
});

test.each([
  ['9', ['Target number']],
  ['Wear + 9', ['Wear', 'Base']],
])('a roll against %s names its parts %j', async (against, labels) => {
  const states = `{ leaping: { roll: 2D6, against: ${against}, results: { success: end, failure: end } } }`;
  const stage = await withPack(`tracks: { Wear: {} }\nprocedures: { Leap: { states: ${states} } }`, own.setUp);
  stage.layOut({ d6: [4, 5] });
  const run = await stage.play(ruleNamed(stage, 'Leap'), {});
  expect(shownAt(run, 'leaping')[0].working.terms.map(({ label }) => label)).toEqual(labels);
});
