import { describe, expect, test } from 'vitest';
import { fill } from '#engine/fill.ts';
import { forecast } from '#engine/forecast.ts';
import { moveDate } from '#engine/table.ts';
import { cutShort, setScore } from '#games/tombpunk/changes.ts';
import { healFully, nudgeResource } from '#games/tombpunk/commands.ts';
import { standingOn } from '#games/tombpunk/due.ts';
import { marksOf, naturalWeapons, wholeHands } from '#games/tombpunk/marks.ts';
import { takeAction } from '#games/tombpunk/narrator-commands.ts';
import { acid } from '#machines/tombpunk/acid.ts';
import { casting } from '#machines/tombpunk/casting.ts';
import { goberries } from '#machines/tombpunk/goberries.ts';
import { talons } from '#machines/tombpunk/talons.ts';
import { testing } from '#machines/tombpunk/testing.ts';
import { createCharacter } from '#play/create.ts';
import { passagesOf } from '#play/story.ts';
import { enter, passTurns, setUp } from '#test/scenarios/runner/games/tombpunk.ts';
import { eventsOf, Refused, Stage, shownAt } from '#test/scenarios/runner/stage.ts';
import { move } from '#test/support/edit.ts';
import { MemoryStore, openPhone } from '#test/support/phone.ts';

const START = { Will: 3, Courage: 0, Might: 6, Deftness: 6, Lifeblood: 10 };

async function party() {
  const caster = await setUp(await openPhone(new MemoryStore()), { courage: 0 });
  const friend = await setUp(caster.phone, { courage: 0 }, 'Friend', caster.world.sheet.table);
  await enter(caster, { tainted: true, darkness: 1 });
  return { caster, friend };
}

/** A cast that goes awry into a row. `say` answers prompts by id. */
async function strike(caster: Stage, row: number, { d6 = [], d12 = [], ...dice } = {}, say = {}) {
  caster.layOut({ d6: [1, ...d6], d12: [Math.floor(row / 2), Math.ceil(row / 2), ...d12], ...dice });
  const answers = { target: { choice: 'stranger', values: { name: 'Ghoul' } }, confirm: { choice: 'yes' }, ...say };
  const run = await caster.play(casting, {}, ({ id }) => answers[id]);
  expect(caster.leftOver()).toEqual([]);
  const spells = eventsOf(run).filter(({ type }) => type === 'tombpunk.spell-cast');
  expect(spells.map(({ works }) => works)).toEqual([[4, 7, 9, 11, 12, 14, 20, 22, 24].includes(row)]);
  return passagesOf(caster.phone.library, run.steps).flatMap(({ sentences }) => sentences);
}

const at = ({ owner }: Stage) => ({ target: { choice: owner } });
const scores = ({ world }: Stage) => world.sheet.scores;
const marks = ({ world }: Stage) => marksOf(world.sheet, world.table).map(({ kind }) => kind);
const weapons = ({ world }: Stage) => naturalWeapons(world.sheet, world.table).map(({ detail }) => detail);
const running = ({ world }: Stage) =>
  standingOn(world.sheet, world.table).map(({ effect, isDue }) => ({ ...effect, isDue }));
const first = (stage: Stage) => ({ id: running(stage)[0].id });
const passDays = (stage: Stage, days: number) =>
  stage.editTable(...moveDate(stage.world.table, stage.world.table.day + days));

/** Each burn after the first is an offer, since it stays due on the sheet. */
async function burn(stage: Stage, d3: number[]) {
  let run = await stage.layOut({ d3 }).play(acid, first(stage));
  while (run.status === 'waiting') run = await stage.playOn(run);
  return run;
}

const upshotsOf = ({ phone }: Stage, { steps }) =>
  passagesOf(phone.library, steps).flatMap(({ upshot }) => upshot?.text ?? []);

async function oddsOf(stage: Stage, procedure, input, values = {}) {
  const [prompt] = (await stage.phone.runner.start(stage.owner, procedure, input)).prompts;
  const roll = prompt.roll(fill(prompt.fields, values).values);
  return Object.fromEntries(
    forecast(roll, roll.working.result).shares.map(({ outcome, probability }) => [outcome.id, probability]),
  );
}

