import { describe, expect, test } from 'vitest';
import { magicPointsOf } from '#games/rqg/heroquest/body.ts';
import { PRIZES } from '#games/rqg/heroquest/prizes.ts';
import { comeHome } from '#games/rqg/heroquest/quest-commands.ts';
import { change } from '#machines/rqg/heroquest/change.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { defence } from '#machines/rqg/heroquest/defence.ts';
import { dispute } from '#machines/rqg/heroquest/dispute.ts';
import { pactBreaking } from '#machines/rqg/heroquest/pact-breaking.ts';
import { pactMaking } from '#machines/rqg/heroquest/pact-making.ts';
import { prize } from '#machines/rqg/heroquest/prize.ts';
import { spiritCombat } from '#machines/rqg/heroquest/spirit-combat.ts';
import { shownAt } from '#test/scenarios/runner/stage.ts';
import { hero, heroOf, marksOf, powOf, preview, ratings, rival, saying, told } from '#test/support/heroquest.ts';
import { turnOn } from '#test/support/rqg.ts';

const GRUNNIK = { will: 32, mastery: { Death: 50 } };
const DEMON = { will: 41, mastery: { Death: 55, Fertility: 8 } };
const SLAYING = { rune: 'Death', is: ['permanent'] };
const chancesAt = (run, prompt) => shownAt(run, prompt).map(({ working }) => working.result);
const fight = (stage, d100, will = {}) =>
  stage.layOut({ d100 }).play(contest, {}, saying({ will: { ...SLAYING, ...will } }));

describe('a contest', () => {
  test('the demon rolls its trait first, then defends with Life as a spirit', async () => {
    const grunnik = await hero(GRUNNIK);
    const demon = await rival(grunnik, DEMON, 'Demon');
    await demon.edit({ type: 'rqg.maximum-set', pool: 'hit', to: 0 });
    const run = await fight(grunnik, [17, 96, 85]);
    expect(['will', `trait ${demon.owner}`, `defence ${demon.owner}`].flatMap((id) => chancesAt(run, id))).toEqual([
      32, 14, 21,
    ]);
    expect([run.status, heroOf(demon).spirit, magicPointsOf(demon.world)]).toEqual(['done', 40, 19]);
  });

  test.each([
    ['defies it, and resists at half', 41, 21],
    ['fails to defy it, and does not resist', 42, 0],
  ])('a defender whose trait takes hold %s', async (_, defiance, chance) => {
    const grunnik = await hero(GRUNNIK);
    const demon = await rival(grunnik, DEMON);
    expect(chancesAt(await fight(grunnik, [17, 14, defiance, 85]), `defence ${demon.owner}`)).toEqual([chance]);
  });

  test('shows the chance to win against three typed numbers before anything is spent', async () => {
    const stage = await hero({ will: 50, mastery: { Death: 50 } });
    // Both at 100%: 33.44% of the pairs of rolls tie, and half of the rest win.
    const { notes, gist } = await preview(stage, contest, {}, { 'will 1': 25, 'mastery 1': 40 });
    expect([gist, notes[0]]).toEqual(['33.3% to win', 'You roll against 100%, and Foe 1 against 100%.']);
    const ranged = await preview(stage, contest, {}, { 'will 1': 25, 'mastery 1': 40, ranged: true, 'pow 1': 20 });
    expect(ranged.gist).toContain('16.6%');
    expect(heroOf(stage).spirit).toBe(50);
  });

  test('a reroll, or a second attack in the scene, meets a defence at × 4', async () => {
    const stage = await hero(GRUNNIK);
    const foe = await rival(stage, { will: 20, mastery: { Fertility: 20 } });
    const lost = await fight(stage, [100, 1]);
    const run = await stage.layOut({ d100: [1, 1] }).playOn(lost);
    expect(chancesAt(run, `defence ${foe.owner}`)).toEqual([40, 80]);
    expect(chancesAt(await fight(stage, [1, 100]), `defence ${foe.owner}`)).toEqual([80]);
  });

  test('a typed foe spends Spirit too, and defends at half once it breaks', async () => {
    const stage = await hero(GRUNNIK);
    const first = await fight(stage, [100, 1], { 'will 1': 20, 'mastery 1': 40, 'spirit 1': 1 });
    expect(chancesAt(await stage.layOut({ d100: [1, 1] }).playOn(first), 'defence 1')).toEqual([80, 80]);
  });

  test('everyone in an area must be overcome', async () => {
    const stage = await hero(GRUNNIK);
    await rival(stage, { will: 20 }, 'First');
    await rival(stage, { will: 20 }, 'Second');
    expect(told(stage, await fight(stage, [4, 100, 1], { scope: 'domain' }))).toContain('Second held out');
    expect((await fight(stage, [4, 100, 100], { scope: 'domain' })).status).toBe('done');
  });

  test('a ranged spell must win POW against POW as well, and may then lay a curse', async () => {
    const stage = await hero(GRUNNIK);
    const foe = await rival(stage, { will: 10, magicPoints: 22 });
    const spell = { ranged: true, curse: 'Rot' };
    expect(chancesAt(await fight(stage, [1, 100, 41], spell), `pow ${foe.owner}`)).toEqual([40]);
    expect(marksOf(foe)).toEqual([]);
    await fight(stage, [1, 100, 40], spell);
    expect(marksOf(foe)).toEqual(['Rot']);
  });

  test('with the house rule on, the better of two misses changes nothing', async () => {
    const stage = await hero(GRUNNIK);
    expect(told(stage, await fight(stage, [33, 100]))).toContain('prevails');
    await turnOn(stage, 'will-must-succeed');
    expect(told(stage, await fight(stage, [33, 100]))).toContain('The attack comes to nothing.');
  });

  test('a character defends alone against a typed result, and better the second time', async () => {
    const stage = await hero({ will: 20, mastery: { Fertility: 20 } });
    const defend = () =>
      stage.layOut({ d100: [21] }).play(defence, {}, saying({ attack: { attack: '½', resisting: 'Death' } }));
    const [first, second] = [await defend(), await defend()];
    expect([first, second].map((run) => shownAt(run, `defence ${stage.owner}`)[0].result)).toEqual([
      'Falls short',
      'Holds out',
    ]);
    expect(heroOf(stage).spirit).toBe(18);
  });
});

