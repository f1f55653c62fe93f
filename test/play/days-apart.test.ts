import { describe, expect, test } from 'vitest';
import { leapAhead } from '#games/common/table-commands.ts';
import { changeMoney } from '#games/rqg/possessions/commands.ts';
import { restSixHours } from '#games/rqg/seasons/rest.ts';
import { MemoryStore } from '#log/memory-store.ts';
import { followThrough } from '#play/follow-through.ts';
import { newsIn } from '#play/news.ts';
import { conflictsOf, isConcerned, resolveConflict } from '#play/resolution.ts';
import { sentencesOf } from '#play/story.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { episodesOf, whenOf } from '#replay/episodes.ts';
import { titleOf } from '#replay/titles.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { addPack, duesOf, playDue, standing } from '#test/scenarios/runner/packs.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { move, undoRun } from '#test/support/edit.ts';
import { saying } from '#test/support/fighters.ts';
import { DAY, harm, hit, left, MAGE, spend, WEEK } from '#test/support/mages.ts';
import { copyOf, openPhone } from '#test/support/phone.ts';
import { threeApart } from '#test/support/three-apart.ts';

const HUNGER = `
pack: Hunger
tracks:
  Hunger: { of: character }
triggers:
  - { when: end of day, do: [{ change: Hunger, by: 1D3 }] }`;

const followed = ({ phone: { library, runner } }: Stage) =>
  followThrough(library, runner, (error) => expect.unreachable(String(error)));

test('a night restores the points that come to be missing when an earlier rest is undone', async () => {
  const stage = await setUp(await openPhone(new MemoryStore()), MAGE);
  const idle = followed(stage);
  await spend(stage, 'magic', 2);
  const { ticket } = await stage.play(restSixHours, {});
  await stage.play(leapAhead, DAY);
  await spend(stage, 'hit', 1);
  await undoRun(stage.phone.library, ticket.owner, ticket.id);
  await idle();
  expect(left(stage, 'magic')).toBe(16);
});

test('points spent today stay spent, though a phone that was a day behind played last', async () => {
  const ahead = await setUp(await openPhone(new MemoryStore()), MAGE);
  const behind = new Stage(await copyOf(ahead.phone), ahead.owner);
  const idle = followed(ahead);
  await ahead.play(leapAhead, DAY);
  await spend(ahead, 'magic', 4);
  for (let times = 0; times < 4; times++) await behind.play(changeMoney, {}, saying({ form: { amount: 1 } }));
  await ahead.phone.library.merge(behind.phone.store.commits);
  await idle();
  expect(left(ahead, 'magic')).toBe(12);
});

