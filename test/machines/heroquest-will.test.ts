import { describe, expect, test } from 'vitest';
import { say } from '#engine/message.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { pointsOf } from '#games/rqg/core/points.ts';
import { magicPointsOf } from '#games/rqg/heroquest/body.ts';
import { masteryOf } from '#games/rqg/heroquest/mastery.ts';
import { argument } from '#machines/rqg/heroquest/argument.ts';
import { change } from '#machines/rqg/heroquest/change.ts';
import { generation } from '#machines/rqg/heroquest/generation.ts';
import { granting } from '#machines/rqg/heroquest/granting.ts';
import { severing } from '#machines/rqg/heroquest/severing.ts';
import { training } from '#machines/rqg/heroquest/training.ts';
import { trait } from '#machines/rqg/heroquest/trait.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { textOf } from '#replay/chronicle-text.ts';
import { hero, heroOf, marksOf, powOf, preview, ratings, rival, saying, told } from '#test/support/heroquest.ts';

const skill = (ability, to) => ({ type: 'rqg.skill-set', ability, category: 'other', to });
const cult = (rank, runePoints) => ({ type: 'rqg.cult-set', cult: { name: 'Orlanth', rank, runePoints } });
const will = (stage, values, roll = 1) => stage.layOut({ d100: [roll] }).play(change, {}, saying({ will: values }));

test('WILL takes its rank, mastered skills and invested POW from the sheet, natural skills aside', async () => {
  const stage = await hero();
  await stage.edit(cult('lord', 11), skill('Low', 89), ...[...'ABCDEFG', 'Swim'].map((name) => skill(name, 90)));
  await stage.layOut({ d6: [3, 3, 4] }).play(generation, {}, saying({ roll: { natural: ['Swim'] } }));
  expect(heroOf(stage).will).toBe(10 + 3 + 6 + 2 + 2);
});

test('a non-player character has no +3 and no minimum', async () => {
  const stage = await hero();
  await stage.layOut({ d6: [1, 1, 1] }).play(generation, {}, saying({ roll: { player: false, rank: 'lord' } }));
  expect(heroOf(stage).will).toBe(9);
});

describe('Rune mastery', () => {
  async function grant(stage, source) {
    const warnings = [];
    await stage.play(granting, {}, (prompt) =>
      prompt.id === 'source' ? { values: source } : void warnings.push(prompt.help),
    );
    return warnings;
  }
  const spell = (name, skill) => ({ source: 'sorcery', spell: name, skill, rune: 'Fire' });

  test('the sorcerer has 17% from spells at 130% and 170%, never more than 30%, and is only warned past 300%', async () => {
    const stage = await hero();
    expect([await grant(stage, spell('Burn', 130)), await grant(stage, spell('Summon', 170))]).toEqual([[], []]);
    const { rating, reason } = masteryOf(heroOf(stage), 'Fire');
    expect([rating, say(reason)]).toEqual([17, 'Summon at 170%']);
    expect(await grant(stage, spell('Burn', 340))).toEqual([expect.stringContaining('only 300%')]);
    expect(ratings(stage, 'Fire')).toEqual([30]);
  });

  test('the highest grant counts, and a racial 5% replaces only the baseline', async () => {
    const stage = await hero();
    await grant(stage, {
      source: 'cult',
      god: 'Zorak Zoran',
      rank: 'lord-priest',
      major: ['Darkness', 'Death'],
      minor: ['Fire'],
    });
    await grant(stage, { source: 'race', race: 'Troll' });
    await grant(stage, { source: 'shaman', spirit: 'Old Bones', major: ['Death', 'Beast'] });
    expect(ratings(stage, 'Darkness', 'Death', 'Fire', 'Light', 'Spirit', 'Beast', 'Chaos')).toEqual([
      60, 40, 30, 5, 50, 30, 10,
    ]);
  });

  test('Movement 60 leaves Stasis 40, after a warning, unless Chaos has twisted it', async () => {
    const found = { source: 'found', rune: 'Movement', bond: 'Tied' };
    const [plain, twisted] = [await hero({ mastery: { Stasis: 60 } }), await hero({ mastery: { Stasis: 60 } })];
    expect(await grant(plain, found)).toEqual([expect.stringContaining('from 60% to 40%')]);
    expect(await grant(twisted, { ...found, bond: 'Allied', twisted: true })).toEqual([]);
    expect([ratings(plain, 'Movement', 'Stasis'), ratings(twisted, 'Movement', 'Stasis')]).toEqual([
      [60, 40],
      [80, 60],
    ]);
  });

  test('severing takes a Rune to 0 for good, and severing a corruption kills', async () => {
    const stage = await hero({ will: 40, mastery: { Death: 50, Chaos: 30 } });
    await stage.layOut({ d100: [10] }).play(severing, { rune: 'Chaos' });
    await grant(stage, { source: 'found', rune: 'Chaos' });
    expect([ratings(stage, 'Chaos'), marksOf(stage)]).toEqual([[0], ['Died in severing Chaos']]);
  });

  test('an Aspect is × 10 unless the gamemaster sets up to × 20', async () => {
    const god = await hero({ will: 50, mastery: { Air: 150 } });
    const chance = async (values) => (await preview(god, change, {}, { magnitude: 'major', ...values })).chance;
    expect([await chance({}), await chance({ 'association Air': '20' })]).toEqual([500, 1000]);
  });
});

