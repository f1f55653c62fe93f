import { describe, expect, test } from 'vitest';
import { endScene, moveDate } from '#engine/table.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { setAffinity } from '#games/rqg/core/ability-commands.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { augment } from '#machines/rqg/core/augment.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { inspiration } from '#machines/rqg/core/inspiration.ts';
import { createCharacter } from '#play/create.ts';
import { answering } from '#test/scenarios/runner/games/rqg.ts';
import { Stage, shownAt } from '#test/scenarios/runner/stage.ts';
import { MemoryStore, openPhone } from '#test/support/phone.ts';
import { adventurer } from '#test/support/rqg.ts';

const GIVEN = {
  runes: { Air: 60, Death: 75, Fertility: 25 },
  passions: { Honor: 60 },
  skills: { Scan: 50, Track: 60 },
};
const chances = (stage, ...names) => names.map((name) => chanceOf(stage.world, name).result);
const ratings = (stage, ...names) => names.map((name) => ratingOf(stage.world.sheet, name));
const checked = (stage, ability) => stage.edit({ type: 'rqg.check-set', ability, checked: true });

describe('an augment with a skill', () => {
  test.each([
    [3, 100],
    [12, 80],
    [60, 70],
    [61, 30],
    [100, 0],
  ])('rolling %i against 60 puts a 50 at %i for one roll', async (face, chance) => {
    const stage = await adventurer(GIVEN);
    await stage.layOut({ d100: [face, 50] }).play(augment, {}, answering('roll', { ability: 'Track', target: 'Scan' }));
    const [shown] = shownAt(await stage.play(abilityRoll, { ability: 'Scan' }), 'roll');
    expect([shown.working.result, ...chances(stage, 'Scan')]).toEqual([chance, 50]);
  });

  test('cannot go on a skill that has one already', async () => {
    const stage = (await adventurer(GIVEN)).layOut({ d100: [50] });
    const help = () => stage.play(augment, {}, answering('roll', { ability: 'Track', target: 'Scan' }));
    await help();
    await expect(help()).rejects.toThrow('To help');
  });
});

describe('an inspiration', () => {
  const inspire = (stage, ability, dice, more = {}) =>
    stage.layOut(dice).play(inspiration, { chaotic: false }, answering('roll', { ability, target: 'Scan', ...more }));

  test('lasts the scene, and has one try in it', async () => {
    const stage = await adventurer(GIVEN);
    await inspire(stage, 'Air', { d100: [60] });
    await stage.layOut({ d100: [90] }).play(abilityRoll, { ability: 'Scan' });
    expect(chances(stage, 'Scan')).toEqual([70]);
    await expect(inspire(stage, 'Honor', {})).rejects.toThrow('one try');
    await stage.editTable(...endScene(stage.world.table));
    expect(chances(stage, 'Scan')).toEqual([50]);
  });

  test('that fails with a Rune leaves that Rune at −20, however much time passes', async () => {
    const stage = await adventurer(GIVEN);
    await inspire(stage, 'Air', { d100: [61] });
    await stage.editTable(...moveDate(stage.world.table, stage.world.table.day + 30));
    expect([...chances(stage, 'Air', 'Scan'), ...ratings(stage, 'Air')]).toEqual([40, 50, 60]);
  });

  test('that is fumbled with a Passion costs it 1D10, and −10 on all rolls', async () => {
    const stage = await adventurer(GIVEN);
    await inspire(stage, 'Honor', { d100: [100], d10: [7] });
    expect([...ratings(stage, 'Honor'), ...chances(stage, 'Track', 'Air')]).toEqual([53, 50, 50]);
  });

  test('has unconfirmed penalties that the table can change', async () => {
    const stage = await adventurer(GIVEN);
    await inspire(stage, 'Honor', { d100: [100] }, { penalty: -5, fumbleCosts: false });
    expect([...ratings(stage, 'Honor'), ...chances(stage, 'Track')]).toEqual([60, 55]);
  });

  test('with a corrupted ability can raise a manifestation', async () => {
    const stage = await adventurer({ ...GIVEN, chaos: 10 });
    await inspire(stage, 'Honor', { d100: [50] });
    expect(stage.world.sheet.manifestations.size).toBe(1);
  });
});

describe('an experience roll', () => {
  // INT 17 gives perception +10.
  test.each([
    [50, 40, 50],
    [50, 41, 54],
    [120, 89, 120],
    [120, 90, 124],
  ])('at %i with a modifier of 10, rolling %i, ends at %i', async (Scan, face, after) => {
    const stage = await adventurer({ INT: 17, skills: { Scan } });
    await checked(stage, 'Scan');
    await stage.layOut({ d100: [face], d6: [4] }).play(experience, {});
    expect([...ratings(stage, 'Scan'), stage.world.sheet.checks.size]).toEqual([after, 0]);
  });

  test('can take a sure 3, and moves the opposite Rune', async () => {
    const stage = await adventurer(GIVEN);
    await checked(stage, 'Death');
    await stage.layOut({ d100: [76] }).play(experience, {}, answering('roll', { gain: 'flat' }));
    expect(ratings(stage, 'Death', 'Fertility')).toEqual([78, 22]);
  });

  test('does not give a pair back the points that it has lost', async () => {
    const stage = await adventurer({ runes: { Death: 70, Fertility: 25 } });
    await checked(stage, 'Death');
    await stage.layOut({ d100: [76], d6: [6] }).play(experience, {});
    expect(ratings(stage, 'Death', 'Fertility')).toEqual([76, 24]);
  });
});

describe('an empty sheet', () => {
  async function blank() {
    const phone = await openPhone(new MemoryStore());
    return new Stage(phone, await createCharacter(phone.library, { game: 'rqg', name: 'New' }));
  }

  test('keeps a typed Total when a characteristic is first learned, and moves it when one changes', async () => {
    const stage = await blank();
    await stage.layOut({ d100: [90] }).play(abilityRoll, { ability: 'Scan' }, answering('roll', { 'learn Scan': 60 }));
    await stage.edit({ type: 'rqg.characteristic-set', name: 'INT', to: 17 });
    expect(ratings(stage, 'Scan')).toEqual([60]);
    await stage.edit({ type: 'rqg.characteristic-set', name: 'INT', from: 17, to: 21 });
    expect(ratings(stage, 'Scan')).toEqual([65]);
  });

  test('completes a pair from its first Rune', async () => {
    const stage = await blank();
    await stage.play(setAffinity, { ability: 'Truth', kind: 'rune', rating: 70 });
    expect(ratings(stage, 'Truth', 'Illusion')).toEqual([70, 30]);
  });
});