describe('tests and checks', () => {
  test('an attribute is a D12 at or under, and an edge keeps one of two', async () => {
    const { caster } = await party();
    const pass = async (edge) => (await oddsOf(caster, testing, { score: 'Might' }, { edge })).pass;
    expect([await pass(''), await pass('advantage'), await pass('disadvantage')]).toEqual([1 / 2, 3 / 4, 1 / 4]);
  });

  test('resources and casting use a D6, or a D12 by the house rule', async () => {
    const { caster } = await party();
    expect(await oddsOf(caster, casting, {})).toEqual({ awry: 1 / 6, works: 2 / 6, fails: 3 / 6 });
    await caster.editTable({ type: 'table.switch-set', id: 'resources-on-d12', on: true });
    expect(await oddsOf(caster, casting, {})).toEqual({ awry: 1 / 12, works: 2 / 12, fails: 9 / 12 });
    expect((await oddsOf(caster, testing, { score: 'Will' })).pass).toBe(3 / 12);
  });

  test('a score is asked for once, when it is first rolled', async () => {
    const { caster } = await party();
    await caster.layOut({ d12: [1] }).play(testing, { score: 'Grit' }, () => ({ values: { Grit: 9 } }));
    expect((await oddsOf(caster, testing, { score: 'Grit' })).pass).toBe(9 / 12);
  });
});

