import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveDate } from '#engine/table.ts';
import { calendar } from '#games/rqg/core/calendar.ts';
import { stamp } from '#log/commit.ts';
import { newId } from '#log/id.ts';
import { Thread } from '#log/thread.ts';
import { atonement } from '#machines/rqg/chaos/atonement.ts';
import { atonementWeek } from '#machines/rqg/chaos/atonement-week.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { entryAt, worldAt } from '#replay/moments.ts';
import { stopsOf } from '#replay/past.ts';
import { campaign } from '#samples/campaign/campaign.ts';
import { undoRun } from '#test/support/edit.ts';
import { MemoryStore, openPhone, pastOf } from '#test/support/phone.ts';
import { adventurer, companion } from '#test/support/rqg.ts';

test('the sheet at any moment is a fresh fold up to it, whatever was undone and however commits arrived', async () => {
  const { character, commits } = await campaign();
  const own = commits.filter(({ thread }) => thread === character);
  const retraction = (id, counter) =>
    stamp(
      { id: newId(), thread: character, when: { day: 0, scene: 1, session: 1 }, retracts: [id], events: [] },
      { writer: character, counter, order: own.at(-1).order + counter },
      0,
    );
  const someUndone = fc
    .subarray(own.slice(1), { maxLength: 5 })
    .map((some) => some.map(({ id }, n) => retraction(id, n)));
  const someLate = fc.shuffledSubarray(own.slice(1), { maxLength: 8 });
  const someMoments = fc.array(fc.integer({ min: 1, max: own.length }), { minLength: 4, maxLength: 4 });

  await fc.assert(
    fc.asyncProperty(someUndone, someLate, someMoments, async (undone, late, moments) => {
      const { library } = await openPhone(new MemoryStore(commits.filter((commit) => !late.includes(commit))));
      for (const commit of [...undone, ...late]) await library.follow({ commits: [commit] });
      const retractions = [...own, ...undone].filter(({ text }) => JSON.parse(text).retracts);

      for (const moment of moments) {
        const fresh = new Thread(character, library.gameOf(character).character);
        fresh.add([...own.slice(0, moment), ...retractions]);
        expect((await pastOf(library, character)).momentNamed(own[moment - 1].id)).toBe(moment);
        expect(worldAt(library, character, moment).sheet).toEqual(fresh.state);
      }
    }),
    { numRuns: 40 },
  );
});

test('a replay stops once for each run that stands', async () => {
  const stage = await adventurer({ chaos: 10, chaosChecked: true, skills: { Meditate: 50, Worship: 50, Scan: 50 } });
  const { library } = stage.phone;
  const thread = library.character(stage.owner);
  const stops = async () => stopsOf((await pastOf(library, stage.owner)).lines);
  const before = (await stops()).length;
  const undone = await stage.layOut({ d100: [10] }).play(abilityRoll, { ability: 'Scan' });
  await undoRun(library, stage.owner, undone.ticket.id);
  await stage.layOut({ d6: [1, 1] }).play(atonement, {});
  const week = await stage.layOut({ d100: [10, 10] }).play(atonementWeek, { toTheEnd: false });

  expect(await stops()).toHaveLength(before + 2);
  expect(entryAt(thread, (await stops()).at(-1))).toBe(week.steps[1]);
  const daysGone = (moment) => worldAt(library, stage.owner, moment).table.day - calendar.firstDay;
  expect([daysGone(thread.entries.length - 1), daysGone(thread.entries.length)]).toEqual([0, 7]);
});

test('a moment has the table and the companions that it had then', async () => {
  const stage = await adventurer();
  const moment = stage.phone.library.character(stage.owner).entries.length;
  await stage.editTable(...moveDate(stage.world.table, calendar.firstDay + 3));
  await companion(stage);
  await stage.edit({ type: 'character.noted', text: 'Company.' });

  const [then, now] = [moment, moment + 1].map((each) => worldAt(stage.phone.library, stage.owner, each));
  expect([then.table.day, then.others.size]).toEqual([calendar.firstDay, 0]);
  expect([now.table.day, now.others.size]).toEqual([calendar.firstDay + 3, 1]);
});