describe('spirit combat', () => {
  const sides = { pow: 51, 'attacks foe': 2, 'chance own': 90, 'damage own': '4D6' };

  test('the demon drains 2 and 1, loses 16 to Crush, and Grunnik drinks what he lost', async () => {
    const stage = await hero(GRUNNIK);
    stage.layOut({ d100: [50, 50, 50], d3: [2, 1], d6: [4, 4, 4, 4] });
    const run = await stage.play(spiritCombat, {}, saying({ sides, round: 'part', blood: 'drink' }));
    expect(told(stage, run)).toContain('from 51 to 35');
    expect([magicPointsOf(stage.world), stage.world.table.spiritBlood, heroOf(stage).spirit]).toEqual([20, 16, 32]);
  });

  test('the blood that nobody drank stays behind when the quest comes home', async () => {
    const stage = await hero(GRUNNIK);
    await stage.editTable({ type: 'hero.blood-changed', from: 0, by: 5 });
    await stage.play(comeHome, {}, () => ({ values: {} }));
    expect(stage.world.table.spiritBlood).toBe(0);
  });

  test('a magic shield lets only a special through, and a plain weapon strikes no blow', async () => {
    const stage = await hero(GRUNNIK);
    stage.layOut({ d100: [21, 20], d3: [3] });
    const plan = { ...sides, 'chance foe': 100, 'damage own': '0' };
    await stage.play(spiritCombat, {}, saying({ sides: plan, hit: { parried: true }, round: 'part', blood: 'leave' }));
    expect([magicPointsOf(stage.world), stage.leftOver()]).toEqual([17, []]);
  });

  test('typed damage stops at 0 magic points, which ends the fight', async () => {
    const stage = await hero(GRUNNIK);
    const foe = await rival(stage, { will: 10, magicPoints: 5 });
    await stage.play(spiritCombat, {}, ({ id }) =>
      id === 'sides' ? { values: { spirit: 'own' } } : { prompt: 'typed', values: { damage: 9 } },
    );
    expect([magicPointsOf(foe.world), stage.world.table.spiritBlood]).toEqual([0, 5]);
  });
});