describe('row', () => {
  test.each([
    [7, 'feathers'],
    [9, 'raw-hunger'],
    [11, 'gaunt'],
    [14, 'visions'],
    [22, 'guilt'],
  ])('%i marks the caster: %s', async (row, kind) => {
    const { caster, friend } = await party();
    await strike(caster, row);
    expect([marks(caster), marks(friend), scores(caster)]).toEqual([[kind], [], START]);
  });

  test('2 gives the target horns to fight with', async () => {
    const { caster, friend } = await party();
    await strike(caster, 2, {}, at(friend));
    await strike(caster, 2);
    expect([marks(friend), weapons(friend), marks(caster)]).toEqual([['horns'], ['Brutal 1'], []]);
  });

  test('3 costs the next turn, and then daylight gives disadvantage on tests', async () => {
    const { caster } = await party();
    await strike(caster, 3);
    await passTurns(caster, 1);
    expect([marks(caster), running(caster)]).toMatchObject([[], [{ kind: 'lost-turn', isDue: true }]]);
    await expect(caster.play(casting, {})).rejects.toThrow(Refused);
    await passTurns(caster, 1);
    expect([marks(caster), running(caster)]).toEqual([['flame-eyes'], []]);
    const pass = async (edge = '') => (await oddsOf(caster, testing, { score: 'Might' }, { edge })).pass;
    expect(await pass()).toBe(1 / 2);
    await enter(caster, { daylight: true });
    expect([await pass(), await pass('advantage')]).toEqual([1 / 4, 1 / 2]);
  });

  test('4 takes 1 Will or 3D3 Lifeblood', async () => {
    const { caster } = await party();
    await strike(caster, 4, {}, { toll: { choice: 'will' } });
    await strike(caster, 4, { d3: [1, 2, 2] }, { toll: { choice: 'lifeblood' } });
    expect(scores(caster)).toEqual({ ...START, Will: 2, Lifeblood: 5 });
  });

  test('5 gives anyone advantage against the target', async () => {
    const { caster, friend } = await party();
    await strike(caster, 5);
    expect(running(caster)).toMatchObject([{ kind: 'flames', who: 'Ghoul' }]);
    expect((await oddsOf(friend, testing, { score: 'Might' }, { witchfire: true })).pass).toBe(3 / 4);
  });

  test('6 grows talons after 1D4 days, which need a kill each day from then', async () => {
    const { caster } = await party();
    await strike(caster, 6, { d6: [3], d4: [2] });
    await passDays(caster, 1);
    expect([weapons(caster), running(caster)]).toMatchObject([[], [{ hand: 'left', isDue: false }]]);
    await passDays(caster, 1);
    expect([weapons(caster), running(caster)]).toMatchObject([['Brutal 2, Armor-Piercing 1'], [{ isDue: true }]]);
    await caster.play(talons, first(caster), () => ({ choice: 'fed' }));
    await expect(caster.play(talons, first(caster))).rejects.toThrow(Refused);
    await passDays(caster, 3);
    const days = ['fed', 'starved'];
    await caster.play(talons, first(caster), () => ({ choice: days.shift() }));
    expect([weapons(caster), marks(caster), running(caster)]).toEqual([[], ['one-handed'], []]);
  });

  test('8 brings 1D3 goberries for 3D3 days, who then steal 1D3 Coin', async () => {
    const { caster } = await party();
    await strike(caster, 8, { d3: [2, 1, 1, 3] });
    await passDays(caster, 4);
    expect(running(caster)).toMatchObject([{ count: 2, isDue: false }]);
    await passDays(caster, 1);
    await caster.layOut({ d3: [3] }).play(goberries, first(caster), () => ({ values: { Coin: 4 } }));
    expect([scores(caster).Coin, running(caster)]).toEqual([1, []]);
  });

  test.each(['north', 'east', 'south', 'west'].map((way, index) => [way, index + 1]))(
    '10 flings the target %s on a %i, unharmed',
    async (way, face) => {
      const { caster, friend } = await party();
      expect(await strike(caster, 10, { d100: [37], d4: [face] }, at(friend))).toContain(
        `Friend: Flung 37 yards ${way}, and unharmed.`,
      );
      expect(scores(friend)).toEqual(START);
    },
  );

  test('12 moves Might and Deftness to a random ally', async () => {
    const { caster, friend } = await party();
    const allies = { allies: { values: { strangers: 1 } } };
    await strike(caster, 12, { d2: [1] }, allies);
    expect(await strike(caster, 12, { d2: [2] }, allies)).toContainEqual(
      expect.stringMatching(/^Unnamed ally 1 gains 1 Might/),
    );
    expect([scores(caster), scores(friend)]).toEqual([
      { ...START, Might: 4, Deftness: 4 },
      { ...START, Might: 7, Deftness: 7 },
    ]);
  });

  test('13 burns a character for each turn that passes, to the death', async () => {
    const { caster, friend } = await party();
    await strike(caster, 13, {}, at(friend));
    await expect(friend.play(acid, first(friend))).rejects.toThrow(Refused);
    await passTurns(caster, 3);
    await burn(friend, [3, 3, 3]);
    expect([scores(friend).Lifeblood, friend.world.sheet.dead]).toEqual([1, false]);
    await passTurns(caster, 2);
    await friend.layOut({ d3: [2] }).play(acid, first(friend));
    expect([scores(friend).Lifeblood, friend.world.sheet.dead, running(friend)]).toEqual([0, true, []]);
  });

  test('13 on a nameless target is due with the caster, whom it neither hurts nor hinders', async () => {
    const { caster } = await party();
    await strike(caster, 13);
    await passDays(caster, 1);
    await caster.layOut({ d3: [2] }).play(acid, first(caster));
    expect([scores(caster), running(caster)]).toMatchObject([START, [{ who: 'Ghoul', dealt: 2, isDue: false }]]);
  });

  test('15 gives three actions, in which no spell can be cast', async () => {
    const { caster } = await party();
    await strike(caster, 15);
    for (let left = 3; left > 0; left--) {
      await expect(caster.play(casting, {})).rejects.toThrow(Refused);
      await caster.play(takeAction, { id: running(caster)[0].id });
    }
    expect(running(caster)).toEqual([]);
  });

  test('16 heals the target by 2D3, up to full, and lets them act this turn', async () => {
    const { caster, friend } = await party();
    await friend.edit({ type: 'tombpunk.score-set', score: 'Full Lifeblood', to: 16 });
    await strike(caster, 16, { d3: [1, 3] }, at(friend));
    expect([scores(friend).Lifeblood, running(friend)]).toMatchObject([14, [{ kind: 'free-action' }]]);
    await strike(caster, 16, { d3: [3, 3] }, at(friend));
    await passTurns(caster, 1);
    expect([scores(friend).Lifeblood, running(friend)]).toEqual([16, []]);
  });

  test('17 kills the target and leaves 2D3 cursed treasure', async () => {
    const { caster, friend } = await party();
    await strike(friend, 13, {}, at(friend));
    await strike(caster, 17, { d3: [2, 3] }, at(friend));
    expect(running(friend)).toEqual([]);
    expect([friend.world.sheet.dead, running(caster)]).toMatchObject([
      true,
      [{ kind: 'treasure', worth: 5, isDue: true }],
    ]);
  });

  test('18 attacks the caster with advantage, for 2D4 if it hits', async () => {
    const { caster } = await party();
    await strike(caster, 18, {}, { 'swing-told': { choice: 'miss' } });
    await strike(
      caster,
      18,
      { d12: [11, 6], d4: [3, 4] },
      { 'swing-told': { prompt: 'swing', values: { attack: 6 } } },
    );
    expect(scores(caster).Lifeblood).toBe(3);
  });

  test.each([
    [19, 'wrong'],
    [20, 'coming'],
  ])('%i leaves an omen for the Narrator', async (row, of) => {
    const { caster } = await party();
    await strike(caster, row);
    await passDays(caster, 9);
    expect(running(caster)).toMatchObject([{ kind: 'omen', of, isDue: true }]);
  });

  test('21 gives the target a limb, 1D4 damage and a lost turn', async () => {
    const { caster, friend } = await party();
    await strike(caster, 21, { d4: [3] }, at(friend));
    expect([marks(friend), scores(friend).Lifeblood, running(friend)]).toMatchObject([
      ['extra-limb'],
      7,
      [{ kind: 'lost-turn' }],
    ]);
    await strike(caster, 21, { d4: [1] });
    expect((await caster.phone.runner.start(caster.owner, casting, {})).refusal).toBeUndefined();
  });

  test('23 holds Lifeblood at 1 against anything, and spells need no die', async () => {
    const { caster, friend } = await party();
    await strike(caster, 23);
    await strike(friend, 17, { d3: [1, 1] }, at(caster));
    await caster.edit({ type: 'tombpunk.score-changed', score: 'Lifeblood', by: -5, from: 10 });
    expect([scores(caster).Lifeblood, caster.world.sheet.dead]).toEqual([1, false]);
    expect(eventsOf(await caster.play(casting, {}))).toEqual([{ type: 'tombpunk.spell-cast', works: true }]);
  });

  test('24 gives 2 Will', async () => {
    const { caster } = await party();
    await strike(caster, 24);
    expect(scores(caster)).toEqual({ ...START, Will: 5 });
  });
});

