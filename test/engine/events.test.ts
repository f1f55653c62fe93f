import * as v from 'valibot';
import { expect, test } from 'vitest';
import { event, family, readEvent, upcast, writeEvent } from '#engine/events.ts';
import { phrases, say } from '#engine/message.ts';
import { momentOf } from '#engine/table.ts';
import { newId } from '#test/server/support/wire.ts';
import { adventurer } from '#test/support/rqg.ts';

const wounds = family(
  event(
    'wounded',
    { points: v.number(), where: v.string() },
    { earlier: [upcast({ by: v.number() }, ({ by }) => ({ points: -by, where: 'chest' }))] },
  ),
);

test('an event is written in its latest version, and an earlier one is read as that', () => {
  const today = { type: 'wounded', points: 3, where: 'chest' };
  expect(writeEvent(wounds, today)).toEqual({ ...today, v: 2 });
  expect(
    [
      { ...today, v: 2 },
      { type: 'wounded', by: -3 },
    ].map((raw) => readEvent(wounds, raw)),
  ).toEqual([today, today]);
});

test('a version that is yet to come is not guessed at', () => {
  expect(readEvent(wounds, { type: 'wounded', points: 3, where: 'chest', v: 3 })).toBeUndefined();
});

test('an unknown event locks a character, unless it says that it can be ignored', async () => {
  const locks = async (ignorable) => {
    const { phone, owner, world } = await adventurer();
    const draft = { id: newId(), thread: owner, when: momentOf(world.table), events: [{ type: 'rqg.new', ignorable }] };
    await phone.library.follow({ commits: await phone.store.append([draft]) });
    return phone.library.character(owner).needsUpdate;
  };
  expect([await locks(undefined), await locks(true)]).toEqual([true, false]);
});

test('a stored phrase is told in today’s words', () => {
  const stored = JSON.stringify(phrases('test', { bitten: (by: string) => `Bitten by ${by}` }).bitten('a broo'));
  phrases('test', { bitten: (by: string) => `Mordu par ${by}` });
  expect([stored.includes('Bitten'), say(JSON.parse(stored))]).toEqual([false, 'Mordu par a broo']);
});
