import { describe, expect, test } from 'vitest';
import { fightIn } from '#engine/fight.ts';
import { fill } from '#engine/fill.ts';
import { tendLocation } from '#games/rqg/combat/body-commands.ts';
import { beginFight, declare, endFight, endRound } from '#games/rqg/combat/fight-commands.ts';
import { nameTroubles, nameWounds } from '#games/rqg/combat/figures.ts';
import { orderOf, yetToAct } from '#games/rqg/combat/order.ts';
import { die, revive } from '#games/rqg/combat/peril-commands.ts';
import { cannotStand, isDead } from '#games/rqg/combat/wounds.ts';
import { commonWeapon } from '#games/rqg/core/common-weapons.ts';
import { adjustPoints } from '#games/rqg/core/point-commands.ts';
import { pointsOf } from '#games/rqg/core/points.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { firstAid } from '#machines/rqg/combat/first-aid.ts';
import { stepOf } from '#play/step.ts';
import { passagesOf } from '#play/story.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { textOf } from '#replay/chronicle-text.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { broos, saying, WARRIOR } from '#test/support/fighters.ts';
import { fighting } from '#test/support/fighting.ts';
import { begin, rollAsked } from '#test/support/remote.ts';
import { adventurer, companion } from '#test/support/rqg.ts';
import { storyOf } from '#ui/games/rqg/combat/deeds.ts';

const SWORD = { weapon: 'Broadsword' };
const hit = (stage, location, damage) =>
  stage.play(tendLocation, { location }, saying({ form: { how: 'hit', damage } }));
const upshotOf = ({ phone }, run) => passagesOf(phone.library, run.steps).at(-1).upshot;
const storyAt = ({ phone: { library }, world }) =>
  storyOf(library, library.fights.get(fightIn(world)), 1, (id) => library.characters.get(id)?.state.name ?? 'Someone');

describe('an attack on a broo with 13 hit points and 2 armour', () => {
  async function strike(dice, defence = 'none', armour = 2) {
    const stage = await adventurer(WARRIOR);
    const [target] = await broos(stage, 1, { armour, dodge: 30 });
    await stage.play(beginFight, {});
    const run = await stage.layOut(dice).play(attack, SWORD, saying({ roll: { target, defence } }));
    return { stage, upshot: upshotOf(stage, run) };
  }

  test.each([
    ['Right leg: 6 damage, useless', { d100: [50], d8: [5], d4: [2], d20: [3] }, 'none'],
    ['Head: 17 damage, fatal', { d100: [10], d8: [8, 7], d4: [2], d20: [20] }, 'none'],
    ['The parry stops it all', { d100: [50, 40], d8: [5], d4: [2] }, 'parry Short Spear'],
    ['Dodged', { d100: [50, 20] }, 'dodge'],
    ['A miss', { d100: [90, 50] }, 'dodge'],
    ['Parried: Broadsword holds', { d100: [90, 40], d6: [3] }, 'parry Short Spear'],
  ])('comes to “%s”', async (text, dice, defence) => {
    expect((await strike(dice, defence)).upshot.text).toBe(text);
  });

  test('a wound through a parry is told once too', async () => {
    // A blow of 8 + 1 + 4 meets a spear of 10 hit points, and chips it.
    const { upshot } = await strike({ d100: [50, 40], d8: [8], d4: [4], d20: [12] }, 'parry Short Spear');
    expect(upshot.isWhole).toBe(true);
    expect(upshot.detail).toContain('stopped 10 of 13.\nShort Spear is down to 9 hit points.\n3 damage less 2 armour.');
  });

  test('a plain wound is told once, with its working', async () => {
    const { upshot, stage } = await strike({ d100: [50], d8: [5], d4: [2], d20: [3] });
    expect(upshot).toMatchObject({
      detail: '8 damage less 2 armour.\nRight leg is at −1 of 5.\nBroo has 7 of 13 hit points.',
      isWhole: true,
    });
    expect(yetToAct(orderOf(stage.world)).map(({ name }) => name)).toEqual(['Broo']);
  });

  test('the log says who falls, and what a special slash leaves to the gamemaster', async () => {
    const { stage } = await strike({ d100: [10], d8: [2, 2], d4: [1], d20: [20] });
    expect(storyAt(stage).at(-1)).toEqual({
      seen: 'Broo is wounded by a blow of 7 in the head, and is down. Such a slash may stun: the gamemaster decides.',
      known: 'Armour stopped 2.',
    });
  });
});

test('First Aid opens on the wound that was named, and says what it healed', async () => {
  const stage = await adventurer({ ...WARRIOR, skills: { 'First Aid': 50 } });
  await companion(stage, WARRIOR, 'Yanioth');
  const [patient] = stage.world.others.keys();
  for (const [location, damage] of [
    ['Left arm', 1],
    ['Abdomen', 10],
  ])
    await hit(new Stage(stage.phone, patient), location, damage);
  await stage.play(beginFight, {});
  const [ending] = (await stage.phone.runner.start(stage.owner, endFight, {})).prompts;
  expect(ending.help).toContain('Yanioth will die without First Aid or healing.');

  const arm = await stage.layOut({ d100: [40], d3: [3] }).play(firstAid, { patient, location: 'Left arm' });
  expect(upshotOf(stage, arm).text).toBe('Left arm: 1 healed');
  const belly = await stage.layOut({ d100: [40], d3: [2] }).play(firstAid, {});
  expect(upshotOf(stage, belly).detail).toBe(
    'Abdomen is at −3 of 5.\nIt is treated, and does not bleed.\nYanioth has 5 of 13 hit points, and is unable to stand.',
  );
  expect(storyAt(stage).at(-1).seen).toBe('Adventurer gives First Aid to Yanioth.');
});

