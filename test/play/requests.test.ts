import { describe, expect, test } from 'vitest';
import { callForRoll } from '#games/common/calling.ts';
import { goByName } from '#games/common/character-commands.ts';
import { command } from '#games/common/define.ts';
import { skipCall } from '#games/common/remote-commands.ts';
import { foretell, nameRequest } from '#games/common/requests.ts';
import { nextScene, setHouseRule } from '#games/common/table-commands.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { newsIn } from '#play/news.ts';
import { redoable } from '#play/redo.ts';
import { nameRun } from '#play/story.ts';
import { latestRun, planUndo, undo } from '#play/undo.ts';
import { latestRolls } from '#play/verdicts.ts';
import { undoRun } from '#test/support/edit.ts';
import { saying, told } from '#test/support/heroquest.ts';
import { begin, inbox, seated, settle } from '#test/support/remote.ts';

const lastAt = ({ library }, table) => library.tableOf(table).entries.findLast(({ commit }) => commit.run);

describe('a change that is sent to another phone', () => {
  async function sent(sentAs?: () => string) {
    const at = await seated();
    for (const stage of [at.hers, at.his]) await stage.play(goByName, { isNamed: true });
    await at.catchUp();
    const event = { type: 'rqg.characteristic-set', name: 'CHA', from: 10, to: 14 };
    const rule = command({ id: 'test', title: () => 'Secret', sentAs, decide: () => [{ other: at.orlev, event }] });
    const run = await at.hers.play(rule, {});
    await at.catchUp();
    return { ...at, run, request: inbox(at.his).requests[0] };
  }

  test('says who sent what, and what it will do', async () => {
    const { hers, his, run, request } = await sent(() => 'Glamour');
    expect(nameRequest(his.world.game, request)).toBe('Glamour, from Vasara');
    expect(foretell(his.world, request)).toContain('CHA will go from 10 to 14.');
    expect(told(hers, run)).toBe('Glamour was sent to Orlev. Waiting for Bo to apply it.');
  });

  test('does not name a rule that has not said it may be', async () => {
    const { his, request } = await sent();
    expect(nameRequest(his.world.game, request)).toBe('A change, from Vasara');
  });

  test.each([
    [true, 'Bo applied it.'],
    [false, 'Bo declined it.'],
  ])('tells its sender alone of the answer (applied: %s)', async (applied, sentence) => {
    const { anna, gamemaster, hers, his, table, run, catchUp } = await sent(() => 'Glamour');
    await settle(his, applied);
    await catchUp();
    expect(told(hers, run)).toBe(`Glamour was sent to Orlev. ${sentence}`);
    expect(newsIn(anna.library, lastAt(anna, table))[0].sentences).toContain(sentence);
    expect(newsIn(gamemaster.library, lastAt(gamemaster, table))).toEqual([]);
    expect(nameRun(anna.library, lastAt(anna, table), table)).toBe('From Bo');
  });
});

test('a player undoes their own changes to the table and nobody else’s, and the gamemaster anyone’s', async () => {
  const { gamemaster, anna, bo, table, villain, hers, catchUp } = await seated();
  const [{ id }] = hers.world.game.houseRules;
  const { ticket } = await gamemaster.stage(villain).play(setHouseRule, { id, on: true });
  await catchUp();
  expect(latestRun(anna.library, table)).toBeUndefined();
  await expect(planUndo(anna.library, table, ticket.id)).rejects.toThrow('Gamemaster did this');
  await undo(gamemaster.library, await planUndo(gamemaster.library, table, ticket.id));
  await catchUp();
  expect([anna, gamemaster].map(({ library }) => redoable(library, table).length)).toEqual([0, 1]);

  const own = (await hers.play(nextScene, {})).ticket.id;
  await catchUp();
  expect([anna, gamemaster, bo].map(({ library }) => latestRun(library, table))).toEqual([own, own, undefined]);
  expect(newsIn(bo.library, lastAt(bo, table))).toEqual([{ from: 'Anna', sentences: ['Scene 2 began.'] }]);
});

test('the gamemaster hears of a call that was skipped', async () => {
  const { gamemaster, hers, villain, table, catchUp } = await seated();
  await gamemaster.stage(villain).play(callForRoll, {}, saying({ form: { roll: 'Scan' } }));
  await catchUp();
  const run = await hers.play(skipCall, { id: inbox(hers).asks[0].id });
  await catchUp();
  const sentences = ['Skipped the call for Scan.'];
  expect([told(hers, run)]).toEqual(sentences);
  expect(newsIn(gamemaster.library, lastAt(gamemaster, table))).toEqual([{ from: 'Anna', sentences }]);
});

test('time that a removed player moved does not reach the table when they come back', async () => {
  const { devices, gamemaster, anna, hers, table, memberOf, catchUp } = await seated();
  await hers.play(nextScene, {});
  await catchUp();
  await gamemaster.sharing.remove(table, memberOf(anna));
  await catchUp();
  await hers.play(nextScene, {});
  await anna.join(gamemaster, table, 'Anna');
  await catchUp();
  expect(devices.map(({ library }) => library.tableOf(table).state.scene)).toEqual([2, 2, 2]);
});

test('a roll that was undone and made again is among the latest rolls twice', async () => {
  const { gamemaster, bo, his, table, orlev, catchUp } = await seated({}, { skills: { Scan: 10 } });
  await his.play(goByName, { isNamed: true });
  await catchUp();
  const { ticket } = await begin(his, abilityRoll, { ability: 'Scan' }, { faces: [99] });
  await undo(bo.library, await planUndo(bo.library, orlev, ticket.id));
  await begin(his, abilityRoll, { ability: 'Scan' }, { faces: [8] });
  await catchUp();
  expect(latestRolls(gamemaster.library.tableOf(table), 1)).toMatchObject([
    { name: 'Orlev', faces: [8], isUndone: false },
    { name: 'Orlev', faces: [99], isUndone: true },
  ]);
});

test('a player hears that the gamemaster has undone the table’s time', async () => {
  const { gamemaster, anna, table, villain, catchUp } = await seated();
  const { ticket } = await gamemaster.stage(villain).play(nextScene, {});
  await catchUp();
  await undoRun(gamemaster.library, table, ticket.id);
  await catchUp();
  const heard = ({ library }) =>
    newsIn(
      library,
      library.tableOf(table).entries.findLast(({ commit }) => commit.undo),
    );
  expect([heard(anna), heard(gamemaster)]).toMatchObject([[{ sentences: ['Undone: End of scene.'] }], []]);
});
