import { describe, expect, test } from 'vitest';
import { momentOf } from '#engine/table.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import { setAffinity } from '#games/rqg/core/ability-commands.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { formulasOf } from '#games/rqg/heroquest/body.ts';
import { isTurning, plightsOf } from '#games/rqg/heroquest/fates.ts';
import { fellowOptions } from '#games/rqg/heroquest/fields.ts';
import { stopConcentrating } from '#games/rqg/heroquest/sheet-commands.ts';
import { gaining } from '#machines/rqg/chaos/gaining.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { change } from '#machines/rqg/heroquest/change.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { defence } from '#machines/rqg/heroquest/defence.ts';
import { pactMaking } from '#machines/rqg/heroquest/pact-making.ts';
import { prize } from '#machines/rqg/heroquest/prize.ts';
import { severing } from '#machines/rqg/heroquest/severing.ts';
import { newId } from '#test/server/support/wire.ts';
import { hero, heroOf, marksOf, preview, ratings, rival, saying } from '#test/support/heroquest.ts';

// What prizes, curses and pacts go on doing after their roll.

const MIGHTY = { will: 400, mastery: { Chaos: 50, Darkness: 50, Stasis: 50, Death: 50, Harmony: 50, Magic: 50 } };

async function duel(given = {}) {
  const victor = await hero(MIGHTY);
  return { victor, victim: await rival(victor, { will: 20, ...given }) };
}

const take = (victor, id, more = {}, values = {}) =>
  victor
    .layOut({ d100: [1, 1] })
    .play(prize, {}, saying({ prize: { prize: id, resists: false, ...more }, will: { waived: true, ...values } }));

async function allowed({ phone, owner }) {
  const tries = [
    [change, {}],
    [contest, {}],
    [abilityRoll, { ability: 'Scan' }],
    [defence, {}],
    [setAffinity, { ability: 'Air', kind: 'rune', rating: 5 }],
  ];
  const runs = await Promise.all(tries.map(([procedure, input]) => phone.runner.start(owner, procedure, input)));
  return runs.filter(({ status }) => status !== 'refused').map(({ title }) => title);
}

test.each([
  ['destroy', ['Writing in Air']],
  ['imprison', ['Defend', 'Writing in Air']],
  ['enslave', ['Contest', 'Scan', 'Defend', 'Writing in Air']],
])('the prize %s leaves its victim only %j, until the mark is lifted', async (id, left) => {
  const { victor, victim } = await duel();
  await take(victor, id);
  expect(await allowed(victim)).toEqual(left);
  await victim.edit({ type: 'hero.note-removed', note: plightsOf(victim.world.sheet)[0].note });
  expect(await allowed(victim)).toHaveLength(5);
});

test('whoever dies in severing Chaos can do nothing, and is nobody’s foe', async () => {
  const { victor, victim } = await duel();
  await victor.layOut({ d100: [1] }).play(severing, { rune: 'Chaos' }, saying({ will: { waived: true } }));
  expect([await allowed(victor), fellowOptions(victim.world)]).toEqual([['Writing in Air'], []]);
});

test('a loss stored before marks had fates bars as much', async () => {
  const { victim } = await duel();
  const events = [{ type: 'hero.noted', note: { id: 'it', kind: 'loss', text: 'Imprisoned by a hag' } }];
  await victim.phone.library.write([{ id: newId(), thread: victim.owner, when: momentOf(victim.world.table), events }]);
  expect(await allowed(victim)).toEqual(['Defend', 'Writing in Air']);
});

test('corruption is due until the Chaos Rune wakes, and healing it all lifts the mark and the Rune', async () => {
  const { victor, victim } = await duel();
  await take(victor, 'corrupt', { amount: 20 });
  expect(isTurning(victim.world.sheet)).toBe(true);
  await victim.play(gaining, {}, () => ({ choice: 'magic', values: { points: 15 } }));
  expect([isTurning(victim.world.sheet), marksOf(victim)]).toEqual([false, ['Turned to Chaos by corruption']]);

  await take(victor, 'heal', { amount: 15 });
  expect([marksOf(victim).length, ratings(victim, 'Chaos'), chaosOf(victim.world.sheet)]).toEqual([1, [15], 15]);
  await take(victor, 'heal', { amount: 5 });
  expect([marksOf(victim), ratings(victim, 'Chaos'), chaosOf(victim.world.sheet)]).toEqual([[], [10], 0]);
});

