import { describe, expect, test } from 'vitest';
import { fill } from '#engine/fill.ts';
import { say } from '#engine/message.ts';
import { abilityFigure } from '#games/rqg/core/figures.ts';
import { ledgerOf } from '#games/rqg/heroquest/quest.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { granting } from '#machines/rqg/heroquest/granting.ts';
import { pactMaking } from '#machines/rqg/heroquest/pact-making.ts';
import { prize } from '#machines/rqg/heroquest/prize.ts';
import { spiritCombat } from '#machines/rqg/heroquest/spirit-combat.ts';
import { passagesOf } from '#play/story.ts';
import { hero, heroOf, preview, ratings, rival, saying, told } from '#test/support/heroquest.ts';

async function companions() {
  const ana = await hero({ will: 20 });
  return { ana, bo: await rival(ana, { will: 20, mastery: { Death: 40 } }, 'Bo', 'party') };
}

async function opening(stage, procedure, typed = {}) {
  const [prompt] = (await stage.phone.runner.start(stage.owner, procedure, {})).prompts;
  return fill(prompt.fields, typed);
}

describe('a companion', () => {
  test.each([contest, spiritCombat, prize])('is not the target of $id unless picked', async (procedure) => {
    const { ana, bo } = await companions();
    expect(Object.values((await opening(ana, procedure)).values.all).flat()).not.toContain(bo.owner);
  });

  test('lends no WILL to a contest against themselves', async () => {
    const { ana, bo } = await companions();
    await ana.play(pactMaking, {}, saying({ terms: { kind: 'soul' } }));
    const lends = async (typed) => (await opening(ana, contest, typed)).fields.some(({ key }) => key === 'allies');
    expect([await lends({}), await lends({ foes: [bo.owner] })]).toEqual([true, false]);
  });
});

test('a Soul Pact says what it raises, and the figure that Why? follows moves with it', async () => {
  const { ana, bo } = await companions();
  await ana.edit({ type: 'rqg.skill-set', ability: 'Orate', category: 'communication', to: 42, against: {} });
  await bo.edit({ type: 'rqg.skill-set', ability: 'Orate', category: 'communication', to: 44, against: {} });
  const [own, theirs] = [ana, bo].map(({ world }) => abilityFigure('Orate').read(world.sheet));
  const run = await ana.play(pactMaking, {}, saying({ terms: { kind: 'soul' } }));
  expect(told(ana, run)).toContain(`it raises Death mastery from 10% to 40% and Orate from ${own}% to ${theirs}%.`);
  expect([theirs - own, abilityFigure('Orate').read(ana.world.sheet)]).toEqual([2, theirs]);
});

test('a race that is entered in mid-quest is not counted as won', async () => {
  const stage = await hero({ will: 20 });
  await stage.play(granting, {}, saying({ source: { source: 'origins', race: 'Human' } }));
  expect([ratings(stage, 'Man'), heroOf(stage).hasOrigins]).toEqual([[60], true]);
  expect(
    Object.values(ledgerOf(stage.world.sheet))
      .flat()
      .map((each) => say(each)),
  ).toEqual([]);
});

test('a tied contest says so, with both scores', async () => {
  const stage = await hero({ will: 20, mastery: { Air: 50 } });
  const foe = { 'will 1': 10, 'mastery 1': 50 };
  const { chance } = await preview(stage, contest, {}, foe);
  // The foe defends at twice the hero's chance for each point of WILL, so both have the same. Its trait takes no hold.
  const run = await stage.layOut({ d100: [chance + 1, 99, chance + 1] }).play(contest, {}, saying({ will: foe }));
  expect(passagesOf(stage.phone.library, run.steps).findLast(({ upshot }) => upshot).upshot).toMatchObject({
    text: 'A tie, so you lose',
    detail: '×2 against ×2. The lower score wins',
  });
});
