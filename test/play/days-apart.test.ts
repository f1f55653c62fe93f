import { expect, test } from 'vitest';
import { leapAhead } from '#games/common/table-commands.ts';
import { changeMoney } from '#games/rqg/possessions/commands.ts';
import { restSixHours } from '#games/rqg/seasons/rest.ts';
import { MemoryStore } from '#log/memory-store.ts';
import { followThrough } from '#play/follow-through.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { undoRun } from '#test/support/edit.ts';
import { saying } from '#test/support/fighters.ts';
import { DAY, left, MAGE, spend } from '#test/support/mages.ts';
import { copyOf, openPhone } from '#test/support/phone.ts';

const followed = ({ phone: { library, runner } }: Stage) =>
  followThrough(library, runner, (error) => expect.unreachable(String(error)));

test('a night restores the points that come to be missing when an earlier rest is undone', async () => {
  const stage = await setUp(await openPhone(new MemoryStore()), MAGE);
  const idle = followed(stage);
  await spend(stage, 'magic', 2);
  const { ticket } = await stage.play(restSixHours, {});
  await stage.play(leapAhead, DAY);
  await spend(stage, 'hit', 1);
  await undoRun(stage.phone.library, ticket.owner, ticket.id);
  await idle();
  expect(left(stage, 'magic')).toBe(16);
});

test('points spent today stay spent, though a phone that was a day behind played last', async () => {
  const ahead = await setUp(await openPhone(new MemoryStore()), MAGE);
  const behind = new Stage(await copyOf(ahead.phone), ahead.owner);
  const idle = followed(ahead);
  await ahead.play(leapAhead, DAY);
  await spend(ahead, 'magic', 4);
  for (let times = 0; times < 4; times++) await behind.play(changeMoney, {}, saying({ form: { amount: 1 } }));
  await ahead.phone.library.merge(behind.phone.store.commits);
  await idle();
  expect(left(ahead, 'magic')).toBe(12);
});
