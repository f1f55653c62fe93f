import { describe, expect, test } from 'vitest';
import { answerRequest } from '#games/common/remote-commands.ts';
import { requestsFor } from '#games/common/requests.ts';
import { corruptedAspects } from '#games/fate/corruption.ts';
import { spendPoint } from '#games/fate/sheet-commands.ts';
import { mark } from '#machines/fate/mark.ts';
import { redemption } from '#machines/fate/redemption.ts';
import { sessionEnding } from '#machines/fate/session-ending.ts';
import { casting } from '#machines/tombpunk/casting.ts';
import { passagesOf } from '#play/story.ts';
import * as fate from '#test/scenarios/runner/games/fate.ts';
import * as tombpunk from '#test/scenarios/runner/games/tombpunk.ts';
import { gather } from '#test/support/device.ts';
import { begin, expectKept, inbox, seated, settle } from '#test/support/remote.ts';

test('a Fate session that a player ends clears a space on the other phones too', async () => {
  const { hers, his, catchUp } = await seated({ clock: 1 }, { clock: 3 }, fate.setUp);
  await hers.play(sessionEnding, {});
  await catchUp();
  await settle(his);
  expect([hers, his].map(({ world }) => world.sheet.clock)).toEqual([0, 2]);
});

test('applied after playing on, it gives what was owed then', async () => {
  const { hers, his, catchUp } = await seated({}, { clock: 2 }, fate.setUp);
  await his.play(spendPoint, {});
  await hers.play(sessionEnding, {});
  await catchUp();
  await his.play(spendPoint, {});
  await his.play(mark, { cause: '', marks: 1 });
  await settle(his);
  // Refreshed to 3 and eased to 1, and then the new session's point and mark.
  expect(his.world.sheet).toMatchObject({ fatePoints: 2, clock: 2 });
});

test.each([true, false])('a Fate redemption waits for the companion’s own player to agree: %s', async (agrees) => {
  const at = await seated({ aspects: { Spy: 'concept', Linguist: 'free' }, corrupted: ['Linguist'] }, {}, fate.setUp);
  const state = () => [corruptedAspects(at.hers.world.sheet).length, at.his.world.sheet.gone];
  await begin(at.hers, redemption, {}, { values: { companion: at.orlev } });
  await at.catchUp();
  expect(state()).toEqual([1, undefined]);
  await settle(at.his, agrees);
  await at.catchUp();
  expect(state()).toEqual(agrees ? [0, 'sacrificed'] : [1, undefined]);
  expect([inbox(at.his).requests, at.anna.runner.parked(at.vasara)]).toEqual([[], []]);
  await expectKept(at);
});

test('an answer that is typed in for another phone still sends it its part', async () => {
  const at = await seated({ aspects: { Spy: 'concept', Linguist: 'free' }, corrupted: ['Linguist'] }, {}, fate.setUp);
  await begin(at.hers, redemption, {}, { values: { companion: at.orlev } }, { choice: 'agreed' });
  await at.catchUp();
  await settle(at.his);
  expect(at.his.world.sheet.gone).toBe('sacrificed');
});

describe('Chaos Magick reaches another player’s phone, and names nobody on the way', () => {
  async function scoresAfter(dice) {
    const { anna, bo, table, vasara, orlev, catchUp } = await gather({ courage: 0 }, { lifeblood: 10 }, tombpunk.setUp);
    await bo.stage(orlev).edit({ type: 'tombpunk.score-set', score: 'Full Lifeblood', to: 12 });
    const caster = anna.stage(vasara).layOut({ d6: [1], ...dice });
    await tombpunk.enter(caster, { tainted: true });
    await caster.play(casting, {}, ({ id }) => ({ choice: { target: orlev, confirm: 'yes' }[id] }));
    await catchUp();
    await bo.stage(orlev).play(answerRequest, { id: requestsFor(bo.stage(orlev).world)[0].id, applied: true });
    expect(JSON.stringify(bo.library.tables.get(table).entries)).not.toMatch(/Vasara|Orlev/);
    return bo.stage(orlev).world.sheet.scores;
  }

  test('an ally gains the stolen vigour', async () => {
    expect(await scoresAfter({ d12: [6, 6] })).toMatchObject({ Might: 7, Deftness: 7 });
  });

  test('a target who bursts into gold loses what Lifeblood their own sheet has', async () => {
    expect(await scoresAfter({ d12: [8, 9], d3: [3, 3] })).toMatchObject({ Lifeblood: 0 });
  });

  test('a target is healed no further than full', async () => {
    expect(await scoresAfter({ d12: [8, 8], d3: [3, 3] })).toMatchObject({ Lifeblood: 12 });
  });
});

test('a session ended on the gamemaster’s phone names each character there, and leaks no name to a player', async () => {
  const table = await seated({ clock: 1 }, { clock: 3 }, fate.setUp);
  const { library } = table.gamemaster;
  const { steps } = await table.gamemaster.stage(table.vasara).play(sessionEnding, {});
  await table.catchUp();
  const told = passagesOf(library, steps).flatMap(({ sentences }) => sentences);
  expect(told.filter((line) => line.includes('the clock went')).map((line) => line.split(':')[0])).toEqual([
    'Vasara',
    'Orlev',
  ]);
  await expectKept(table);
});