describe('prizes', () => {
  const ALL = ['Chaos', 'Darkness', 'Harmony', 'Mastery', 'Death', 'Stasis', 'Magic', 'Undeath'];

  /** Every Rune is Major, so a chance is WILL 40 times the magnitude, and halved if permanent. */
  async function take(id, plan = {}, d100 = [1, 100, 1]) {
    const victor = await hero({
      will: 40,
      magicPoints: 12,
      mastery: Object.fromEntries(ALL.map((rune) => [rune, 40])),
    });
    const victim = await rival(victor, { will: 60, mastery: { Fire: 50, Chaos: 35 } });
    await victim.edit({ type: 'hero.noted', note: { id: 'c', kind: 'curse', text: 'Fangs' } });
    const run = await victor
      .layOut({ d100 })
      .play(prize, {}, saying({ prize: { prize: id, thing: 'Sting', rune: 'Fire', ...plan } }));
    return { victor, victim, run };
  }

  test('there are eleven', () => expect(PRIZES).toHaveLength(11));

  test.each([
    ['destroy', 'Chaos', [10], 'Destroyed Rival', ['Fangs', 'Destroyed utterly']],
    ['corrupt', 'Chaos', [20], 'Corrupted Rival', ['Fangs', 'Corrupted, and turning to Chaos']],
    ['absorb', 'Chaos', [40, 10], 'Tore the power of Fire from Rival', ['Fangs', 'Maimed in defeat']],
    ['piece', 'Chaos', [40, 80], 'Sting, taken from Rival', ['Fangs', 'Lost to Hero: Sting']],
    ['steal', 'Chaos', [80], 'Sting, taken from Rival', ['Fangs', 'Lost to Hero: Sting']],
    ['recruit', 'Harmony', [80], 'Recruited Rival', ['Fangs', 'Recruited by Hero']],
    ['enslave', 'Chaos', [80], 'Enslaved Rival', ['Fangs', 'Enslaved by Hero']],
    ['imprison', 'Stasis', [40], 'Imprisoned Rival', ['Fangs', 'Imprisoned by Hero']],
    ['heal', 'Harmony', [40], 'Healed Rival', []],
  ])('%s is willed through %s at %j, and marks both sheets', async (id, rune, chances, won, lost) => {
    const { victor, victim, run } = await take(id);
    expect(shownAt(run, 'will')[0].working.factors[2].label).toContain(rune);
    expect([chancesAt(run, 'will'), marksOf(victor), marksOf(victim)]).toEqual([chances, [won], lost]);
  });

  test('destruction is huge and permanent, so it costs POW and WILL', async () => {
    const { victor } = await take('destroy');
    expect([powOf(victor), heroOf(victor).will]).toEqual([18, 39]);
  });

  test('corruption and healing move Chaos mastery, and absorbing moves a Rune’s', async () => {
    expect(ratings((await take('corrupt')).victim, 'Chaos')).toEqual([45]);
    expect(ratings((await take('heal', { amount: 99 })).victim, 'Chaos')).toEqual([10]);
    const { victor, victim } = await take('absorb', { amount: 15 });
    expect([ratings(victor, 'Fire'), ratings(victim, 'Fire')]).toEqual([[25], [35]]);
  });

  test('stolen magic points stop at the thief’s maximum, and stolen POW is for good', async () => {
    const magic = await take('steal-magic', { amount: 30, resists: false });
    expect([magicPointsOf(magic.victor.world), magicPointsOf(magic.victim.world)]).toEqual([20, 11]);
    const pow = await take('steal-pow', { amount: 3 });
    expect([powOf(pow.victor), powOf(pow.victim)]).toEqual([23, 17]);
  });

  test('a victim who holds out loses nothing', async () => {
    const { victor, victim } = await take('imprison', {}, [100, 1]);
    expect([marksOf(victor), marksOf(victim)]).toEqual([[], ['Fangs']]);
  });
});

