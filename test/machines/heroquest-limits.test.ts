import { describe, expect, test } from 'vitest';
import { fill } from '#engine/fill.ts';
import { say } from '#engine/message.ts';
import { pointsOf } from '#games/rqg/core/points.ts';
import { drinkable } from '#games/rqg/heroquest/blood.ts';
import { endQuest, ledgerOf } from '#games/rqg/heroquest/quest.ts';
import { change } from '#machines/rqg/heroquest/change.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { courage } from '#machines/rqg/heroquest/courage.ts';
import { defence } from '#machines/rqg/heroquest/defence.ts';
import { spiritCombat } from '#machines/rqg/heroquest/spirit-combat.ts';
import { training } from '#machines/rqg/heroquest/training.ts';
import { shownAt } from '#test/scenarios/runner/stage.ts';
import { hero, heroOf, powOf, preview, rival, saying, told } from '#test/support/heroquest.ts';
import { turnOn } from '#test/support/rqg.ts';

// What a hero cannot do or have: Time, costs, maxima, and the order of traits.

const ORLANTHI = { will: 23, mastery: { Air: 50 } };
const will = (stage, values, face = 1) => stage.layOut({ d100: [face] }).play(change, {}, saying({ will: values }));
const comeHome = (stage) => stage.edit(...endQuest(stage.world.sheet));
const chancesAt = (run, prompt) => shownAt(run, prompt).map(({ working }) => working.result);

describe('with no quest', () => {
  test('a hero is within Time, and the card says why and offers a quest', async () => {
    const stage = await hero(ORLANTHI);
    await comeHome(stage);
    const { chance, notes, remedy } = await preview(stage, change, {});
    expect([chance, notes[0]]).toEqual([0, expect.stringContaining('no quest')]);
    await stage.play(remedy.procedure, remedy.input, saying({ form: { name: 'The Westfaring' } }));
    expect(await preview(stage, change, {})).toMatchObject({ chance: 46, remedy: undefined });
  });

  test('training is within Time too, and courage is not', async () => {
    const stage = await hero(ORLANTHI);
    await comeHome(stage);
    await stage.edit({ type: 'rqg.check-set', ability: 'Scan', checked: true });
    expect([
      (await preview(stage, training, { skill: 'Scan' })).chance,
      (await preview(stage, courage, {})).chance,
    ]).toEqual([0, 115]);
  });
});

test('training waits for an atonement', async () => {
  const stage = await hero(ORLANTHI);
  const approach = { worship: 'Worship', preparation: 0, bonus: 0 };
  await stage.edit(
    { type: 'rqg.check-set', ability: 'Scan', checked: true },
    { type: 'chaos.atonement-began', atonement: 1, weeks: 4, day: 0, approach },
  );
  await expect(stage.play(training, { skill: 'Scan' })).rejects.toThrow('until the atonement is over');
});

describe('a permanent change', () => {
  const MAJOR = { magnitude: 'major', is: ['permanent'] };

  test('keeps its words on the sheet and in the quest’s winnings', async () => {
    const stage = await hero(ORLANTHI);
    await will(stage, { ...MAJOR, purpose: 'The wind never leaves this hill' });
    expect(ledgerOf(stage.world.sheet).won.map(say)).toContain('Willed for good: The wind never leaves this hill');
  });

  test('cannot take more POW than there is, thrown and paid together', async () => {
    const stage = await hero(ORLANTHI);
    await stage.edit({ type: 'rqg.characteristic-set', name: 'POW', to: 15 });
    await expect(will(stage, { ...MAJOR, 'POW major': 10, thrown: 8 })).rejects.toThrow(
      '18 POW in all, and you have 15',
    );
  });

  test.each([
    [10, 9],
    [20, 12],
  ])('that takes 8 of 20 POW leaves %i magic points at %i, and says so', async (magicPoints, left) => {
    const stage = await hero({ ...ORLANTHI, magicPoints });
    const run = await will(stage, { ...MAJOR, 'POW major': 8 });
    expect([pointsOf(stage.world, 'magic'), told(stage, run)]).toEqual([
      left,
      expect.stringContaining(`${left} of 12`),
    ]);
  });

  test('that is incredible costs what the gamemaster types', async () => {
    const stage = await hero({ will: 200, mastery: { Air: 50 } });
    const incredible = { ...MAJOR, magnitude: 'incredible' };
    await expect(will(stage, incredible)).rejects.toThrow('POW it costs');
    await will(stage, { ...incredible, 'POW incredible': 12, 'WILL incredible': 3 });
    expect([powOf(stage), heroOf(stage).will]).toEqual([8, 197]);
  });
});

