import { describe, expect, test } from 'vitest';
import { moveDate } from '#engine/table.ts';
import { allCorrupted } from '#games/rqg/chaos/corruption.ts';
import { dueOn } from '#games/rqg/chaos/due.ts';
import { CHAOTIC } from '#games/rqg/chaos/phrases.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { setAffinity } from '#games/rqg/core/ability-commands.ts';
import { calendar } from '#games/rqg/core/calendar.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { atonement } from '#machines/rqg/chaos/atonement.ts';
import { atonementWeek } from '#machines/rqg/chaos/atonement-week.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { gaining } from '#machines/rqg/chaos/gaining.ts';
import { manifestation } from '#machines/rqg/chaos/manifestation.ts';
import { resistance } from '#machines/rqg/chaos/resistance.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { passagesOf } from '#play/story.ts';
import { answering, setUp } from '#test/scenarios/runner/games/rqg.ts';
import { eventsOf, shownAt } from '#test/scenarios/runner/stage.ts';
import { move } from '#test/support/edit.ts';
import { adventurer, companion, turnOn } from '#test/support/rqg.ts';

const waiting = { manifestation: 'given 0' };
const ratings = (stage, ...names) => names.map((name) => ratingOf(stage.world.sheet, name));
const passDays = (stage, days) => stage.editTable(...moveDate(stage.world.table, stage.world.table.day + days));
const daysLeft = ({ world }) => dueOn(world.sheet, world.table).map((due) => due.daysLeft);
const daysGone = ({ world }) => world.table.day - calendar.firstDay;

describe('corruption', () => {
  const runes = { Air: 90, Earth: 80, Fire: 70, Water: 60, Moon: 50 };
  test.each([
    [5, 0],
    [6, 1],
    [30, 1],
    [31, 2],
    [60, 2],
    [61, 3],
    [90, 3],
    [91, 4],
    [150, 4],
  ])('Chaos %i corrupts %i Runes', async (chaos, count) => {
    expect(allCorrupted((await adventurer({ chaos, runes })).world.sheet)).toEqual(Object.keys(runes).slice(0, count));
  });

  test('a tie is the player’s pick, and the pick then holds without asking again', async () => {
    const stage = await adventurer({ runes: { Air: 60, Earth: 60 } });
    await stage.play(setAffinity, { ability: 'Chaos', kind: 'rune', rating: 10 }, () => ({ choice: 'Earth' }));
    await stage.play(setAffinity, { ability: 'Fire', kind: 'rune', rating: 60 });
    expect(allCorrupted(stage.world.sheet)).toEqual(['Earth']);
  });

  test('when Chaos falls and two corrupted Runes are level, the player picks the one that stays', async () => {
    const stage = await adventurer({ chaos: 31, runes: { Air: 60, Earth: 60 } });
    await stage.play(setAffinity, { ability: 'Chaos', kind: 'rune', rating: 30 }, () => ({ choice: 'Earth' }));
    expect(allCorrupted(stage.world.sheet)).toEqual(['Earth']);
  });
});

test.each([
  ['birth', 0],
  ['initiation', 1],
  ['magic', 1],
])('gaining Chaos 60 by %s, with a failed POW test if any, gives %i Features', async (source, count) => {
  const stage = await adventurer();
  await stage
    .layOut({ d100: [51] })
    .play(gaining, {}, (prompt) => (prompt.id === 'source' ? { choice: source, values: { points: 60 } } : undefined));
  expect([...ratings(stage, 'Chaos'), stage.world.sheet.features.size]).toEqual([60, count]);
});