describe('pacts', () => {
  const make = (stage, terms, seal = 'seal') =>
    stage.play(pactMaking, {}, saying({ terms: { name: 'Hag', ...terms }, seal }));
  const pactOf = (stage) => ({ pact: [...heroOf(stage).pacts.keys()][0] });

  test('a Word Pact is free to make and to break', async () => {
    const stage = await hero({ will: 20 });
    await make(stage, { kind: 'word', runes: ['Moon'], 'rating Moon': 25 });
    await stage.play(pactBreaking, pactOf(stage));
    expect([powOf(stage), heroOf(stage).pacts.size, marksOf(stage), ratings(stage, 'Moon')]).toEqual([20, 0, [], [25]]);
  });

  test.each([
    ['suffer', 'Boils, from Hag'],
    ['lay', 'Cursed Hag: Boils'],
  ])('a Power Pact costs POW, and the wronged party curses before it breaks (%s)', async (choice, mark) => {
    const stage = await hero({ will: 20 });
    await make(stage, { kind: 'power' });
    await stage.play(pactBreaking, pactOf(stage), () => ({ choice, values: { curse: 'Boils' } }));
    expect([powOf(stage), heroOf(stage).pacts.size, marksOf(stage)]).toEqual([19, 0, [mark]]);
  });

  test('a god is jealous of Power Pacts with strangers, and of Word Pacts with Chaos', async () => {
    const stage = await hero({ will: 20 });
    await stage.edit({ type: 'rqg.cult-set', cult: { name: 'Orlanth', rank: 'initiate', runePoints: 1 } });
    await expect(make(stage, { kind: 'power' })).rejects.toThrow('Orlanth would be jealous');
    await expect(make(stage, { kind: 'word', chaotic: true })).rejects.toThrow('jealous');
    await make(stage, { kind: 'word' });
    await make(stage, { kind: 'power', associated: true });
    expect(heroOf(stage).pacts.size).toBe(2);
  });

  async function soulmates(extent) {
    const stage = await hero({ will: 40, mastery: { Death: 50 } });
    const partner = await rival(stage, { will: 30, mastery: { Fire: 45 } });
    await partner.edit({ type: 'rqg.spell-set', spell: { name: 'Sun Spear', magic: 'rune' } });
    await make(stage, { kind: 'soul', extent });
    return { stage, partner };
  }

  test('a Soul Pact shares masteries, formulas and WILL, both ways', async () => {
    const { stage, partner } = await soulmates('whole');
    const values = { allies: [pactOf(stage).pact], magnitude: 'major', spell: 'Sun Spear' };
    const run = await stage.layOut({ d100: [70] }).play(change, { rune: 'Fire' }, saying({ will: values }));
    expect([chancesAt(run, 'will'), heroOf(stage).concentration, ratings(partner, 'Death')]).toEqual([
      [70],
      'Sun Spear',
      [50],
    ]);
  });

  test('a dispute is WILL against WILL', async () => {
    const { stage, partner } = await soulmates('limited');
    const run = await stage.layOut({ d100: [40, 31] }).play(dispute, pactOf(stage));
    expect([chancesAt(run, 'will'), chancesAt(run, `defence ${partner.owner}`), run.status]).toEqual([
      [40],
      [30],
      'done',
    ]);
  });

  test.each([
    ['limited', 20],
    ['greater', 10],
    ['whole', 3],
  ])('a %s Soul Pact is broken by overcoming the partner, then a change at %i', async (extent, chance) => {
    const { stage, partner } = await soulmates(extent);
    await stage.layOut({ d100: [40, 30] }).play(pactBreaking, pactOf(stage));
    expect(heroOf(stage).pacts.size).toBe(1);
    const run = await stage
      .layOut({ d100: [40, 31, 1] })
      .play(pactBreaking, pactOf(stage), saying({ will: { waived: true } }));
    expect(chancesAt(run, 'will')).toEqual([40, chance]);
    expect([heroOf(partner).pacts.size, ratings(stage, 'Fire')]).toEqual([0, [10]]);
  });
});