test('a useless leg leaves a humanoid unable to stand, and a useless arm does not', async () => {
  const stage = await adventurer(WARRIOR);
  await hit(stage, 'Left arm', 4);
  await hit(stage, 'Left leg', 4);
  expect(cannotStand(stage.world)).toBe(false);
  await hit(stage, 'Left leg', 1);
  expect(cannotStand(stage.world)).toBe(true);
});

test('an archer is next again for her second shot, with the bow that she declared', async () => {
  const stage = await adventurer({ ...WARRIOR, DEX: 16, skills: { Bow: 50 } });
  await stage.edit({ type: 'rqg.weapon-set', weapon: { ...commonWeapon('Composite Bow'), name: 'Bow', skill: 'Bow' } });
  const [target] = await broos(stage, 1);
  await stage.play(beginFight, {});
  await stage.play(declare, {}, saying({ form: { act: 'with Bow' } }));
  const next = () => yetToAct(orderOf(stage.world)).map(({ name }) => name);
  const shoot = () =>
    stage.layOut({ d100: [90] }).play(attack, { weapon: 'Bow' }, saying({ roll: { target, defence: 'none' } }));
  // DEX 16 shoots at 1, and again 5 + 1 later.
  expect(orderOf(stage.world)[0]).toMatchObject({ ranks: [1, 7], declared: 'Bow' });
  await shoot();
  expect(next()).toContain('Adventurer');
  await shoot();
  expect(next()).toEqual(['Broo']);
});

test.each([
  ['a fatal wound', 15, {}, 13],
  ['bleeding out', 0, {}, 13],
  ['bleeding out, unhealed', 0, { heals: false }, 0],
])('someone dead of %s can be brought back', async (_how, blow, form, left) => {
  const stage = await adventurer(WARRIOR);
  if (blow > 0) await hit(stage, 'Head', blow);
  else {
    await hit(stage, 'Left leg', 3);
    await stage.play(adjustPoints, { pool: 'hit' }, saying({ form: { how: 'lose', lose: 10 } }));
    await stage.play(die, {});
  }
  expect(isDead(stage.world)).toBe(true);
  await stage.play(revive, {}, saying({ form }));
  expect([isDead(stage.world), pointsOf(stage.world, 'hit')]).toEqual([false, left]);
});

test('a maimed limb is called so wherever it is named', async () => {
  const stage = await adventurer(WARRIOR);
  await hit(stage, 'Left arm', 12);
  expect(nameWounds(stage.world)).toEqual([expect.stringContaining('(maimed)')]);
  expect(nameTroubles(stage.world).at(-1)).toBe('Left arm maimed');
});

test('losing the last hit point by hand says so', async () => {
  const stage = await adventurer(WARRIOR);
  const run = await stage.play(adjustPoints, { pool: 'hit' }, saying({ form: { how: 'lose', lose: 13 } }));
  expect(upshotOf(stage, run).text).toBe('Dying');
});

test('a declaration shows the strike rank that it would make', async () => {
  const stage = await adventurer({ ...WARRIOR, DEX: 10 });
  await stage.play(beginFight, {});
  const [prompt] = (await stage.phone.runner.start(stage.owner, declare, {})).prompts;
  expect(fill(prompt.fields, { readied: 1, metres: '3' }).fields[0].options[0].detail).toBe('SR 13');
});

describe('across phones', () => {
  test('a player’s defence names the attack, and the attacker is told its die', async () => {
    const { hers, broo, vasara, catchUp } = await fighting();
    const { ticket } = await begin(
      broo,
      attack,
      { weapon: 'Short Spear' },
      { values: { target: vasara }, faces: [40] },
    );
    await catchUp();
    const [defence] = (await rollAsked(hers, { d100: [90] })).steps;
    expect(stepOf(defence).shown.title).toBe('Against Broo’s successful attack with Short Spear');
    await catchUp();
    expect(stepOf(broo.phone.runner.view(ticket).steps[1]).answer.faces).toEqual([90]);
  });

  test('the table’s chronicle tells an attack once, as it ended', async () => {
    const { hers, broo, vasara, catchUp } = await fighting();
    const run = await begin(broo, attack, { weapon: 'Short Spear' }, { values: { target: vasara }, faces: [40] });
    await catchUp();
    await rollAsked(hers, { d100: [90] });
    await catchUp();
    const { runner } = broo.layOut({ d6: [3], d4: [2], d20: [3] }).phone;
    for (let now = runner.view(run.ticket); now.status === 'waiting'; )
      now = await runner.answer(now, { prompt: now.prompts[0].id });
    await catchUp();
    const text = textOf(await chronicleOf(hers.phone.library, hers.world.tableId));
    expect(text.match(/A hit[^.]*\./g)).toEqual([expect.stringMatching(/^A hit, with a blow of \d+\.$/)]);
    expect(text).not.toMatch(/Who is here|At the table/);
  });

  test('played on the gamemaster’s phone, a player’s attack keeps none of the foe’s numbers', async () => {
    const { gamemaster, broo, vasara } = await fighting();
    const stage = gamemaster.stage(vasara).layOut({ d100: [50], d8: [5], d4: [2], d20: [3] });
    const run = await stage.play(attack, SWORD, saying({ roll: { target: broo.owner, defence: 'none' } }));
    expect(upshotOf(stage, run)).toMatchObject({ text: '8 damage', detail: 'Before any parry and armour.' });
  });

  test('everyone is told when a player ends the round', async () => {
    const { hers, gm, catchUp } = await fighting();
    await hers.play(endRound, { by: hers.owner });
    await catchUp();
    expect(storyAt(gm).at(-1).seen).toBe('Anna ended the round.');
  });
});