describe('house rules', () => {
  test('a successful taboo can also raise a manifestation', async () => {
    const stage = await adventurer();
    await turnOn(stage, 'taboo-manifests');
    await stage.layOut({ d100: [20] }).play(taboo, {});
    expect([...stage.world.sheet.manifestations.values()].map(({ dice }) => dice)).toEqual(['d20']);
  });

  test('the POW test can go on after a Feature', async () => {
    const stage = await adventurer({ chaos: 50 });
    await turnOn(stage, 'pow-test-always');
    for (const _ of [1, 2]) await stage.layOut({ d100: [1, 51], d6: [1] }).play(taboo, {});
    expect(stage.world.sheet.features.size).toBe(2);
  });

  test('a successful resistance can use the separate D6s and the sum test', async () => {
    const stage = await adventurer({ chaos: 40, runes: { Air: 90, Earth: 70 }, manifestations: ['d20'] });
    await turnOn(stage, 'success-rolls-soul-dice');
    await stage.layOut({ d100: [10, 11], d4: [1], d6: [5, 6] }).play(resistance, waiting);
    expect([...ratings(stage, 'Chaos', 'Air', 'Earth'), stage.world.sheet.features.size]).toEqual([39, 85, 64, 1]);
  });
});

test('preparation and a healer both add to a resistance', async () => {
  const stage = await adventurer({ CHA: 12, manifestations: ['d20'] });
  const run = await stage
    .layOut({ d100: [90] })
    .play(resistance, waiting, answering('roll', { preparation: '50', healer: 15 }, 'allow'));
  expect(shownAt(run, 'roll')[0].working.result).toBe(77);
});

describe('a manifestation', () => {
  const GIVEN = { runes: { Air: 70 }, skills: { Scan: 50 }, manifestations: ['d20', 'd10+10'] };

  test('is due within a season, or for the community this week, and never lapses', async () => {
    const stage = await adventurer(GIVEN);
    expect(daysLeft(stage)).toEqual([6, 56]);
    await passDays(stage, 300);
    expect(daysLeft(stage)).toEqual([-294, -244]);
  });

  test('is as many days away at another table', async () => {
    const stage = await adventurer(GIVEN);
    const elsewhere = await setUp(stage.phone, {});
    await passDays(stage, 2);
    await passDays(elsewhere, 1000);
    await move(stage.phone.library, stage.owner, elsewhere.world.sheet.table);
    expect(daysLeft(stage)).toEqual([4, 54]);
  });

  test('on the community is rolled on 1D10+10', async () => {
    const run = await (await adventurer(GIVEN)).layOut({ d10: [10] }).play(manifestation, { manifestation: 'given 1' });
    expect(shownAt(run, 'roll')[0].result).toBe('Heroquest');
  });

  test('can be written, and swallow others', async () => {
    const stage = await adventurer(GIVEN);
    const run = await stage.play(manifestation, waiting, () => ({
      prompt: 'write',
      values: { text: 'The well runs black', combine: ['given 1'] },
    }));
    expect([eventsOf(run)[0].text, stage.world.sheet.manifestations.size]).toEqual(['The well runs black', 0]);
  });

  test('of blasphemy touches only Rune magic, and only that day', async () => {
    const stage = await adventurer(GIVEN);
    await stage.layOut({ d20: [9] }).play(manifestation, waiting);
    const casting = () => chanceOf(stage.world, 'Air', { circumstances: [CHAOTIC.castingRuneMagic.id] }).result;
    expect([casting(), chanceOf(stage.world, 'Air').result]).toEqual([50, 70]);
    await passDays(stage, 1);
    expect(casting()).toBe(70);
  });

  test('of outrage falls on companions, not on its cause', async () => {
    const stage = await adventurer(GIVEN);
    const witness = await companion(stage, { skills: { Scan: 50 } });
    await stage.layOut({ d20: [8] }).play(manifestation, waiting);
    expect([stage, witness].map(({ world }) => chanceOf(world, 'Scan').result)).toEqual([50, 30]);
  });
});

describe('a Fright', () => {
  test('takes the excess over 100 off everyone, and gives a companion the modifier and the check', async () => {
    const stage = await adventurer({ chaos: 40, passions: { Hate: 80 } });
    const friend = await companion(stage, { passions: { Honor: 70 }, skills: { Scan: 50 } });
    const sides = { passion: 'Hate', [friend.owner]: 'Honor', nameless: 1, passive: ['1'] };
    const run = await stage.layOut({ d100: [30, 50] }).play(fright, {}, answering('sides', sides));
    expect(['chaos', friend.owner].map((side) => shownAt(run, side)[0].working.result)).toEqual([100, 50]);
    expect(eventsOf(run).flatMap(({ grade }) => grade ?? [])).toEqual(['weak-defeat', 'victory']);
    expect([chanceOf(friend.world, 'Scan').result, [...friend.world.sheet.checks]]).toEqual([70, ['Honor']]);
    expect([...stage.world.sheet.checks]).toEqual(['Chaos', 'Hate']);
    await expect(stage.play(fright, {})).rejects.toThrow('once an encounter');
  });
});