test('at another table a lost turn is over, and the goberries have as many days left', async () => {
  const { caster } = await party();
  await strike(caster, 8, { d3: [1, 1, 1, 1] });
  await strike(caster, 3);
  const host = await setUp(caster.phone, {});
  await passDays(host, 10);
  await move(caster.phone.library, caster.owner, host.world.sheet.table);
  expect([marks(caster), running(caster)]).toMatchObject([['flame-eyes'], [{ kind: 'goberries', day: 14 }]]);
});

describe('a score that is not written yet', () => {
  async function blankAt(caster: Stage) {
    const { library } = caster.phone;
    const events = [
      { type: 'tombpunk.score-set', score: 'Will', to: 3 },
      { type: 'tombpunk.score-set', score: 'Courage', to: 0 },
    ];
    return new Stage(
      caster.phone,
      await createCharacter(library, { game: 'tombpunk', name: 'Blank', table: caster.world.sheet.table, events }),
    );
  }

  test.each(['the caster', 'another'])('is asked for when row 21 falls on %s', async (who) => {
    const { caster } = await party();
    const blank = await blankAt(caster);
    await strike(
      who === 'another' ? caster : blank,
      21,
      { d4: [3] },
      { ...at(blank), scores: { values: { Lifeblood: 9 } } },
    );
    expect(scores(blank).Lifeblood).toBe(6);
  });

  test('keeps what befalls it unasked, until it is written', async () => {
    const { caster } = await party();
    const blank = await blankAt(caster);
    await strike(caster, 12, {}, { allies: { values: { allies: [blank.owner] } } });
    await blank.edit(...setScore(blank.world.sheet, 'Might', 6));
    await blank.edit(...setScore(blank.world.sheet, 'Might', 7));
    expect([scores(blank).Might, blank.world.sheet.pending.Deftness]).toEqual([7, 1]);
  });
});

