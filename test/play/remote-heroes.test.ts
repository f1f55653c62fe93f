import { describe, expect, test } from 'vitest';
import { magicPointsOf } from '#games/rqg/heroquest/body.ts';
import { beginQuest, comeHome } from '#games/rqg/heroquest/quest-commands.ts';
import { stopConcentrating } from '#games/rqg/heroquest/sheet-commands.ts';
import { argument } from '#machines/rqg/heroquest/argument.ts';
import { dispute } from '#machines/rqg/heroquest/dispute.ts';
import { pactBreaking } from '#machines/rqg/heroquest/pact-breaking.ts';
import { pactMaking } from '#machines/rqg/heroquest/pact-making.ts';
import { prize } from '#machines/rqg/heroquest/prize.ts';
import { spiritCombat } from '#machines/rqg/heroquest/spirit-combat.ts';
import { heroOf, marksOf, powOf, ratings, saying, told } from '#test/support/heroquest.ts';
import { answer, begin, expectKept, heroes, inbox, rollAsked, settle, stored } from '#test/support/remote.ts';

const STRONG = { will: 90, mastery: { Chaos: 100, Darkness: 100, Magic: 100, Undeath: 100, Mastery: 100 } };

describe('a prize taken from another phone’s hero', () => {
  async function won(plan, bos = {}, annas = {}) {
    const at = await heroes({ ...STRONG, ...annas }, { will: 23, ...bos });
    const run = await begin(at.hers, prize, {}, { values: { victim: at.orlev, ...plan } }, { faces: [1] });
    await at.catchUp();
    await rollAsked(at.his, { d100: [100] }, () => ({ prompt: `defence ${at.orlev}` }));
    await at.catchUp();
    await settle(at.his);
    await at.catchUp();
    await expectKept(at, 23);
    return { ...at, run };
  }

  test('is no more magic than they have', async () => {
    // The defence costs one of the 5, and the attack one of the 10.
    const { hers, his } = await won({ prize: 'steal-magic', amount: 9 }, { magicPoints: 5 }, { magicPoints: 10 });
    expect([magicPointsOf(hers.world), magicPointsOf(his.world)]).toEqual([13, 0]);
  });

  test('moves POW from one sheet to the other', async () => {
    const { hers, his } = await won({ prize: 'steal-pow', amount: 2 });
    expect([powOf(hers), powOf(his)]).toEqual([22, 18]);
  });

  test('is no more of a Rune than they have', async () => {
    const { hers, his, run } = await won({ prize: 'absorb', rune: 'Air', amount: 50 }, { mastery: { Air: 30 } });
    await answer(hers, run, { faces: [1] });
    expect([ratings(hers, 'Air'), ratings(his, 'Air')]).toEqual([[40], [0]]);
  });

  test('that corrupts them is kept from the table', async () => {
    const { bo, table, his } = await won({ prize: 'corrupt', amount: 15 });
    expect([ratings(his, 'Chaos'), marksOf(his)]).toEqual([[25], ['Corrupted, and turning to Chaos']]);
    expect(await stored(bo, table)).not.toMatch(/corrupt|request-made/i);
  });

  test('that enslaves them ends with the concentration', async () => {
    const { hers, his, catchUp } = await won({ prize: 'enslave' });
    expect(marksOf(his)).toEqual(['Enslaved by Anna’s character']);
    await hers.play(stopConcentrating, {});
    await catchUp();
    await settle(his);
    expect(marksOf(his)).toEqual([]);
  });
});