describe('at a shared table, a leg with 9 damage heals 2 for each week on the date', () => {
  async function wounded() {
    const table = await threeApart((stage) => hit(stage, 'Left leg', 9));
    const [hers, his] = table.players;
    return { ...table, hers, his, legs: () => table.players.map((stage) => harm(stage, 'Left leg')) };
  }
  const undoTime = ({ phone, world }: Stage, run?: string) => undoRun(phone.library, world.tableId, run);

  test('though a sheet’s half of the week arrives before the table’s', async () => {
    const { gamemaster, hers, his, tell, sync, legs } = await wounded();
    for (const stage of [hers, his]) await stage.play(leapAhead, WEEK);
    await tell(hers, gamemaster);
    await tell(his, gamemaster, his.owner);
    await sync();
    expect(legs()).toEqual([7, 7]);
  });

  test('though two weeks were heard of at once, and the second is undone', async () => {
    const { hers, sync, legs } = await wounded();
    for (const _week of [1, 2]) await hers.play(leapAhead, WEEK);
    await sync();
    await undoTime(hers);
    await sync();
    expect(legs()).toEqual([7, 7]);
  });

  test('though a player undid their own week, and another then moved one', async () => {
    const { hers, his, sync, legs } = await wounded();
    await hers.play(leapAhead, WEEK);
    await undoTime(hers);
    await his.play(leapAhead, WEEK);
    await sync();
    expect(legs()).toEqual([7, 7]);
  });

  test('though the gamemaster settles two dates on the earlier', async () => {
    const { gamemaster, hers, his, sync, legs } = await wounded();
    await hers.play(leapAhead, DAY);
    await his.play(leapAhead, WEEK);
    await sync();
    const { library } = gamemaster.phone;
    expect(newsIn(library, library.tableOf(hers.owner).entries.at(-1))[0].sentences).toEqual([
      'Two phones moved the date. Until that is settled, it is Freezeday, Harmony Week, Sea Season 1625.',
    ]);
    const [conflict] = conflictsOf(library, hers.world.tableId);
    await resolveConflict(
      library,
      conflict,
      conflict.sides.find(([{ events }]) => events[0].to - events[0].from === 7),
    );
    await sync();
    expect(legs()).toEqual([9, 9]);
    const [settled] = newsIn(his.phone.library, his.phone.library.tableOf(his.owner).entries.at(-1));
    expect(settled.sentences.at(-1)).toMatch(/^The move to Freezeday, Harmony .* It is now Waterday, Disorder/);
    const onSheet = episodesOf(library.thread(his.owner)).findLast(([{ commit }]) => commit.drops);
    expect([whenOf(library, onSheet).day, sentencesOf(library, onSheet[0]).at(-2)]).toEqual([
      his.world.table.day,
      settled.sentences.at(-1),
    ]);
  });

  test('and it is told once, with the date and who moved it, however many phones worked it out', async () => {
    const { gamemaster, hers, his, tell, sync } = await wounded();
    await spend(his, 'hit', 3);
    await sync();
    await hers.play(leapAhead, WEEK);
    for (const stage of [gamemaster, his]) await tell(hers, stage);
    await sync();
    const { library } = his.phone;
    const episodes = episodesOf(library.thread(his.owner)).filter(({ 0: { commit } }) => commit.when.scene > 1);
    expect(episodes.map((episode) => titleOf(library, episode))).toEqual(['Time passes']);
    expect(newsIn(library, episodes[0][0])).toEqual([
      {
        from: 'Anna',
        sentences: [
          'It is now Freezeday, Harmony Week, Sea Season 1625.',
          'A wound of 9 in the left leg healed to 7.',
          'Gained 2 hit points, from 3 to 5.',
        ],
      },
    ]);
  });

  test('and a wound that was heard of late counts the odd days as one taken in time would', async () => {
    const { gamemaster, hers, sync } = await wounded();
    for (let day = 0; day < 6; day++) await gamemaster.play(leapAhead, DAY);
    await sync();
    await gamemaster.play(leapAhead, DAY);
    await hit(hers, 'Chest', 3);
    await sync();
    expect([harm(hers, 'Left leg'), harm(hers, 'Chest')]).toEqual([7, 1]);
    const { blocks } = await chronicleOf(hers.phone.library, hers.owner);
    const dates = blocks.flatMap(({ kind, text }) => (kind === 'date' ? text.split(', Sea')[0] : []));
    expect(dates).toEqual(['Freezeday, Disorder Week', 'Godsday, Disorder Week', 'Freezeday, Harmony Week']);
  });
});

test('what a day’s end leaves due stays played, though another phone’s count of that day comes to stand', async () => {
  const { gamemaster, players, tell, sync } = await threeApart(() => undefined);
  const [hers] = players;
  await addPack(gamemaster, HUNGER);
  await sync();
  await gamemaster.play(leapAhead, DAY);
  await tell(gamemaster, hers);
  await playDue(hers.layOut({ d3: [2] }));
  await sync();
  expect([duesOf(hers.world), standing(hers.world, 'Hunger')]).toEqual([[], 2]);
});

test('a character who moves to a table with a later date has lived through none of the days between', async () => {
  const stage = await setUp(await openPhone(new MemoryStore()), MAGE);
  const other = await setUp(stage.phone, MAGE, 'Other');
  const idle = followed(stage);
  await addPack(other, HUNGER);
  await other.play(leapAhead, WEEK);
  await spend(stage, 'magic', 2);
  await undoRun(stage.phone.library, stage.world.tableId, (await stage.play(leapAhead, DAY)).ticket.id);
  await move(stage.phone.library, stage.owner, other.world.tableId);
  await idle();
  await followed(stage)();
  expect([left(stage, 'magic'), duesOf(stage.world)]).toEqual([14, []]);
  await stage.play(leapAhead, DAY);
  await idle();
  expect([left(stage, 'magic'), duesOf(stage.world).length]).toEqual([16, 1]);
});

test('two dates are put to whoever moved them, and not to a player who moved none', async () => {
  const { gamemaster, players, sync } = await threeApart(() => undefined);
  await gamemaster.play(leapAhead, DAY);
  await players[0].play(leapAhead, WEEK);
  await sync();
  const isAsked = ({ phone: { library }, world }) => isConcerned(library, conflictsOf(library, world.tableId)[0]);
  expect([gamemaster, ...players].map(isAsked)).toEqual([true, true, false]);
});