test('no more of a Rune is absorbed than the victim has, and healing lifts the maiming', async () => {
  const { victor, victim } = await duel({ mastery: { Fire: 25 } });
  await expect(take(victor, 'absorb', { rune: 'Fire', amount: 60 })).rejects.toThrow('0 to 25');
  await take(victor, 'absorb', { rune: 'Fire', amount: 25 });
  expect([ratings(victor, 'Fire'), ratings(victim, 'Fire')]).toEqual([[35], [0]]);
  await take(victor, 'heal');
  expect(marksOf(victim)).toEqual([]);
});

test.each([
  ['steal-magic', undefined],
  ['recruit', undefined],
  ['piece', undefined],
  ['enslave', 'Hold a slave'],
])('after the prize %s, the victor concentrates on %s', async (id, on) => {
  const { victor } = await duel();
  await take(victor, id, { thing: 'A horn' });
  expect(heroOf(victor).concentration).toBe(on);
});

describe('a curse', () => {
  const lay = (victor, values) =>
    victor.layOut({ d100: [1, 100] }).play(contest, {}, saying({ will: { rune: 'Death', curse: 'Boils', ...values } }));

  test('on a typed foe is recorded with its caster', async () => {
    const victor = await hero(MIGHTY);
    await lay(victor, { 'name 1': 'The hag', is: ['permanent'] });
    expect(marksOf(victor)).toEqual(['Cursed The hag: Boils']);
  });

  test.each([
    ['letting go', (victor) => victor.play(stopConcentrating, {})],
    ['willing something else', (victor) => victor.layOut({ d100: [1] }).play(change, {})],
  ])('that is not permanent ends with %s, and a permanent one does not', async (_, end) => {
    const { victor, victim } = await duel();
    await lay(victor, { curse: 'Warts', is: ['permanent'] });
    await lay(victor, {});
    expect(marksOf(victim)).toEqual(['Warts', 'Boils']);
    await end(victor);
    expect([marksOf(victor), marksOf(victim)]).toEqual([['Cursed Rival: Warts'], ['Warts']]);
  });

  test('falls on a heroquester who leaves a cult as an initiate, and on no lay member', async () => {
    const stage = await hero({ will: 20 });
    for (const [name, rank] of [
      ['Orlanth', 'initiate'],
      ['Issaries', 'lay'],
    ]) {
      await stage.edit({ type: 'rqg.cult-set', cult: { name, rank, runePoints: 0 } });
      await stage.edit({ type: 'rqg.cult-left', name });
    }
    expect(marksOf(stage)).toEqual(['A Spirit of Retribution, from Orlanth']);
  });
});

describe('a Soul Pact', () => {
  const swear = (stage, terms) =>
    stage.play(pactMaking, {}, saying({ terms: { kind: 'soul', name: 'Vivamort', ...terms } }));

  test('with a god who has no sheet shares its spells and skills, until it is broken', async () => {
    const stage = await hero({ will: 20 });
    await swear(stage, { spells: 'Sunspear, Heal', 'their skills': 'fast-talk 120%; Sing 5' });
    const chances = () => ['Fast Talk', 'Sing'].map((skill) => chanceOf(stage.world, skill).result);
    // POW 20 gives communication +5.
    expect([formulasOf(stage.world.sheet), chances()]).toEqual([
      ['Sunspear', 'Heal'],
      [120, 15],
    ]);
    await stage.edit({ type: 'hero.pact-broken', id: [...heroOf(stage).pacts.keys()][0], partner: 'Vivamort' });
    expect(chances()).toEqual([10, 15]);
  });

  test('between two sheets shares skills both ways', async () => {
    const { victor, victim } = await duel();
    await victor.edit({ type: 'rqg.skill-set', ability: 'Orate', category: 'communication', to: 90 });
    await victim.edit({ type: 'rqg.skill-set', ability: 'Track', category: 'perception', to: 70 });
    await swear(victor, {});
    expect([chanceOf(victim.world, 'Orate').result, chanceOf(victor.world, 'Track').result]).toEqual([90, 70]);
  });

  test('restores no Severed Rune, and takes no pair past 100', async () => {
    const stage = await hero({ will: 20, mastery: { Fire: 0, Fertility: 60 } });
    const shared = { Fire: 80, Death: 80, Truth: 70, Illusion: 60 };
    const rated = Object.fromEntries(Object.entries(shared).map(([rune, to]) => [`rating ${rune}`, to]));
    await swear(stage, { runes: Object.keys(shared), ...rated });
    expect(ratings(stage, 'Fire', 'Death', 'Fertility', 'Truth', 'Illusion')).toEqual([0, 40, 60, 70, 30]);
    expect((await preview(stage, change, { rune: 'Fire' })).chance).toBe(0);
  });
});
