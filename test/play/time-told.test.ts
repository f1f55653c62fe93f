import { expect, test } from 'vitest';
import { leapAhead, nextScene, nextSession, setDate } from '#games/common/table-commands.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { sentencesOf } from '#play/story.ts';
import * as tombpunk from '#test/scenarios/runner/games/tombpunk.ts';
import { fighting } from '#test/support/fighting.ts';
import { openPhone } from '#test/support/phone.ts';
import { begin } from '#test/support/remote.ts';

test('time is told as a table says it, and numbered days move by the week or to any day', async () => {
  const stage = await tombpunk.setUp(await openPhone(), {});
  const { library } = stage.phone;
  const told = () => sentencesOf(library, library.thread(stage.world.tableId).entries.at(-1));
  await stage.play(nextScene, {});
  expect(told()).toEqual(['Scene 2 began.']);
  await stage.play(leapAhead, { leap: 1 });
  expect(told()).toEqual(['It is now Day 8.']);
  await stage.play(setDate, {}, () => ({ values: { day: 106 } }));
  expect(told()).toEqual(['It is now Day 106.']);
  await stage.play(nextSession, {});
  expect(told()).toEqual(['Game session 1 ended.']);
  expect(stage.world.table).toMatchObject({ day: 106, scene: 5, session: 2 });
});

test('the runs that a scene’s end would cut short are known beforehand, on the gamemaster’s phone too', async () => {
  const { hers, gm, catchUp } = await fighting();
  const cutShort = () => gm.phone.runner.endingWithScene(gm.world.tableId).map(({ ticket }) => ticket.id);
  expect(cutShort()).toEqual([]);
  const { ticket } = await begin(hers, attack, { weapon: 'Broadsword' }, { faces: [50] });
  await catchUp();
  expect(cutShort()).toEqual([ticket.id]);
  await gm.play(nextScene, {});
  await catchUp();
  expect([cutShort(), hers.phone.runner.view(ticket).status]).toEqual([[], 'lapsed']);
});
