import { describe, expect, test } from 'vitest';
import { leapAhead, nextScene, nextSession } from '#games/common/table-commands.ts';
import { stressOf } from '#games/fate/sheet.ts';
import { concede } from '#games/fate/sheet-commands.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { setAffinity } from '#games/rqg/core/ability-commands.ts';
import { activeEffects } from '#games/rqg/core/effects.ts';
import { adjustPoints, restoreAll } from '#games/rqg/core/point-commands.ts';
import { pointsOf } from '#games/rqg/core/points.ts';
import { writeNotes } from '#games/rqg/core/sheet-commands.ts';
import { listedAs } from '#games/rqg/magic/spells.ts';
import { byOrder } from '#log/commit.ts';
import { hit } from '#machines/fate/hit.ts';
import { manifestation } from '#machines/rqg/chaos/manifestation.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { followThrough } from '#play/follow-through.ts';
import { conflictsAt, resolveConflict } from '#play/resolution.ts';
import { passagesOf } from '#play/story.ts';
import * as fate from '#test/scenarios/runner/games/fate.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { undoRun } from '#test/support/edit.ts';
import { WARRIOR } from '#test/support/fighters.ts';
import { copyOf, dexieStore, launch, MemoryStore, openPhone } from '#test/support/phone.ts';
import { answer, begin } from '#test/support/remote.ts';
import { companion } from '#test/support/rqg.ts';

const GIVEN = {
  CON: 12,
  SIZ: 12,
  POW: 14,
  chaos: 20,
  runes: { Air: 60 },
  skills: { Scan: 50 },
  manifestations: ['d20'],
};
const CHECK = { type: 'rqg.check-set', ability: 'Scan', checked: true };

/** One character on two phones. `before` is played while they are still together. */
async function pair(before = async (_stage) => {}, make = setUp, given: object = GIVEN) {
  const ours = await make(await openPhone(new MemoryStore()), given);
  await before(ours);
  const theirs = new Stage(await copyOf(ours.phone), ours.owner);
  const [a, b] = [ours.phone, theirs.phone];
  const idle = [a, b].map(({ library, runner }) =>
    followThrough(library, runner, (error) => expect.unreachable(String(error))),
  );
  const conflicts = ({ library } = a) => conflictsAt(library, ours.world.tableId);

  /** Returns the kinds of conflict, which must be the same on both. */
  async function sync() {
    for (const [to, from] of [
      [a, b],
      [b, a],
      [a, b],
    ]) {
      await to.library.merge(from.store.commits);
      for (const wait of idle) await wait();
    }
    const [here, there] = [a, b].map((phone) => conflicts(phone).map(({ kind }) => kind));
    expect([here, ours.world.sheet]).toEqual([there, theirs.world.sheet]);
    return here;
  }
  return { ours, theirs, both: [ours, theirs], sync, conflicts, library: a.library };
}

const adjust = (stage, pool, how, points) =>
  stage.play(adjustPoints, { pool }, () => ({ values: { how, [how]: points } }));
const rate = (stage, rating) => stage.play(setAffinity, { ability: 'Air', kind: 'rune', rating });
const left = ({ world }, pool = 'hit') => pointsOf(world, pool);
const cast = (stage, name) =>
  stage.layOut({ d100: [30] }).play(casting, { recipe: listedAs(name) }, () => ({ override: { refusal: true } }));

describe('changes made apart that commute are no conflict', () => {
  test('two wounds', async () => {
    const { ours, theirs, sync } = await pair();
    await Promise.all([adjust(ours, 'hit', 'lose', 3), adjust(theirs, 'hit', 'lose', 4)]);
    expect([await sync(), left(ours)]).toEqual([[], 5]);
  });

  test('two restorings, which stop at full', async () => {
    const { ours, both, sync } = await pair((stage) => adjust(stage, 'hit', 'lose', 8));
    for (const stage of both) await stage.play(restoreAll, { pool: 'hit' });
    expect([await sync(), left(ours)]).toEqual([[], 12]);
  });

  test('two Undos of one wound', async () => {
    const { ours, both, sync } = await pair((stage) =>
      adjust(stage, 'hit', 'lose', 2).then(() => adjust(stage, 'hit', 'lose', 5)),
    );
    for (const { phone, owner } of both) await undoRun(phone.library, owner);
    expect([await sync(), left(ours)]).toEqual([[], 10]);
  });

  test('the same leap of the date', async () => {
    const { ours, both, sync } = await pair();
    const { day } = ours.world.table;
    for (const stage of both) await stage.play(leapAhead, { leap: 1 });
    expect([await sync(), ours.world.table.day]).toEqual([[], day + 7]);
  });

  test('a phone that is behind ends a scene, and brings back neither a spell nor a scene', async () => {
    const { ours, theirs, sync } = await pair();
    await ours.play(nextScene, {});
    await cast(ours, 'Strength');
    for (const _ of [1, 2, 3]) await ours.play(nextSession, {});
    for (const procedure of [nextScene, nextSession]) await theirs.play(procedure, {});
    await sync();
    const { sheet, table } = ours.world;
    expect([table.scene, table.session, activeEffects(sheet.effects, table)]).toEqual([5, 4, []]);
  });
});

