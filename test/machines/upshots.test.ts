import { describe, expect, test } from 'vitest';
import { fill } from '#engine/fill.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { augment } from '#machines/rqg/core/augment.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { inspiration } from '#machines/rqg/core/inspiration.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { resistanceRoll } from '#machines/rqg/core/resistance-roll.ts';
import { powGain } from '#machines/rqg/magic/pow-gain.ts';
import { createCharacter } from '#play/create.ts';
import { beyond, passagesOf } from '#play/story.ts';
import { answering } from '#test/scenarios/runner/games/rqg.ts';
import { Stage, shownAt } from '#test/scenarios/runner/stage.ts';
import { MemoryStore, openPhone } from '#test/support/phone.ts';
import { adventurer } from '#test/support/rqg.ts';

const SCORES = { STR: 12, CON: 12, SIZ: 12, DEX: 12, INT: 12, POW: 12, CHA: 12 };
const GIVEN = { ...SCORES, runes: { Air: 60 }, skills: { Scan: 50, Broadsword: 90, Dodge: 40, Orate: 30 } };

/** The last step, as its card shows it. */
function ending(stage, run) {
  const last = passagesOf(stage.phone.library, run.steps).at(-1);
  return { ...last, sentences: beyond(last.upshot, last.sentences) };
}

async function fieldOf(stage, procedure, input, key) {
  const run = await stage.phone.runner.start(stage.owner, procedure, input);
  return fill(run.prompts[0].fields).fields.find((field) => field.key === key);
}

describe('an aid', () => {
  test('can be any skill, at its base chance, and names both', async () => {
    const stage = (await adventurer(GIVEN)).layOut({ d100: [36] });
    const run = await stage.play(augment, { target: 'Dodge' }, answering('roll', { ability: 'Jump' }));
    expect(shownAt(run, 'roll')).toMatchObject([
      { title: 'Jump, to help Dodge', working: { result: 36 }, result: 'Success' },
    ]);
    expect(ending(stage, run).upshot.text).toBe('Dodge +20');
  });

  test('opens on the best skill that is no weapon', async () => {
    expect((await fieldOf(await adventurer(GIVEN), augment, { target: 'Dodge' }, 'ability')).initial).toBe('Scan');
  });

  test('names the Rune that inspires', async () => {
    const run = await (await adventurer(GIVEN)).layOut({ d100: [50] }).play(inspiration, { target: 'Scan' });
    expect(shownAt(run, 'roll')[0].title).toBe('Air, to inspire Scan');
  });
});

describe('an opposed roll', () => {
  test('lists the sheet’s own first, under headings', async () => {
    const { options } = await fieldOf(await adventurer(GIVEN), opposedRoll, {}, 'own ability');
    expect(options.slice(0, 5).map(({ group, id }) => `${group}: ${id}`)).toEqual([
      'Skills: Broadsword',
      'Skills: Dodge',
      'Skills: Orate',
      'Skills: Scan',
      'Runes: Air',
    ]);
  });

  test.each([
    [[30, 45], /^It was a tie$/, 'Dodge: a success each, so neither side gets its way yet.', 'neutral'],
    [[30, 5], /^The opponent won$/, 'Dodge: your success against their special.', 'bad'],
    [[30, 70], /^(?!The opponent).+ won$/, 'Dodge: your success against their failure.', 'good'],
    [[60, 70], /^Both failed/, '', 'neutral'],
  ])('of %j against 40 and 50 ends on its verdict, once', async (d100, text, detail, tone) => {
    const stage = (await adventurer(GIVEN)).layOut({ d100 });
    const run = await stage.play(opposedRoll, { ability: 'Dodge' });
    expect(shownAt(run, 'roll')[0].title).toBe('Dodge');
    expect(ending(stage, run)).toMatchObject({
      upshot: { text: expect.stringMatching(text), detail, tone },
      sentences: [],
    });
  });
});

test('a failed roll against you is good news', async () => {
  const stage = (await adventurer(GIVEN)).layOut({ d100: [51] });
  const run = await stage.play(resistanceRoll, {}, answering('roll', { role: 'passive', other: 12 }));
  expect(ending(stage, run).upshot).toMatchObject({ text: 'You held out', tone: 'good' });
});

test('experience rolls end on all their gains', async () => {
  const stage = (await adventurer(GIVEN)).layOut({ d100: [51, 40, 99], d6: [3, 5] });
  await stage.edit(...['Scan', 'Dodge', 'Air'].map((ability) => ({ type: 'rqg.check-set', ability, checked: true })));
  const asked = [];
  const run = await stage.play(experience, {}, ({ id, title }) => void (id === 'roll' && asked.push(title)));
  expect(asked[1]).toBe('Experience in Dodge (2 of 3)');
  expect(ending(stage, run).upshot).toMatchObject({
    text: '2 abilities improved',
    detail: 'Scan 50% → 53%.\nAir 60% → 65%.\nNo change to Dodge.',
  });
});

test('a POW gain says what else has moved', async () => {
  const stage = (await adventurer({ ...SCORES, POW: 15 })).layOut({ d100: [30], d3: [3] });
  await stage.edit({ type: 'magic.pow-checked' });
  const { text, detail } = ending(stage, await stage.play(powGain, {})).upshot;
  expect([text, ...detail.split('\n')]).toEqual([
    'POW 15 → 17',
    'Full hit points 12 → 13.',
    '+5% to agility, communication, knowledge, magic, manipulation, perception and weapons skills.',
    '−5% to stealth skills.',
  ]);
});

describe('a standard skill that is not on the sheet', () => {
  test('is not asked for, once the sheet has been made step by step', async () => {
    const stage = await adventurer(SCORES);
    const asked = async () => !(await fieldOf(stage, abilityRoll, { ability: 'Listen' }, 'learn Listen')).advanced;
    expect(await asked()).toBe(true);
    await stage.edit({ type: 'rqg.skill-built', ability: 'Scan', category: 'perception', base: 25, experience: 25 });
    expect(await asked()).toBe(false);
  });

  test('says which characteristic its chance lacks', async () => {
    const phone = await openPhone(new MemoryStore());
    const events = Object.entries({ INT: 17, POW: 12 }).map(([name, to]) => ({
      type: 'rqg.characteristic-set',
      name,
      to,
    }));
    const stage = new Stage(phone, await createCharacter(phone.library, { game: 'rqg', name: 'Ana', events }));
    expect((await fieldOf(stage, abilityRoll, { ability: 'Charm' }, 'learn Charm')).hint).toContain('leaves out CHA');
  });
});