describe('an atonement', () => {
  const GIVEN = { chaos: 10, chaosChecked: true, skills: { Meditate: 50, Worship: 50 } };
  const begin = (stage) => stage.layOut({ d6: [1, 1] }).play(atonement, {});
  const week = (stage) => stage.layOut({ d100: [10, 10] }).play(atonementWeek, { toTheEnd: false });

  test('makes all experience wait', async () => {
    const stage = await adventurer(GIVEN);
    await begin(stage);
    await expect(stage.play(experience, { ability: 'Chaos' })).rejects.toThrow('wait until');
  });

  test('side by side with a companion’s takes the same weeks, not twice as many', async () => {
    const stage = await adventurer(GIVEN);
    const friend = await companion(stage, GIVEN);
    for (const each of [stage, friend]) await begin(each);
    for (const each of [stage, stage, friend, friend]) await week(each);
    expect([daysGone(stage), friend.world.sheet.checks.size]).toEqual([14, 0]);
  });

  test('rolled to its end stops after a year of lost weeks, still due', async () => {
    const stage = await adventurer(GIVEN);
    await begin(stage);
    await stage.layOut({ d100: Array(84).fill(99) }).play(atonementWeek, { toTheEnd: true });
    expect([daysGone(stage), stage.world.sheet.atonement.weeksLeft]).toEqual([294, 2]);
  });
});

describe('two who vow a season apart', () => {
  const PENITENT = { chaos: 10, chaosChecked: true, skills: { Meditate: 60, Worship: 60 } };
  const vow = (stage) => stage.layOut({ d6: [6, 6] }).play(atonement, {});
  const week = (stage) => stage.layOut({ d100: [30, 30] }).play(atonementWeek, { toTheEnd: false });

  test('share only the weeks that one of them has really spent', async () => {
    const first = await adventurer(PENITENT);
    const second = await companion(first, PENITENT);
    await vow(first);
    await passDays(first, 56);
    await vow(second);
    const days = [];
    for (const stage of [first, second, second, first, first]) {
      await week(stage);
      days.push(daysGone(first));
    }
    expect(days).toEqual([63, 63, 70, 70, 77]);
  });
});

test('setting the date to what it is ends no scene', async () => {
  const stage = await adventurer();
  await passDays(stage, 0);
  expect(stage.world.table.scene).toBe(1);
});

describe('bad news', () => {
  const lastOf = (stage, run) => passagesOf(stage.phone.library, run.steps).at(-1);

  test('a taboo that falls on the community says why, and is not painted as good', async () => {
    const stage = await adventurer({ chaos: 18, passions: { 'Love (Family)': 60, 'Loyalty (Clan)': 80 } });
    const { upshot, tone, sentences } = lastOf(stage, await stage.layOut({ d100: [70] }).play(taboo, {}));
    expect([upshot.text, upshot.tone, tone]).toEqual(['It falls on your community', 'dire', 'neutral']);
    expect(sentences.join(' ')).toContain('70 is within Loyalty (Clan) 80%: Chaos will strike the community');
  });

  test('a corrupted roll names the faces that let Chaos through', async () => {
    const stage = await adventurer({ chaos: 18, runes: { Air: 85 } });
    const { upshot, sentences } = lastOf(
      stage,
      await stage.layOut({ d100: [80] }).play(abilityRoll, { ability: 'Air' }),
    );
    expect([upshot.text, upshot.tone]).toEqual(['Success, but Chaos stirs', 'bad']);
    expect(sentences.join(' ')).toContain('80 is in the corrupted part of Air (67–85): Chaos will manifest');
  });
});