describe('a clash', () => {
  const weapon = { name: 'Sword', skill: '1H Sword', damage: '1D8', addsBonus: true };
  const reforge = (stage, damage) =>
    stage.edit({ type: 'rqg.weapon-set', from: weapon, weapon: { ...weapon, damage } });

  test.each([
    ['two ratings', (stage) => rate(stage, 70), (stage) => rate(stage, 80)],
    ['two weapons', (stage) => reforge(stage, '1D8+1'), (stage) => reforge(stage, '2D8')],
    [
      'a wound and a typed value',
      (stage) => adjust(stage, 'hit', 'lose', 7),
      (stage) => adjust(stage, 'hit', 'set', 11),
    ],
    ['one spell cast twice', (stage) => cast(stage, 'Strength'), (stage) => cast(stage, 'Strength')],
    ['two dates', (stage) => stage.play(leapAhead, { leap: 2 }), (stage) => stage.play(leapAhead, { leap: 0 })],
    [
      'a typed skill and its gain',
      (stage) => stage.edit({ type: 'rqg.skill-set', ability: 'Scan', category: 'perception', from: 50, to: 54 }),
      (stage) => stage.layOut({ d100: [90], d6: [4] }).play(experience, { ability: 'Scan' }),
    ],
  ])('is listed on both phones for %s', async (_, here, there) => {
    const { ours, theirs, sync } = await pair((stage) => stage.edit(CHECK, { type: 'rqg.weapon-set', weapon }));
    await Promise.all([here(ours), there(theirs)]);
    expect(await sync()).toEqual(['clash']);
  });

  test.each([0, 1])('of two dates, settled on side %i, leaves the next day its magic points', async (side) => {
    const { ours, theirs, sync, conflicts } = await pair();
    await theirs.play(leapAhead, { leap: 2 });
    await ours.play(leapAhead, { leap: 1 });
    await adjust(ours, 'magic', 'lose', 3);
    await sync();
    await resolveConflict(ours.phone.library, conflicts()[0], conflicts()[0].sides[side]);
    await sync();
    await adjust(ours, 'magic', 'lose', 5);
    await ours.play(leapAhead, { leap: 0 });
    expect(left(ours, 'magic')).toBe(14);
  });

  test.each([
    [8, ['clash'], 0],
    [7, [], 0],
  ])('of %i magic points spent twice from 14 gives %j, and leaves %i', async (points, kinds, remaining) => {
    const { ours, both, sync } = await pair();
    for (const stage of both) await adjust(stage, 'magic', 'lose', points);
    expect([await sync(), left(ours, 'magic')]).toEqual([kinds, remaining]);
  });

  test('of notes loses no line that either wrote', async () => {
    const write = (stage, to) => stage.play(writeNotes, { from: stage.world.sheet.notes }, () => ({ values: { to } }));
    const { ours, theirs, sync } = await pair((stage) => write(stage, 'Rope\nLamp'));
    await Promise.all([write(ours, 'Rope\nSword'), write(theirs, 'Rope\nLamp\n40 lunars')]);
    expect([await sync(), ours.world.sheet.notes.split('\n').sort()]).toEqual([
      ['clash'],
      ['40 lunars', 'Rope', 'Sword'],
    ]);
  });

  test('in Fate leaves no more stress than there are boxes', async () => {
    const { ours, both, sync } = await pair(undefined, fate.setUp, {});
    for (const stage of both)
      await stage.play(hit, {}, ({ id }) =>
        id === 'blow' ? { choice: 'physical', values: { shifts: 2 } } : { choice: 'stress' },
      );
    expect([await sync(), stressOf(ours.world.sheet, ours.world.table, 'physical')]).toEqual([['clash'], 3]);
  });

  test.each([0, 1])('is settled by picking side %i, and that can be undone', async (kept) => {
    const { ours, theirs, sync, conflicts, library } = await pair();
    await Promise.all([rate(ours, 70), rate(theirs, 80)]);
    await sync();
    const [conflict] = conflicts();
    await resolveConflict(library, conflict, conflict.sides[1 - kept]);
    expect([await sync(), ratingOf(ours.world.sheet, 'Air')]).toEqual([[], conflict.sides[kept][0].events[0].to]);
    const [lost, settling] = passagesOf(library, [
      conflict.sides[1 - kept][0],
      library.character(ours.owner).entries.at(-1),
    ]);
    expect([lost.struck, settling.sentences.at(-1)]).toEqual([
      'dropped',
      `This no longer counts: ${lost.sentences[0]}`,
    ]);
    await undoRun(library, ours.owner);
    expect(await sync()).toEqual(['clash']);
  });

  test('that two people settle against each other keeps one side', async () => {
    const { ours, theirs, both, sync, conflicts } = await pair();
    await Promise.all([rate(ours, 70), rate(theirs, 80)]);
    await sync();
    for (const [side, { phone }] of both.entries())
      await resolveConflict(phone.library, conflicts(phone)[0], conflicts(phone)[0].sides[side]);
    await sync();
    expect([70, 80]).toContain(ratingOf(ours.world.sheet, 'Air'));
  });

  test('is still listed after a relaunch, however much was played since', async () => {
    const { ours, theirs, sync } = await pair();
    await Promise.all([rate(ours, 70), rate(theirs, 80)]);
    await sync();
    for (let count = 0; count < 300; count++) await ours.edit({ type: 'character.noted', text: 'On we go.' });
    const store = dexieStore();
    await store.merge(ours.phone.store.commits);
    for (const _launch of [1, 2])
      expect(conflictsAt((await launch(store)).library, ours.world.tableId)).toHaveLength(1);
  });
});

