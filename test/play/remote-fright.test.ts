import { expect, test } from 'vitest';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { tellInbox } from '#play/inbox.ts';
import { letStand, takeBack, tellTakeBack } from '#play/take-backs.ts';
import { undoRun } from '#test/support/edit.ts';
import { saying, told } from '#test/support/heroquest.ts';
import { answer, begin, expectKept, inbox, rollAsked, seated, settle } from '#test/support/remote.ts';

/** Anna's Chaos of 40 against Bo's Honor of 63. */
async function frightened(chaos, die, bos = { passions: { Honor: 63 } }, respond = undefined) {
  const at = await seated({ chaos: 40 }, { skills: { Scan: 50 }, ...bos });
  const run = await begin(at.hers, fright, {}, { values: { [at.orlev]: '(afar)' } });
  await at.catchUp();
  const resisted = await rollAsked(at.his, { d100: [die] }, respond);
  await at.catchUp();
  await answer(at.hers, run, { faces: [chaos] });
  await at.catchUp();
  return { ...at, run, resisted };
}

test.each([
  [30, 70, 'Chaos won against Bo’s character: a victory.'],
  [30, 20, 'Chaos won against Bo’s character: a weak victory.'],
  [70, 30, 'Bo’s character won: a defeat for Chaos.'],
  [70, 70, 'Neither Chaos nor Bo’s character won.'],
])('the resister’s own card says who won: %i against %i', async (chaos, die, ending) => {
  const at = await frightened(chaos, die);
  expect(told(at.his, at.resisted)).toContain(ending);
  await expectKept(at, 63);
});

test('its victim reads both modifiers in whole sentences', async () => {
  const { his } = await frightened(30, 70);
  expect(told(his, await settle(his))).toBe(
    'Chaotic Fright: all rolls −20, for the scene. Whoever frightened you has +20 against you.',
  );
});

test.each([
  [takeBack, 50, undefined],
  [letStand, 30, 1],
])('undone, it is one card that names it, and one tap settles all of it (%#)', async (choose, scan, inspiredIn) => {
  const { anna, bo, gamemaster, vasara, orlev, his, run, catchUp } = await frightened(30, 70);
  await settle(his);
  await undoRun(anna.library, vasara, run.ticket.id);
  await catchUp();
  const { takeBacks } = inbox(his);
  expect(takeBacks.map((owed) => tellTakeBack(bo.library, owed))).toEqual([
    {
      title: 'Anna took back a Chaotic Fright',
      detail: expect.stringMatching(
        /^This still counts on your sheet\. Your roll: Failure\..*all rolls −20.*against you\.$/,
      ),
    },
  ]);
  expect(tellInbox(gamemaster.library, orlev)).toBe('Due: Anna took back a Chaotic Fright');
  await choose(bo.library, takeBacks[0]);
  await catchUp();
  expect([chanceOf(his.world, 'Scan').result, his.world.sheet.inspiredIn]).toEqual([scan, inspiredIn]);
  expect(tellInbox(gamemaster.library, orlev)).toBe('');
});

test('a resister with no Passion is asked for one, which is rolled, checked and kept', async () => {
  const typed = saying({ roll: { 'passion name': 'honor', 'passion rating': 63 } });
  const at = await frightened(70, 63, {}, typed);
  const { sheet } = at.his.world;
  expect([ratingOf(sheet, 'Honor'), [...sheet.checks.keys()]]).toEqual([63, ['Honor']]);
  expect(told(at.his, at.resisted)).toContain('Bo’s character won');
});