test('Spirit never stands above its full value', async () => {
  const stage = await hero({ will: 29 });
  await stage.edit({ type: 'hero.spirit-set', from: 29, to: 290 });
  expect(heroOf(stage).spirit).toBe(29);
  await stage.edit({ type: 'hero.will-set', from: 29, to: 12 });
  expect(heroOf(stage).spirit).toBe(12);
});

describe('a trait', () => {
  const hold = (rune, hold) => ({ type: 'hero.trait-set', rune, scene: 1, hold });

  test('that takes hold leaves another’s defiance standing', async () => {
    const stage = await hero({ will: 20, mastery: { Fertility: 40, Disorder: 40 } });
    await stage.edit(hold('Death', 'defied'), hold('Harmony', 'compelled'));
    expect(await preview(stage, change, { rune: 'Fertility' })).toMatchObject({ chance: 20, refused: undefined });
    expect((await preview(stage, change, { rune: 'Disorder' })).refused).toContain('Harmony has hold of you');
  });

  test('is rolled by the text’s demon when it is typed in, under its own name', async () => {
    const grunnik = await hero({ will: 32, mastery: { Death: 50 } });
    const demon = { 'name 1': 'The demon', 'will 1': 41, 'mastery 1': 8, 'trait 1': 55, 'bodiless 1': true };
    const run = await grunnik
      .layOut({ d100: [17, 96, 85] })
      .play(contest, {}, saying({ will: { rune: 'Death', is: ['permanent'], ...demon } }));
    expect(['will', 'trait 1', 'defence 1'].flatMap((id) => chancesAt(run, id))).toEqual([32, 14, 21]);
    expect(shownAt(run, 'trait 1')[0].title).toBe('The demon: Death trait');
  });

  test('is rolled before a defence against an attack made elsewhere', async () => {
    const demon = await hero({ will: 41, mastery: { Death: 55, Fertility: 8 } });
    const run = await demon
      .layOut({ d100: [14, 41, 85] })
      .play(defence, {}, saying({ attack: { resisting: 'Death' } }));
    expect(['trait', 'defy', 'defence'].flatMap((kind) => chancesAt(run, `${kind} ${demon.owner}`))).toEqual([
      14, 41, 21,
    ]);
  });
});

test('a contest’s reroll says that it cannot succeed only when it cannot win', async () => {
  const notesOfReroll = async (stage) => {
    const lost = await stage.layOut({ d100: [100, 1] }).play(contest, {});
    return lost.prompts[0].roll(fill().values).notes[0];
  };
  expect(await notesOfReroll(await hero({ will: 10, mastery: { Air: 50 } }))).toBe(
    'However low you roll, this scores ×3 at best, so it wins only if every defence is worse.',
  );
  const strict = await hero({ will: 10, mastery: { Air: 50 } });
  await turnOn(strict, 'will-must-succeed');
  expect(await notesOfReroll(strict)).toBe('However low you roll, this scores ×3 at best, so it cannot succeed.');
});

describe('spirit combat', () => {
  async function fight(stage, damage, round = 'part') {
    const answers = { sides: { values: { 'damage own': '4' } }, round: { choice: round }, blood: { choice: 'leave' } };
    const typed = () => ({ prompt: 'typed', values: { damage: damage.shift() } });
    return stage.play(spiritCombat, {}, ({ id }) => answers[id] ?? typed());
  }

  test('says who won, and offers the blood to the winner', async () => {
    const stage = await hero({ will: 10 });
    const run = await fight(stage, [3, 10]);
    expect([told(stage, run), shownAt(run, 'blood').length]).toEqual([
      expect.stringContaining('Hero won: The foe has no magic'),
      1,
    ]);
  });

  test('offers the loser none', async () => {
    const stage = await hero({ will: 10 });
    const run = await fight(stage, [20]);
    expect([told(stage, run), shownAt(run, 'blood'), drinkable(stage.world)]).toEqual([
      expect.stringContaining('The foe won'),
      [],
      0,
    ]);
  });

  test('says so when one side starts with no magic points', async () => {
    const stage = await hero({ will: 10 });
    const spent = await rival(stage, { will: 10, magicPoints: 0 });
    expect(told(stage, await fight(stage, []))).toContain('Hero won: Rival has no magic points left.');
    await expect(fight(spent, [])).rejects.toThrow('lost before it begins');
  });
});