describe('a pact with another phone’s hero', () => {
  async function offered(terms) {
    const at = await heroes({ will: 40, mastery: { Death: 60 } }, { will: 23, mastery: { Air: 77 } });
    const run = await begin(at.hers, pactMaking, {}, { values: { with: at.orlev, ...terms } });
    await at.catchUp();
    const pacts = () => [at.hers, at.his].map((stage) => [...heroOf(stage).pacts.values()]);
    return { ...at, pacts, input: { pact: run.ticket.id } };
  }

  test('costs nothing if they refuse', async () => {
    const { hers, his, pacts, catchUp } = await offered({ kind: 'power', pow: 2 });
    await settle(his, false);
    await catchUp();
    expect([pacts(), powOf(hers)]).toEqual([[[], []], 20]);
  });

  test('is sealed on both sheets, and broken on both', async () => {
    const at = await offered({ kind: 'power', pow: 2 });
    await settle(at.his);
    await at.catchUp();
    expect(at.pacts()).toMatchObject([[{ partner: 'Bo’s character' }], [{ partner: 'Anna’s character' }]]);
    expect(powOf(at.hers)).toBe(18);
    await begin(at.hers, pactBreaking, at.input, { choice: 'lay' });
    await at.catchUp();
    await settle(at.his);
    expect([at.pacts(), marksOf(at.his)]).toEqual([[[], []], ['A Spirit of Retribution, from Anna’s character']]);
    await expectKept(at, 23, 77);
  });

  test('of Soul shares ratings with the partner alone, who defends a dispute on their own phone', async () => {
    const at = await offered({ kind: 'soul', extent: 'greater' });
    const { hers, his, catchUp } = at;
    await settle(his);
    await catchUp();
    for (const stage of [hers, his]) await settle(stage);
    expect(at.pacts()).toMatchObject([[{ share: { will: 23, lends: 12 } }], [{ share: { will: 40, lends: 20 } }]]);
    expect([ratings(hers, 'Air'), ratings(his, 'Death')]).toEqual([[77], [60]]);
    expect(await stored(at.bo, at.table)).not.toMatch(/masteries|lends/);

    const run = await begin(hers, dispute, at.input, { faces: [40] });
    await catchUp();
    await rollAsked(his, { d100: [23] });
    await catchUp();
    expect(told(hers, at.anna.runner.view(run.ticket))).toContain('Bo’s character held out');
    expect(heroOf(his).spirit).toBe(22);
    await expectKept(at);
  });
});

test('an argument rests on both WILLs, though neither phone learns the other’s', async () => {
  // 100 − 2 × (10 + 23) is 34%.
  const at = await heroes({ will: 10 }, { will: 23 });
  const run = await begin(at.hers, argument, {}, { values: { with: at.orlev }, faces: [100] });
  for (const die of [35, 34]) {
    await answer(at.hers, run, { faces: [die] });
    await at.catchUp();
    await settle(at.his);
    await at.catchUp();
  }
  expect(told(at.hers, at.anna.runner.view(run.ticket))).toContain('The argument with Bo’s character ended as major.');
  expect(told(at.his, await settle(at.his))).toBe('The argument with Anna’s character ended as major.');
  await expectKept(at);
});

test('in spirit combat each phone rolls its own blows, and takes its own wounds', async () => {
  const at = await heroes({ will: 10 }, { will: 23, magicPoints: 7 });
  const { hers, his, catchUp } = at;
  // POW 20 against 18 is 60%, and 18 against 20 is 40%.
  await his.edit(
    { type: 'rqg.characteristic-set', name: 'POW', to: 18 },
    { type: 'rqg.points-set', pool: 'magic', to: 7, of: 18 },
  );
  const run = await begin(hers, spiritCombat, {}, { values: { foe: at.orlev, spirit: 'both', 'damage own': '1D6' } });
  async function strike(die, damage) {
    await answer(hers, run, { faces: [die] }, { faces: [damage] });
    await catchUp();
    await settle(his);
    await catchUp();
  }
  async function round(die, theirs) {
    await strike(die, 4);
    await rollAsked(his, { d100: [theirs], d6: [5] }, saying({ hit: { 'damage own': '1D6' } }));
    await catchUp();
    await answer(hers, run, { choice: 'fight' });
    return [hers, his].map(({ world }) => magicPointsOf(world));
  }
  expect(await round(61, 41)).toEqual([20, 7]);
  expect(await round(60, 40)).toEqual([15, 3]);
  await strike(1, 6);
  expect([magicPointsOf(his.world), his.world.table.spiritBlood]).toEqual([0, 12]);
  expect(told(his, await settle(his))).toBe('Anna’s character won: Bo’s character has no magic points left.');
  await expectKept(at);
});

test('a quest takes in another phone’s hero, and brings them home', async () => {
  const at = await heroes({ will: 10 }, { will: 23 });
  for (const stage of [at.hers, at.his]) await stage.play(comeHome, {});
  await at.hers.play(beginQuest, {}, saying({ form: { name: 'West', company: [at.orlev] } }));
  await at.catchUp();
  await settle(at.his);
  expect(heroOf(at.his).quest).toMatchObject({ name: 'West', company: ['Anna’s character', 'Bo’s character'] });
  await at.hers.play(comeHome, {});
  await at.catchUp();
  await settle(at.his);
  expect([heroOf(at.his).quest, inbox(at.his).requests]).toEqual([undefined, []]);
  await expectKept(at, 23);
});
