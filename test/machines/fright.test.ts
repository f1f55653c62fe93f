import { expect, test } from 'vitest';
import { fill } from '#engine/fill.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { frightResistance } from '#machines/rqg/chaos/fright-resistance.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { inspiration } from '#machines/rqg/core/inspiration.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { preview, saying } from '#test/support/heroquest.ts';
import { begin } from '#test/support/remote.ts';
import { adventurer, awaited, companion, withRemotePlayer } from '#test/support/rqg.ts';

const OGRE = { chaos: 50, skills: { Scan: 25 } };
const VICTIM = { passions: { Honor: 60 }, skills: { Scan: 50 } };

/** Chaos is critical: +60 and −60 against the first, who fails, and +20 each against the second, who succeeds. */
async function frightenTwo() {
  const ogre = await adventurer(OGRE);
  await ogre.layOut({ d100: [1, 90, 40] }).play(fright, {}, saying({ sides: { nameless: 2, 'name 2': 'Guard' } }));
  return ogre;
}

async function opposing(stage, values) {
  const { chance, notes } = await preview(
    stage,
    opposedRoll,
    { ability: 'Scan' },
    { 'their ability': 'Scan', ...values },
  );
  return [chance, Number(/(\d+)%/.exec(notes[0])[1])];
}

test('a roll takes one opponent’s modifier, never the sum', async () => {
  const ogre = await frightenTwo();
  const against = async (opponent) => (await preview(ogre, abilityRoll, { ability: 'Scan' }, { opponent })).chance;
  expect([await against(''), await against('Opponent 1'), await against('Guard')]).toEqual([25, 85, 45]);
});

test('an opposed roll against someone with no sheet takes both sides’ modifiers by itself', async () => {
  const ogre = await frightenTwo();
  expect(await opposing(ogre, { opponent: 'Opponent 1', 'their chance': 70 })).toEqual([85, 10]);
  expect(await opposing(ogre, { opponent: '', 'their chance': 70 })).toEqual([25, 70]);
});

test('a defeat gives Chaos nothing, and its opponent’s +20 still counts', async () => {
  const ogre = await adventurer(OGRE);
  await ogre.layOut({ d100: [70, 40] }).play(fright, {}, saying({ sides: { nameless: 1 } }));
  expect(await opposing(ogre, { opponent: 'Opponent 1', 'their chance': 50 })).toEqual([25, 70]);
});

test('everyone at the table starts in it, with their best Passion, and nobody else does', async () => {
  const ogre = await adventurer(OGRE);
  async function opening() {
    const [prompt] = (await ogre.phone.runner.start(ogre.owner, fright, {})).prompts;
    return fill(prompt.fields).values.all;
  }
  expect((await opening()).nameless).toBe('');
  const victim = await companion(ogre, { passions: { Honor: 60, 'Hate (Ogres)': 80 } });
  const [meek, corpse] = [await companion(ogre, {}, 'Meek'), await companion(ogre, VICTIM, 'Corpse')];
  await corpse.edit({ type: 'combat.died' });
  await withRemotePlayer(ogre);
  expect(await opening()).toMatchObject({
    [victim.owner]: 'Hate (Ogres)',
    [meek.owner]: '(passive)',
    [corpse.owner]: '(absent)',
    remote: '(afar)',
    nameless: 0,
  });
});

async function frighten(ogre, victim, d100 = [40, 90]) {
  await ogre.layOut({ d100 }).play(fright, {}, saying({ sides: { [victim.owner]: 'Honor' } }));
}

test('two characters take both modifiers, whichever of them starts the opposed roll', async () => {
  const ogre = await adventurer(OGRE);
  const victim = await companion(ogre, VICTIM);
  await frighten(ogre, victim);
  expect(await opposing(ogre, { opponent: victim.owner })).toEqual([45, 30]);
  expect(await opposing(victim, { opponent: ogre.owner })).toEqual([30, 45]);
});

test('someone frightened twice takes one of the two modifiers', async () => {
  const ogre = await adventurer(OGRE);
  const [broo, victim] = [await companion(ogre, OGRE, 'Broo'), await companion(ogre, VICTIM)];
  for (const [each, face] of [
    [ogre, 1],
    [broo, 40],
  ])
    await each.layOut({ d100: [face] }).play(fright, {}, saying({ sides: { [victim.owner]: '(passive)' } }));
  expect([undefined, ogre.owner].map((opponent) => chanceOf(victim.world, 'Honor', { opponent }).result)).toEqual([
    40, 0,
  ]);
});

test('resisting with a Passion is the scene’s one inspiration, before or after', async () => {
  const ogre = await adventurer(OGRE);
  const [broo, victim] = [await companion(ogre, OGRE, 'Broo'), await companion(ogre, VICTIM)];
  await frighten(ogre, victim);
  await expect(victim.play(inspiration, { chaotic: false })).rejects.toThrow('one try at inspiration');
  await expect(frighten(broo, victim)).rejects.toThrow('Pick one of these');
});

test('so it is on the resister’s own phone', async () => {
  const victim = await adventurer(VICTIM);
  await awaited(victim);
  await victim.layOut({ d100: [90] }).play(frightResistance, { ask: 'ask', highest: 100 });
  await expect(victim.play(inspiration, { chaotic: false })).rejects.toThrow('one try at inspiration');
});

test('a companion with no Passion is asked for one, which is rolled, checked and kept', async () => {
  const ogre = await adventurer(OGRE);
  const victim = await companion(ogre, { skills: { Scan: 50 } });
  const sides = { [victim.owner]: '(typed)', [`${victim.owner} name`]: 'Honor', [`${victim.owner} rating`]: 60 };
  await ogre.layOut({ d100: [70, 60] }).play(fright, {}, saying({ sides }));
  // A defeat for Chaos gives the resister +20.
  expect([chanceOf(victim.world, 'Honor').result, [...victim.world.sheet.checks.keys()]]).toEqual([80, ['Honor']]);
});

test('with no Passion, one can still not resist, and cannot roll a blank or a Rune', async () => {
  const victim = await adventurer({});
  await awaited(victim);
  const input = { ask: 'ask', highest: 100 };
  for (const name of ['', 'Air'])
    await expect(
      victim.play(frightResistance, input, saying({ roll: { 'passion name': name, 'passion rating': 60 } })),
    ).rejects.toThrow('Your Passion');
  expect((await begin(victim, frightResistance, input, { choice: 'pass' })).status).toBe('done');
});