describe('willing a change', () => {
  const ORLANTHI = { will: 23, mastery: { Air: 50 } };

  test('the Orlanthi flies until he uses his WILL elsewhere', async () => {
    const stage = await hero(ORLANTHI);
    await will(stage, { purpose: 'Fly' });
    expect(heroOf(stage).concentration).toBe('Fly');
    await will(stage, { purpose: 'Call the wind' }, 100);
    expect(heroOf(stage).concentration).toBeUndefined();
  });

  test('a spell’s effect needs its formula, unless the gamemaster allows it', async () => {
    const stage = await hero(ORLANTHI);
    await stage.edit({ type: 'rqg.spell-set', spell: { name: 'Flight', magic: 'rune' } });
    await will(stage, { spell: 'Flight' });
    await expect(will(stage, { spell: '?' })).rejects.toThrow('formula');

    const run = await stage.phone.runner.start(stage.owner, change, {});
    const answer = { prompt: 'will', values: { spell: '?' }, faces: [1] };
    await expect(stage.phone.runner.answer(run, answer)).rejects.toThrow('formula');
    expect((await stage.phone.runner.answer(run, { ...answer, override: { refusal: true } })).status).toBe('done');
  });

  test.each([
    ['minor', {}, 20, 23],
    ['major', {}, 19, 23],
    ['major', { 'POW major': 10 }, 10, 23],
    ['huge', {}, 18, 22],
    ['huge', { 'POW huge': 20, 'WILL huge': 5 }, 0, 18],
  ])('a permanent %s change with %j leaves POW %i and WILL %i', async (magnitude, costs, pow, left) => {
    const stage = await hero(ORLANTHI);
    await will(stage, { magnitude, is: ['permanent'], ...costs });
    expect([powOf(stage), heroOf(stage).will, heroOf(stage).concentration]).toEqual([pow, left, undefined]);
  });

  test('a permanent change that fails costs no POW, and a cost outside its range is not taken', async () => {
    const stage = await hero(ORLANTHI);
    await will(stage, { magnitude: 'major', is: ['permanent'] }, 100);
    await expect(will(stage, { magnitude: 'major', is: ['permanent'], 'POW major': 11 })).rejects.toThrow('1 to 10');
    expect(powOf(stage)).toBe(20);
  });

  test('POW and Rune magic thrown in add to WILL for the whole task, are paid once, and give no Spirit', async () => {
    const stage = await hero(ORLANTHI);
    await stage.edit(cult('initiate', 3));
    const run = await will(stage, { thrown: 2, 'thrown Orlanth': 3, magicPoints: 5 }, 100);
    await stage.layOut({ d100: [56] }).playOn(run);
    expect([heroOf(stage).spirit, say(heroOf(stage).concentration)]).toEqual([21, 'Minor change through Air']);
    expect([powOf(stage), pointsOf(stage.world, { cult: 'Orlanth' }), magicPointsOf(stage.world)]).toEqual([18, 0, 10]);
  });

  test('the chronicle tells a reroll’s result, and not the miss before it', async () => {
    const stage = await hero(ORLANTHI);
    const run = await will(stage, { thrown: 2, 'thrown Orlanth': 3, magicPoints: 5 }, 100);
    await stage.layOut({ d100: [56] }).playOn(run);
    const text = textOf(await chronicleOf(stage.phone.library, stage.owner));
    expect([text.includes('(56)'), text.includes('(100)')]).toEqual([true, false]);
  });

  test('a reroll that cannot succeed says so, and the offer lapses once play moves on', async () => {
    const stage = await hero(ORLANTHI);
    const run = await will(stage, { magnitude: 'major' }, 47);
    expect(run.prompts[0].roll().notes[0]).toBe('However low you roll, this scores ×2 at best, so it cannot succeed.');
    expect(stage.phone.runner.parked(stage.owner)).toHaveLength(1);
    await will(stage, {});
    expect(stage.phone.runner.parked(stage.owner)).toEqual([]);
  });

  test('a quest within Time, and 0 hit points, fill themselves in', async () => {
    const stage = await hero({ will: 40, mastery: { Air: 80 } });
    const quest = { id: 'q', name: '', goal: '', myth: '', withinTime: true, company: [] };
    await stage.edit(
      { type: 'hero.quest-began', quest, interest: 2, people: 0 },
      { type: 'rqg.maximum-set', pool: 'hit', to: 12 },
      { type: 'rqg.points-changed', pool: 'hit', from: 12, by: -12 },
    );
    expect((await preview(stage, change, {})).chance).toBe((42 * 2 * 6) / 2 - 100);
    expect((await preview(stage, change, {}, { asSpirit: 'object' })).chance).toBe((42 * 2 * 6) / 4 - 100);
  });
});

