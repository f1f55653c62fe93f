import { describe, expect, test } from 'vitest';
import { nextScene } from '#games/common/table-commands.ts';
import { characteristicRoll } from '#machines/rqg/core/characteristic-roll.ts';
import { adjustTrack } from '#packs/play/commands.ts';
import { hostOf } from '#packs/play/host.ts';
import { checkJson } from '#packs/play/loaded.ts';
import { redo } from '#play/redo.ts';
import { conflictsOf } from '#play/resolution.ts';
import * as rqg from '#test/scenarios/runner/games/rqg.ts';
import { addPack, duesOf, notebookOf, playDue, standing } from '#test/scenarios/runner/packs.ts';
import type { Stage } from '#test/scenarios/runner/stage.ts';
import { Device, openRelay, quiet, RELAY, swap } from '#test/support/device.ts';
import { undoRun } from '#test/support/edit.ts';
import { seated, stored } from '#test/support/remote.ts';

const DOOM = `pack: Doom
game: rqg
tracks: { Doom: { of: table, secret: true, max: 9000 }, Wear: {} }
triggers:
  - { when: roll, of: POW, result: failure, do: [{ change: Doom, by: 1D3 }] }
  - { when: end of scene, for: table, do: [{ change: Doom, by: 1 }] }
  - { when: track, of: Doom, reaches: 7350, name: It wakes, do: [{ change: Wear, by: 1 }, { set: Doom, to: 6100 }] }`;

const doom = (stage: Stage) => standing(notebookOf(stage).world, 'Doom');
const dueTo = (stage: Stage) => duesOf(notebookOf(stage).world).map(({ title }) => title);
const setDoom = (stage: Stage, to: number) =>
  notebookOf(stage).play(adjustTrack, { name: 'Doom' }, () => ({ values: { to } }));
const fail = (stage: Stage, face: number) =>
  stage.layOut({ d100: [90], d3: [face] }).play(characteristicRoll, { characteristic: 'POW' });

/** None of these is a value in any commit that the phone holds. */
async function expectKeptFrom(phone: Device, ...values: number[]) {
  expect(await stored(phone)).not.toMatch(new RegExp(`[:[, ](${values.join('|')})[,}\\]. ]`));
  expect([...phone.library.characters.values()].filter(({ state }) => state.isNotebook)).toEqual([]);
}

describe('at a shared table', () => {
  async function table() {
    const company = await seated({ POW: 10 }, { POW: 10 });
    const gm = company.gamemaster.stage(company.villain);
    await addPack(gm, DOOM);
    await company.catchUp();
    await setDoom(gm, 7347);
    await company.catchUp();
    return { ...company, gm };
  }

  test('players’ rolls move it, its threshold fires once, and their phones never hold its value', async () => {
    const { gm, hers, his, anna, bo, catchUp } = await table();
    await fail(hers, 2);
    await catchUp();
    expect([doom(gm), dueTo(gm)]).toEqual([7349, []]);
    await fail(his, 2);
    await his.play(nextScene, {});
    await catchUp();
    expect([doom(gm), dueTo(gm), duesOf(his.world)]).toEqual([7352, ['It wakes'], []]);

    await playDue(gm);
    await catchUp();
    expect([doom(gm), dueTo(gm), standing(hers.world, 'Wear'), standing(his.world, 'Wear')]).toEqual([6100, [], 1, 1]);
    expect(await stored(gm.phone)).toContain('"to":7347');
    for (const phone of [anna, bo]) await expectKeptFrom(phone, 7347, 7349, 7351, 7352);
    await expect(hers.play(adjustTrack, { name: 'Doom' })).rejects.toThrow('Where Doom stands is a secret.');
  });

  test('moves made apart add up, and pass the threshold once', async () => {
    const { gm, hers, his, anna, bo, relay, catchUp } = await table();
    for (const phone of [anna, bo]) phone.disconnect();
    await fail(hers, 2);
    await fail(his, 2);
    for (const phone of [anna, bo]) phone.connect(relay);
    await catchUp();
    expect([doom(gm), dueTo(gm), conflictsOf(gm.phone.library, notebookOf(gm).owner)]).toEqual([
      7351,
      ['It wakes'],
      [],
    ]);
  });

  test('an undone roll takes its move back, with a threshold that a later one passed by it', async () => {
    const { gm, hers, his, anna, catchUp } = await table();
    await fail(hers, 2);
    await catchUp();
    await fail(his, 1);
    await catchUp();
    await undoRun(anna.library, hers.owner);
    await catchUp();
    expect([doom(gm), dueTo(gm)]).toEqual([7348, []]);
    await fail(hers, 2);
    await catchUp();
    expect([doom(gm), dueTo(gm)]).toEqual([7350, ['It wakes']]);
  });

  test('a move that met the top counts for nothing later', async () => {
    const { gm, hers, catchUp } = await table();

    await notebookOf(gm).edit({ type: 'pack.track-set', name: 'Doom', to: 9000 });
    await fail(hers, 3);
    await catchUp();
    await setDoom(gm, 4);
    await catchUp();
    expect(doom(gm)).toBe(4);
  });

  test('two of the gamemaster’s devices count a move once', async () => {
    const { gm, hers, gamemaster, devices, table: id, villain, relay } = await table();
    const tablet = await Device.open();
    await tablet.pairWith(gamemaster, id);
    await swap(tablet, gamemaster, id);
    tablet.connect(relay);
    await quiet([...devices, tablet]);
    await fail(hers, 3);
    await quiet([...devices, tablet]);
    for (const stage of [gm, tablet.stage(villain)]) expect([doom(stage), dueTo(stage)]).toEqual([7350, ['It wakes']]);
  });

  test('only the gamemaster can make it public, and it keeps its value both ways', async () => {
    const { gm, hers, anna, catchUp } = await table();
    const open = DOOM.replace('secret: true', 'secret: false');
    await addPack(hers, open);
    await catchUp();
    await expectKeptFrom(anna, 7347);
    await addPack(hers, DOOM);
    await catchUp();

    await addPack(gm, open);
    await catchUp();
    expect(standing(hers.world, 'Doom')).toBe(7347);
    await fail(hers, 1);
    await catchUp();
    await addPack(gm, DOOM);
    await catchUp();
    expect(doom(gm)).toBe(7348);
  });
});