describe('rivals', () => {
  test('spend one experience check once, and undoing the one that stood does not revive the other', async () => {
    const { ours, both, sync, library } = await pair((stage) => stage.edit(CHECK));
    for (const stage of both) await stage.layOut({ d100: [90], d6: [3] }).play(experience, { ability: 'Scan' });
    expect([await sync(), ratingOf(ours.world.sheet, 'Scan')]).toEqual([['rival'], 53]);
    await undoRun(library, ours.owner);
    expect([await sync(), ratingOf(ours.world.sheet, 'Scan'), ours.world.sheet.checks.has('Scan')]).toEqual([
      [],
      50,
      true,
    ]);
  });

  test('leave no half of a blow, where the one that stood is undone before its phone hears of the other', async () => {
    let foe: Stage;
    const { ours, theirs, both, sync } = await pair(
      async (stage) => {
        foe = await companion(stage, WARRIOR);
        const swing = { values: { target: foe.owner }, faces: [50] };
        await begin(stage, attack, { weapon: 'Broadsword' }, swing, { faces: [95] }, { faces: [3, 1] });
      },
      setUp,
      WARRIOR,
    );
    // Phones' clocks differ.
    await theirs.editTable({ type: 'table.renamed', from: '', to: 'Later' });
    for (const stage of both) await answer(stage, stage.phone.runner.parked(stage.owner)[0], { faces: [12] });
    const blowOf = ({ phone, owner }) => phone.library.thread(owner).entries.at(-1).commit;
    const [first, second] = both.toSorted((a, b) => byOrder(blowOf(a), blowOf(b)));
    await second.phone.library.merge(first.phone.store.commits.filter(({ thread }) => thread === first.owner));
    await followThrough(second.phone.library, second.phone.runner, expect.unreachable)();
    await undoRun(first.phone.library, first.owner, undefined, 'answer');
    await sync();
    expect([
      left(foe),
      ours.phone.runner.parked(ours.owner).length,
      theirs.phone.runner.parked(ours.owner).length,
    ]).toEqual([13, 1, 1]);
  });

  test('strike a witness once', async () => {
    let witness: Stage;
    const { both, sync } = await pair(async (stage) => {
      witness = await companion(stage);
    });
    for (const stage of both) await stage.layOut({ d20: [7] }).play(manifestation, { manifestation: 'given 0' });
    expect([await sync(), witness.world.sheet.effects.size]).toEqual([['rival'], 1]);
  });
});

test('one concession made on two phones is a conflict, so that it is paid for once', async () => {
  const { ours, both, sync, conflicts, library } = await pair(undefined, fate.setUp, {});
  const before = ours.world.sheet.fatePoints;
  for (const stage of both) await stage.play(concede, {}, () => ({ values: {} }));
  expect(await sync()).toEqual(['clash']);
  await resolveConflict(library, conflicts()[0], conflicts()[0].sides[1]);
  expect([await sync(), ours.world.sheet.fatePoints]).toEqual([[], before + 1]);
});

describe('play that rests on something undone apart is listed', () => {
  test('a gain from the check of an undone roll, which can be taken back too', async () => {
    const { ours, theirs, sync, conflicts, library } = await pair((stage) =>
      stage.layOut({ d100: [20] }).play(abilityRoll, { ability: 'Scan' }),
    );
    await undoRun(library, ours.owner);
    await theirs.layOut({ d100: [90], d6: [5] }).play(experience, { ability: 'Scan' });
    expect(await sync()).toEqual(['orphan']);
    await resolveConflict(library, conflicts()[0], conflicts()[0].sides[1]);
    expect([await sync(), ratingOf(ours.world.sheet, 'Scan')]).toEqual([[], 50]);
  });

  test('the healing of an undone wound, which stops at full', async () => {
    const { ours, theirs, sync, library } = await pair((stage) => adjust(stage, 'hit', 'lose', 5));
    await undoRun(library, ours.owner);
    await adjust(theirs, 'hit', 'regain', 5);
    expect([await sync(), left(ours)]).toEqual([['orphan'], 12]);
  });

  test('a spell in an undone scene', async () => {
    const { ours, theirs, sync, library } = await pair((stage) => stage.play(nextScene, {}));
    await undoRun(library, ours.world.tableId);
    await cast(theirs, 'Strength');
    expect(await sync()).toEqual(['orphan']);
  });
});
