import { describe, expect, test } from 'vitest';
import { say } from '#engine/message.ts';
import { ledgerOf } from '#games/rqg/heroquest/quest.ts';
import { comeHome } from '#games/rqg/heroquest/quest-commands.ts';
import { moveStation, removePlan, removeStation, writeStation } from '#games/rqg/stations/plan-commands.ts';
import { describeResults, journeyOf } from '#games/rqg/stations/progress.ts';
import { toggleHeroquests } from '#machines/rqg/heroquest/will-commands.ts';
import { facing, stationBefore } from '#machines/rqg/stations/facing.ts';
import { journey } from '#machines/rqg/stations/journey.ts';
import { openNotebook } from '#play/notebooks.ts';
import { conflictsOf } from '#play/resolution.ts';
import { eventsOf, Stage, shownAt } from '#test/scenarios/runner/stage.ts';
import { undoRun } from '#test/support/edit.ts';
import { heroOf, marksOf, ratings, saying } from '#test/support/heroquest.ts';
import { copyOf, MemoryStore, openPhone } from '#test/support/phone.ts';
import { begin, expectKept, inbox, seated, settle, stored } from '#test/support/remote.ts';
import { companion } from '#test/support/rqg.ts';
import { heroAtHome, prepare, STATIONS, typing } from '#test/support/stations.ts';

const here = (stage: Stage) => stationBefore(stage.world)?.station.name;
const face = (stage: Stage, d100: number[], answers = {}) =>
  stage.layOut({ d100 }).play(facing, stationBefore(stage.world), saying({ station: 'face', ...answers }));

async function party(stations = STATIONS) {
  const phone = await openPhone(new MemoryStore());
  const ana = await heroAtHome(phone, { mastery: { Air: 60 } }, 'Ana');
  const bo = await heroAtHome(phone, {}, 'Bo', ana.world.tableId);
  const guide = new Stage(phone, await openNotebook(phone.library, ana.world.tableId));
  const plan = await prepare(guide, stations);
  return { phone, ana, bo, guide, plan, lead: (values = {}) => guide.play(journey, plan, typing(values)) };
}