test('undoing its first move leaves only what the gamemaster has added since, and Redo brings it back', async () => {
  const phone = await Device.open();
  const gm = await rqg.setUp(phone, { POW: 10 });
  await addPack(gm, DOOM);
  await fail(gm, 2);
  await phone.followedThrough();
  await notebookOf(gm).play(adjustTrack, { name: 'Doom', by: 1 });
  await undoRun(phone.library, gm.owner);
  await phone.followedThrough();
  expect(doom(gm)).toBe(1);
  await redo(phone.library, gm.owner);
  await phone.followedThrough();
  expect(doom(gm)).toBe(3);
});

test('at a private table it works on one phone, and stays secret once the table is shared', async () => {
  const [gamemaster, anna, relay] = [await Device.open(), await Device.open(), await openRelay()];
  const gm = await rqg.setUp(gamemaster, { POW: 10 });
  const { tableId } = gm.world;
  await addPack(gm, DOOM);
  await gamemaster.followedThrough();
  await setDoom(gm, 7341);
  await fail(gm, 3);
  await gm.play(nextScene, {});
  await gamemaster.followedThrough();
  expect(doom(gm)).toBe(7345);

  await gamemaster.sharing.host(tableId, 'Gamemaster', RELAY);
  await anna.join(gamemaster, tableId, 'Anna');
  for (const phone of [gamemaster, anna]) phone.connect(relay);
  await quiet([gamemaster, anna]);
  await fail(anna.stage(await anna.sitDown(tableId, { POW: 10 })), 2);
  await quiet([gamemaster, anna]);
  expect(doom(gm)).toBe(7347);
  await expectKeptFrom(anna, 7341, 7344, 7345, 7347);
});

test.each([
  [{ when: 'end of day', if: 'Doom > 3' }, 'is kept secret from the players'],
  [{ when: 'track', of: 'Doom', reaches: 3, if: 'POW > 3' }, 'has no sheet to read “POW” from'],
])('the check refuses a rule that would read across the secret: %o', async (trigger, message) => {
  const { world } = await rqg.setUp(await Device.open(), {});
  const tracks = { Doom: { of: 'table', secret: true } };
  const json = JSON.stringify({ pack: 'P', tracks, triggers: [{ ...trigger, do: [{ say: 'Boo.' }] }] });
  expect(checkJson(json, hostOf(world.game)).faults).toMatchObject([{ message: expect.stringContaining(message) }]);
});
