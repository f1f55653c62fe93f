import { expect, test } from 'vitest';
import { gaining } from '#machines/rqg/chaos/gaining.ts';
import { resistance } from '#machines/rqg/chaos/resistance.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { game } from '#machines/rqg/game.ts';
import { luckOf, verdictOn } from '#replay/luck.ts';
import { byScale, bySession, lineOf, pointsOf, ticksFor } from '#replay/plot.ts';
import { addedTo, chartsOf, compare, trace } from '#replay/trace.ts';
import { sample } from '#samples/rqg.ts';
import { undoRun } from '#test/support/edit.ts';
import { openPhone, pastOf } from '#test/support/phone.ts';
import { adventurer } from '#test/support/rqg.ts';

/** Chaos 10 corrupts Air 60. Forcing it back costs Air 6, which leaves Earth 55 the highest. */
async function afterForcing() {
  const stage = await adventurer({
    chaos: 10,
    runes: { Air: 60, Earth: 55, Moon: 20 },
    CHA: 10,
    manifestations: ['d20'],
  });
  const before = stage.world;
  await stage
    .layOut({ d100: [60, 90], d6: [6] })
    .play(resistance, { manifestation: 'given 0' }, ({ kind }) => (kind === 'choice' ? { choice: 'force' } : {}));
  return { stage, before, library: stage.phone.library };
}

const named = ({ world }, name) => game.figures.on(world.sheet).filter((figure) => figure.name === name);

test('why lists the events that made a number, up to a moment, and none that was undone', async () => {
  const { stage, library } = await afterForcing();
  const gain = await stage.play(gaining, {}, () => ({ choice: 'magic', values: { points: 5 } }));
  await undoRun(library, stage.owner, gain.ticket.id);

  const past = await pastOf(library, stage.owner);
  const [air, chaos] = await trace(past, [...named(stage, 'Air'), ...named(stage, 'Chaos')]);
  expect(air.map(({ event, from, to }) => [event.type, from, to])).toEqual([
    ['rqg.rating-set', undefined, 60],
    ['rqg.rating-changed', 60, 54],
  ]);
  expect(chaos.at(-1).to).toBe(10);
  expect((await trace(past, named(stage, 'Air'), air[1].moment - 1))[0]).toHaveLength(1);
});

test('two moments differ in what changed between them and nothing else', async () => {
  const { stage, before } = await afterForcing();
  expect(compare(game.figures, before, stage.world).map(({ figure, from, to }) => [figure.name, from, to])).toEqual([
    ['Corrupted', 'Air', 'Earth'],
    ['Manifestations waiting', 1, 0],
    ['Air', 60, 54],
  ]);
});

test('the Chaos chart has every Rune that was ever corrupted', async () => {
  const { stage, library } = await afterForcing();
  const [chart] = await chartsOf(await pastOf(library, stage.owner), game.figures);
  expect(chart.figures.map(({ name }) => name)).toEqual(['Chaos', 'Air', 'Earth']);
});

test('luck counts real and app dice apart, against the odds shown, and leaves out what was not left to them', async () => {
  const stage = await adventurer({ runes: { Air: 60, Earth: 25 } });
  const { runner, library } = stage.phone;
  const roll = async (ability, answer) =>
    runner.answer(await runner.start(stage.owner, abilityRoll, { ability }), { prompt: 'roll', ...answer });
  await roll('Air', { faces: [60] });
  await roll('Earth', { faces: [26] });
  await roll('Earth', { faces: [50], override: { chance: 50 } });
  await roll('Earth', { faces: [90], override: { outcome: 'success' } });
  await undoRun(library, stage.owner, (await roll('Air', { faces: [1] })).ticket.id);
  await roll('Earth', {});

  const { real, app } = luckOf((await pastOf(library, stage.owner)).lines);
  expect(real).toMatchObject({ rolls: 3, won: 2, expected: expect.closeTo(0.6 + 0.25 + 0.5) });
  expect(app).toMatchObject({ rolls: 1, expected: 0.25 });
  expect(verdictOn(real)).toBe('Too few to judge.');
});

test.each([
  [54, 'Much as the odds said.'],
  [42, 'A little unlucky, as fair dice often are.'],
  [61, 'Remarkably lucky.'],
])('%i heads in 100 tosses: %s', (won, verdict) => {
  expect(verdictOn({ won, expected: 50, variance: 25 })).toBe(verdict);
});

test('a line begins where its number stood before it first changed', async () => {
  const stage = await adventurer();
  await stage.edit({ type: 'pack.track-changed', name: 'Grace', from: 0, by: 1, min: 0, max: 6 });
  const [grace] = await trace(await pastOf(stage.phone.library, stage.owner), named(stage, 'Grace'));
  expect(pointsOf(grace).map(({ value }) => value)).toEqual([0, 1]);
});

test('lines share a chart only if none would look flat, and each has a colour of its own', () => {
  const sizes = (...tops) =>
    byScale(tops.map((value) => ({ name: '', points: [{ moment: 1, value }] }))).map(({ length }) => length);
  expect([sizes(3, 12_000, 14), sizes(1, 2, 3, 4, 5, 6, 7)]).toEqual([
    [2, 1],
    [6, 1],
  ]);
  expect(ticksFor([-2, 12_000])).toEqual([0, 5000, 10_000, 15_000]);
});

test('a list that has only grown is told by what it gained', () => {
  expect(addedTo({ from: 'Field surgeon', to: 'Field surgeon and Unpick' })).toBe('Unpick');
  expect(addedTo({ from: 'Air and Death', to: 'Air, Moon and Truth' })).toBeUndefined();
});

test('a chart has round ticks, a line that breaks where its number was off the sheet, and a value for each session', () => {
  expect(ticksFor([12, 93])).toEqual([0, 20, 40, 60, 80, 100]);
  expect(ticksFor([-2.5, 1.2])).toEqual([-3, -2, -1, 0, 1, 2]);
  const points = [[1, 5], [3, 7], [4], [6, 2]].map(([moment, value]) => ({ moment, value }));
  expect(lineOf({ points }, 9, Number, Number)).toBe('M1 5H3V7H4M6 2H9');
  expect(bySession({ points }, [{ to: 3 }, { to: 5 }, { to: 8 }])).toEqual([7, undefined, 2]);
});

test('the rolls that a sample was written with are nobody’s luck', async () => {
  const { library } = await openPhone();
  const id = await sample(library);
  expect(library.character(id).entries.some(({ commit }) => commit.step?.shown?.odds)).toBe(true);
  expect(luckOf((await pastOf(library, id)).lines)).toMatchObject({ real: { rolls: 0 }, app: { rolls: 0 } });
});
