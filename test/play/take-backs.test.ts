import { describe, expect, test } from 'vitest';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { manifestation } from '#machines/rqg/chaos/manifestation.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { acid } from '#machines/tombpunk/acid.ts';
import { casting } from '#machines/tombpunk/casting.ts';
import { testing } from '#machines/tombpunk/testing.ts';
import { redo } from '#play/redo.ts';
import { conflictsAt } from '#play/resolution.ts';
import { goingWith, letStand, takeBack } from '#play/take-backs.ts';
import * as tombpunk from '#test/scenarios/runner/games/tombpunk.ts';
import { undoRun } from '#test/support/edit.ts';
import { answer, begin, heroes, inbox, rollAsked, seated, settle } from '#test/support/remote.ts';

const EMPTY = { takeBacks: [], asks: [], requests: [] };

describe('acid blood that its caster undoes', () => {
  async function cast({ applied = true } = {}) {
    const at = await seated({ courage: 0 }, { lifeblood: 10 }, tombpunk.setUp);
    await tombpunk.enter(at.hers, { tainted: true });
    const run = await begin(
      at.hers,
      casting,
      {},
      { faces: [1] },
      { faces: [6, 7] },
      { choice: at.orlev },
      { choice: 'yes' },
    );
    await at.catchUp();
    if (applied !== null) await settle(at.his, applied);
    await at.catchUp();
    async function undo(extent = 'run') {
      await undoRun(at.anna.library, at.vasara, run.ticket.id, extent);
      await at.catchUp();
    }
    const effects = () => [...at.his.world.sheet.aftereffects.values()].map(({ kind }) => kind);
    return { ...at, run, undo, effects };
  }

  test('is offered back on the other phone, as no conflict, and goes at one tap', async () => {
    const { bo, gamemaster, table, orlev, his, undo, effects, catchUp } = await cast();
    await undo();
    expect([effects(), conflictsAt(bo.library, table)]).toEqual([['acid'], []]);
    expect(inbox(his).takeBacks).toMatchObject([{ from: 'Anna’s character' }]);
    await takeBack(bo.library, inbox(his).takeBacks[0]);
    await catchUp();
    expect([effects(), inbox(his), inbox(gamemaster.stage(orlev))]).toEqual([[], EMPTY, EMPTY]);
    expect(conflictsAt(gamemaster.library, table)).toEqual([]);
  });

  test('takes its burns with it', async () => {
    const { bo, his, run, undo, effects } = await cast();
    await tombpunk.passTurns(his, 1);
    await his.layOut({ d3: [3] }).play(acid, { id: run.ticket.id });
    expect(his.world.sheet.scores.Lifeblood).toBe(7);
    await undo();
    const [owed] = inbox(his).takeBacks;
    expect(goingWith(bo.library, owed)).toHaveLength(1);
    await takeBack(bo.library, owed);
    expect([effects(), his.world.sheet.scores.Lifeblood]).toEqual([[], 10]);
  });

  test('goes alone when too much has been played since', async () => {
    const { bo, his, undo, effects } = await cast();
    for (let count = 0; count < 13; count++) await his.layOut({ d12: [1] }).play(testing, { score: 'Might' });
    await undo();
    expect(goingWith(bo.library, inbox(his).takeBacks[0])).toEqual([]);
    await takeBack(bo.library, inbox(his).takeBacks[0]);
    expect([effects(), inbox(his)]).toEqual([[], EMPTY]);
  });

  test('can be left to stand', async () => {
    const { bo, his, undo, effects } = await cast();
    await undo();
    await letStand(bo.library, inbox(his).takeBacks[0]);
    expect([effects(), inbox(his)]).toEqual([['acid'], EMPTY]);
  });

  test.each([null, false])('leaves nothing to do if it was never applied (%s)', async (applied) => {
    const { his, undo } = await cast({ applied });
    await undo();
    expect(inbox(his)).toEqual(EMPTY);
  });

  test('and redoes is neither taken back nor sent twice', async () => {
    const { anna, vasara, his, undo, effects, catchUp } = await cast();
    await undo();
    await redo(anna.library, vasara);
    await catchUp();
    expect([effects(), inbox(his)]).toEqual([['acid'], EMPTY]);
  });

  test('and casts again in the same run is a new request', async () => {
    const { bo, hers, his, run, undo, effects, catchUp } = await cast();
    await undo('answer');
    await answer(hers, run, { choice: 'yes' });
    await catchUp();
    await takeBack(bo.library, inbox(his).takeBacks[0]);
    await settle(his);
    expect([effects(), inbox(his)]).toEqual([['acid'], EMPTY]);
  });

  test('is offered back though it was applied before the Undo was heard of', async () => {
    const { anna, bo, vasara, his, run, relay, catchUp } = await cast({ applied: null });
    bo.disconnect();
    await undoRun(anna.library, vasara, run.ticket.id);
    await settle(his);
    bo.connect(relay);
    await catchUp();
    expect(inbox(his).takeBacks).toHaveLength(1);
  });
});

test('a defender gets back what was paid for a contest that is undone', async () => {
  const { anna, bo, vasara, orlev, hers, his, catchUp } = await heroes({ will: 30 }, { will: 10 });
  const run = await begin(hers, contest, { rune: 'Death' }, { values: { foes: [orlev] }, faces: [1] });
  await catchUp();
  await rollAsked(his, { d100: [100] });
  await catchUp();
  expect(his.world.sheet.hero.spirit).toBe(9);
  await undoRun(anna.library, vasara, run.ticket.id);
  await catchUp();
  await takeBack(bo.library, inbox(his).takeBacks[0]);
  expect([his.world.sheet.hero.spirit, inbox(his)]).toEqual([10, EMPTY]);
});

test('a secret request is recalled by the gamemaster’s phone', async () => {
  const { anna, bo, vasara, hers, his, catchUp } = await seated(
    { chaos: 20, manifestations: ['d20'] },
    { skills: { Scan: 50 } },
  );
  const run = await begin(hers, manifestation, { manifestation: 'given 0' }, { faces: [7] }, {});
  await catchUp();
  await settle(his);
  await undoRun(anna.library, vasara, run.ticket.id);
  await catchUp();
  await takeBack(bo.library, inbox(his).takeBacks[0]);
  await catchUp();
  expect([chanceOf(his.world, 'Scan').result, inbox(his)]).toEqual([50, EMPTY]);
});

test('a roll can be redone though the gamemaster’s phone heard of its Undo on the sheet before the table', async () => {
  const { gamemaster, anna, vasara, hers, catchUp } = await seated({ skills: { Scan: 50 } }, {});
  const run = await begin(hers, abilityRoll, { ability: 'Scan' }, { faces: [30] });
  await catchUp();
  gamemaster.disconnect();
  await undoRun(anna.library, vasara, run.ticket.id);
  await gamemaster.library.merge(await anna.store.read(vasara));
  await gamemaster.followedThrough();
  const retractions = (await anna.library.merge(await gamemaster.store.read(hers.world.tableId))).length;
  expect(retractions).toBe(1);
  await redo(anna.library, vasara);
  expect(hers.world.sheet.checks.has('Scan')).toBe(true);
});