describe('a hand', () => {
  const loseLeft = (caster: Stage) => strike(caster, 6, { d6: [1], d4: [1] });

  test('stays lost when the Narrator ends its talons', async () => {
    const { caster } = await party();
    await loseLeft(caster);
    await caster.edit(...cutShort(running(caster)[0], 'Ended.'));
    expect([marks(caster), wholeHands(caster.world.sheet)]).toEqual([['one-handed'], ['right']]);
  });

  test('grows no talons once it is a stump or has them: the other does, and then neither', async () => {
    const { caster } = await party();
    await caster.edit({
      type: 'tombpunk.marked',
      mark: { id: 'it', kind: 'one-handed', note: 'The left is a stump.' },
    });
    await loseLeft(caster);
    await strike(caster, 6);
    expect(running(caster).map(({ hand }) => hand)).toEqual(['right']);
  });
});

test('acid burns that are owed stay owed overnight, and the new scene adds its own', async () => {
  const { caster, friend } = await party();
  await strike(caster, 13, {}, at(friend));
  await passTurns(caster, 2);
  await passDays(caster, 1);
  await burn(friend, [1, 2, 3]);
  expect([scores(friend).Lifeblood, friend.leftOver(), running(friend)[0].isDue]).toEqual([4, [], false]);
});

test('lowering full Lifeblood brings what is left down with it', async () => {
  const { caster } = await party();
  await caster.edit(...setScore(caster.world.sheet, 'Full Lifeblood', 7));
  expect(scores(caster).Lifeblood).toBe(7);
});

test.each([
  ['advantage', [11, 3], [0], 'Pass'],
  ['disadvantage', [11, 3], [1], 'Fail'],
  ['advantage', [4, 4], [1], 'Pass'],
  ['', [4], undefined, 'Pass'],
])('a test with "%s" on %j drops %j', async (edge, d12, dropped, result) => {
  const { caster } = await party();
  const run = await caster.layOut({ d12 }).play(testing, { score: 'Might' }, () => ({ values: { edge } }));
  const [shown] = shownAt(run, 'test');
  expect([shown.dropped, shown.result]).toEqual([dropped, result]);
});

test.each([
  [{ d6: [1], d12: [1, 2] }, ['Candle eyes']],
  [{ d6: [1, 5], d12: [3, 3], d4: [1] }, ['Iron talons', 'Iron talons: right hand']],
  [{ d6: [1], d12: [6, 7] }, ['Acid blood', 'Acid blood: Ghoul']],
  [{ d6: [1], d12: [2, 2], d3: [3, 3, 3] }, ['The toll', 'The toll: no Lifeblood left']],
])('a mishap on %j comes to %j', async (dice, upshots) => {
  const { caster } = await party();
  await caster.edit(...setScore(caster.world.sheet, 'Lifeblood', 9));
  const choices = { target: 'stranger', confirm: 'yes', toll: 'lifeblood' };
  const run = await caster
    .layOut(dice)
    .play(casting, {}, ({ id }) => ({ choice: choices[id], values: { name: 'Ghoul' } }));
  expect(upshotsOf(caster, run)).toEqual(upshots);
});

test('a mishap’s target is told which it was', async () => {
  const { caster, friend } = await party();
  expect(await strike(caster, 2, {}, at(friend))).toContain('Friend — A spell gone awry: Horns.');
});

test('burns that are left unrolled stay due, and the card says whose they are', async () => {
  const { caster } = await party();
  await strike(caster, 13);
  await passTurns(caster, 3);
  const run = await caster.layOut({ d3: [2] }).play(acid, first(caster));
  expect([upshotsOf(caster, run), run.prompts[0].title]).toEqual([['Ghoul loses 2 Lifeblood'], 'Ghoul burns, 2 of 3']);
  await caster.phone.runner.answer(run, { prompt: 'burn', choice: 'pass' });
  expect(running(caster)).toMatchObject([{ burns: 1, dealt: 2, isDue: true }]);
});

test('one tap heals all, or moves a resource by one, but not below 0', async () => {
  const { caster } = await party();
  await caster.edit(...setScore(caster.world.sheet, 'Full Lifeblood', 17));
  await caster.play(healFully, {});
  await caster.play(nudgeResource, { score: 'Will', by: 1 });
  await caster.play(nudgeResource, { score: 'Courage', by: -1 });
  expect(scores(caster)).toMatchObject({ Lifeblood: 17, Will: 4, Courage: 0 });
});