describe('a Runic trait', () => {
  const DEMON = { will: 41, mastery: { Death: 55, Fertility: 40 } };

  test('cancels triviality, forbids going against it, and halves WILL once it is defied', async () => {
    const stage = await hero(DEMON);
    const run = await stage.layOut({ d100: [14] }).play(trait, { rune: 'Death' });
    expect((await preview(stage, change, { rune: 'Death' }, { is: ['trivial'] })).chance).toBe(82);
    expect((await preview(stage, change, { rune: 'Fertility' })).refused).toContain('Defy');

    await stage.layOut({ d100: [41] }).playOn(run);
    expect(heroOf(stage).spirit).toBe(40);
    expect(await preview(stage, change, { rune: 'Fertility' })).toMatchObject({ chance: 41, refused: undefined });
  });

  test('is made without a roll by Berserker on the sheet, or by any spell that is named', async () => {
    const stage = await hero({ will: 32 });
    const effect = { id: 'e', name: 'Berserker', changes: [], lasts: 'scene', scene: 1, day: 0 };
    await stage.edit({ type: 'rqg.effect-began', effect });
    expect((await preview(stage, change, { rune: 'Death' }, { is: ['trivial'] })).chance).toBe(16);
    expect(told(stage, await stage.phone.runner.start(stage.owner, trait, { rune: 'Harmony', forced: true }))).toBe(
      'The Harmony trait takes hold.',
    );
  });
});

test('an argument with another hero climbs through the stages, and both remember its end', async () => {
  const stage = await hero({ will: 20 });
  await rival(stage, { will: 25 });
  const run = await stage.layOut({ d100: [11, 11, 11, 10] }).play(argument, {});
  expect(told(stage, run).match(/minor|major|extreme|final/g)).toEqual([
    'minor',
    'major',
    'extreme',
    'extreme',
    'extreme',
  ]);
  expect(told(stage, run)).toContain('Rival: The argument with Hero ended as extreme.');
});

describe('training', () => {
  test('Takir takes Law to 25 special from the law book, and the rest once his Truth is 30', async () => {
    const takir = await hero({ will: 20, mastery: { Truth: 25 } });
    const lesson = { id: 'law', source: 'Ancient Law', skill: 'Law', rune: 'Truth', left: 50 };
    await takir.edit(skill('Law', 100), { type: 'hero.lesson-found', lesson });
    const study = (roll) => takir.layOut({ d100: [roll] }).play(training, { skill: 'Law', lesson: 'law' });
    const standing = () => [ratingOf(takir.world.sheet, 'Law'), heroOf(takir).lessons.get('law').left];

    await study(21);
    expect(standing()).toEqual([100, 50]);
    await study(20);
    expect(standing()).toEqual([125, 25]);
    await expect(study(1)).rejects.toThrow('125%');
    await takir.edit({ type: 'hero.mastery-granted', rune: 'Truth', rating: 30, reason: '' });
    await study(1);
    expect(standing()).toEqual([150, 0]);
    await expect(study(1)).rejects.toThrow('no more to teach');
  });

  test('with no source it needs a check, which it spends, and it stops at the cap', async () => {
    const stage = await hero({ will: 20 });
    await stage.edit(skill('Scan', 48));
    const train = () => stage.layOut({ d100: [1], d6: [6] }).play(training, { skill: 'Scan' });
    await expect(train()).rejects.toThrow('needs a check');
    await stage.edit({ type: 'rqg.check-set', ability: 'Scan', checked: true });
    await train();
    expect([ratingOf(stage.world.sheet, 'Scan'), stage.world.sheet.checks.size]).toEqual([50, 0]);
  });
});