describe('a prepared heroquest', () => {
  test('enrols the party in one step, which one Undo takes back', async () => {
    const { phone, ana, bo, guide, lead } = await party();
    const run = await lead();
    expect(run.steps).toHaveLength(1);
    // Eight lives at stake add 3 to a WILL of 20.
    for (const hero of [ana, bo])
      expect([heroOf(hero).quest.name, heroOf(hero).quest.company, heroOf(hero).spirit, here(hero)]).toEqual([
        'The Rain Quest',
        ['Ana', 'Bo'],
        23,
        'The Gate',
      ]);
    await undoRun(phone.library, guide.owner, run.ticket.id);
    expect([heroOf(ana).quest, heroOf(bo).quest, ana.world.table.journeys.size]).toEqual([undefined, undefined, 0]);
  });

  test('is played in order, with each station’s test, foe and prize', async () => {
    const { ana, bo, guide, lead } = await party();
    await lead();
    expect(shownAt(await face(ana, [69]), 'will')).toMatchObject([{ working: { result: 23 * 3 }, result: 'Success' }]);
    await bo.play(facing, stationBefore(bo.world), saying({ station: 'aside' }));
    const going = journeyOf(ana.world);
    expect(describeResults(guide.world, going, going.stops[0])).toBe('Ana passed. Bo stood aside.');

    await lead();
    const swim = { roll: { 'learn Swim': 60 } };
    expect(shownAt(await face(ana, [40], swim), 'roll')).toMatchObject([
      { working: { result: 40 }, result: 'Success' },
    ]);
    await face(bo, [41], swim);
    expect([marksOf(ana), marksOf(bo), ana.world.sheet.checks.has('Swim')]).toEqual([['A pearl'], [], true]);

    await lead();
    // The hero's roll, the foe's Air trait, which takes no hold, and its defence.
    const contest = await face(ana, [1, 99, 99]);
    expect(eventsOf(contest)).toContainEqual({ type: 'hero.contest-settled', changed: true, held: [] });
    expect([ratings(ana, 'Water'), heroOf(ana).will, heroOf(bo).will]).toEqual([[20], 22, 20]);

    await lead();
    expect([ana, bo].map((hero) => [heroOf(hero).quest, heroOf(hero).pastQuests.at(-1).won.length])).toEqual([
      [undefined, 3],
      [undefined, 0],
    ]);
  });

  test('has a foe that holds out keep its prize, and allows no fresh start without leave', async () => {
    const { phone, ana, lead } = await party([STATIONS[2]]);
    await lead();
    const run = await face(ana, [99, 99, 1]);
    expect(eventsOf(run)).toContainEqual({ type: 'hero.contest-settled', changed: false, held: ['Aroka'] });
    await expect(face(ana, [1, 99, 99])).rejects.toThrow('Each hero faces a station once.');
    expect(ratings(ana, 'Water')).toEqual([10]);

    const allowed = await phone.runner.start(ana.owner, facing, stationBefore(ana.world), true);
    await ana.layOut({ d100: [1, 99, 99] }).playOn(allowed, saying({ station: 'face' }));
    expect(ratings(ana, 'Water')).toEqual([20]);
    expect((await phone.runner.start(ana.owner, facing, stationBefore(ana.world), true)).status).toBe('refused');
  });

  test('gives a prize once, though two phones face the station for one hero', async () => {
    const { phone, ana, lead } = await party();
    await lead();
    const other = await copyOf(phone);
    for (const stage of [ana, new Stage(other, ana.owner)]) await face(stage, [1]);
    await phone.library.merge(other.store.commits);
    expect([heroOf(ana).will, conflictsOf(phone.library, ana.owner).map(({ kind }) => kind)]).toEqual([22, ['rival']]);
  });

  test('takes someone who has yet to find their WILL, and does not count that as won', async () => {
    const { ana, lead } = await party();
    const novice = await companion(ana, { POW: 12 });
    await lead();
    await expect(face(novice, [1])).rejects.toThrow('Take up heroquests first.');
    await novice.layOut({ d6: [4, 4, 4] }).play(toggleHeroquests, { on: true });
    await face(novice, [1]);
    expect(ledgerOf(novice.world.sheet).won.map((each) => say(each))).toEqual(['WILL rose by 2']);
  });

  test('shows a test’s odds before the hero is committed to it', async () => {
    const { phone, ana, lead } = await party();
    await lead();
    const run = await phone.runner.start(ana.owner, facing, { ...stationBefore(ana.world), choice: 'face' });
    expect([run.prompts[0].kind, run.steps.length]).toEqual(['roll', 0]);
    await ana.layOut({ d100: [100] }).playOn(run);
    await expect(face(ana, [1])).rejects.toThrow('Each hero faces a station once.');
  });

  test('is over when its heroes end the quest, together or one by one', async () => {
    const { ana, bo, lead } = await party();
    await lead();
    await ana.play(comeHome, {}, typing({ all: true }));
    expect([ana.world.table.journeys.size, heroOf(bo).quest]).toEqual([0, undefined]);
    await lead();
    await ana.play(comeHome, {}, typing({ all: false }));
    expect(ana.world.table.journeys.size).toBe(1);
    await bo.play(comeHome, {});
    expect(ana.world.table.journeys.size).toBe(0);
  });

  test('closes a parked test once the party has moved on', async () => {
    const { phone, ana, lead } = await party();
    await lead();
    await begin(ana, facing, stationBefore(ana.world), { choice: 'face' });
    await lead();
    expect(phone.runner.parked(ana.owner)).toMatchObject([
      { status: 'lapsed', refusal: { reason: 'The party has left that station.' } },
    ]);
  });

  test('can be rearranged on the way, and thrown away only afterwards', async () => {
    const { ana, guide, plan, lead } = await party();
    const [, ford, throne] = guide.world.sheet.plans
      .get(plan.plan)
      .stations.map(({ id }) => ({ ...plan, station: id }));
    await lead();
    await guide.play(moveStation, { ...throne, to: 1 });
    await guide.play(writeStation, throne, typing({ name: 'The Lair' }));
    await guide.play(removeStation, ford);
    await lead();
    expect(stationBefore(ana.world).station).toMatchObject({ name: 'The Lair', foe: 'Aroka', test: { will: 15 } });
    await expect(guide.play(removePlan, plan)).rejects.toThrow('Bring the party home first.');
    await expect(lead({ way: 'on' })).rejects.toThrow('Pick one of these.');
    await lead();
    await guide.play(removePlan, plan);
    expect(guide.world.sheet.plans.size).toBe(0);
  });

  test('needs a station, a foe for a contest, and someone to go', async () => {
    const { ana, guide, plan, lead } = await party([]);
    await expect(lead()).rejects.toThrow('Prepare a station first.');
    await expect(guide.play(writeStation, plan, typing({ name: 'Nowhere' }))).rejects.toThrow(
      'Foe: This cannot be blank.',
    );
    await guide.play(writeStation, plan, typing(STATIONS[0]));
    await lead({ party: [] });
    expect(ana.world.table.journeys.size).toBe(0);
  });
});

describe('across phones', () => {
  const LATER = /The Ford|The Eel|pearl|Throne|Aroka/;

  test('the gamemaster enrols everyone, and no player holds a station before it is reached', async () => {
    const table = await seated({}, {}, heroAtHome);
    const { gamemaster, anna, bo, hers, his, villain, catchUp } = table;
    const guide = gamemaster.stage(await openNotebook(gamemaster.library, table.table));
    const plan = await prepare(guide);
    await catchUp();
    expect(await stored(anna)).not.toMatch(/Rain Quest|The Gate/);

    await guide.play(journey, plan);
    await catchUp();
    expect([here(hers), here(his), here(gamemaster.stage(villain))]).toEqual(['The Gate', 'The Gate', undefined]);
    await face(hers, [1]);
    await catchUp();
    const going = journeyOf(his.world);
    expect(describeResults(his.world, going, going.stops[0])).toBe('Anna’s character passed. Orlev has not faced it.');
    for (const player of [anna, bo]) expect(await stored(player)).not.toMatch(LATER);

    await guide.play(journey, plan);
    await catchUp();
    expect([here(hers), /Throne|Aroka/.test(await stored(anna))]).toEqual(['The Ford', false]);
    await guide.play(journey, plan, typing({ way: 'home' }));
    await catchUp();
    expect([heroOf(hers).quest, heroOf(his).quest, heroOf(hers).will]).toEqual([undefined, undefined, 22]);
    await expectKept(table);
  });

  test('a player can lead one, and the others agree to come on their own phones', async () => {
    const table = await seated({}, {}, heroAtHome);
    const { bo, hers, his, catchUp } = table;
    await hers.play(journey, await prepare(hers));
    await catchUp();
    expect([here(hers), here(his), inbox(his).requests.length]).toEqual(['The Gate', undefined, 1]);
    await settle(his);
    await catchUp();
    expect([here(his), LATER.test(await stored(bo))]).toEqual(['The Gate', false]);
    await expectKept(table);
  });
});
