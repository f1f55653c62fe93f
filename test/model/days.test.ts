import { expect, test } from 'vitest';
import { PlayError } from '#engine/errors.ts';
import { leapAhead, nextScene } from '#games/common/table-commands.ts';
import { changeMoney } from '#games/rqg/possessions/commands.ts';
import { redo, redoable } from '#play/redo.ts';
import { conflictsOf, resolveConflict } from '#play/resolution.ts';
import { latestRun } from '#play/undo.ts';
import { undoRun } from '#test/support/edit.ts';
import { saying } from '#test/support/fighters.ts';
import { DAY, harm, hit, left, spend, WEEK } from '#test/support/mages.ts';
import { oneOf } from '#test/support/some-answer.ts';
import { storyOf, threeApart } from '#test/support/three-apart.ts';
import { SEEDS, seedIds } from './seeds.ts';

// The other evenings give every phone every sheet. Here a player holds only their own, as at a shared table, and what is
// expected follows from the date alone: a night restores magic points, and each week heals 2 in every place.

const [HIT_POINTS, GENERAL_DAMAGE, WOUND, HEALING_RATE, MAGIC_POINTS] = [200, 100, 9, 2, 16];
const LOCATIONS = ['Left leg', 'Right leg', 'Left arm', 'Right arm'];

const FORWARD = {
  day: (stage) => stage.play(leapAhead, DAY),
  week: (stage) => stage.play(leapAhead, WEEK),
  scene: (stage) => stage.play(nextScene, {}),
  shop: (stage) => stage.play(changeMoney, {}, saying({ form: { amount: 1 } })),
};
const BACK = {
  undo: ({ phone: { library }, world: { tableId } }) => latestRun(library, tableId) && undoRun(library, tableId),
  redo: ({ phone: { library }, world: { tableId } }) => redoable(library, tableId).length > 0 && redo(library, tableId),
};

test.each(Array.from({ length: SEEDS / 2 }, (_, seed) => seed))('seed %i agrees with the date', async (seed) => {
  const table = await threeApart(async (stage) => {
    await stage.edit({ type: 'rqg.maximum-set', pool: 'hit', to: HIT_POINTS });
    await spend(stage, 'hit', GENERAL_DAMAGE);
    await spend(stage, 'magic', 1);
  });
  const { gamemaster, players } = table;
  const random = seedIds(seed);
  const first = players[0].world.table.day;
  const dayOf = ({ world }) => world.table.day - first;
  const hurts = players.map(({ owner }) => ({ owner, day: 0 }));

  // The rules do not say what becomes of a wound on a day that is then undone, so an evening has one or the other.
  const goesBack = seed % 2 === 0;
  async function hurt(stage) {
    const { owner } = players.includes(stage) ? stage : oneOf(players, random);
    const location = LOCATIONS[hurts.filter((each) => each.owner === owner).length - 1];
    if (!location) return;
    hurts.push({ owner, day: dayOf(stage), location });
    await hit(stage.phone.stage(owner), location, WOUND);
    await spend(stage.phone.stage(owner), 'magic', 1);
  }
  const turns = [
    FORWARD.week,
    ...Object.values(FORWARD),
    ...(goesBack ? [BACK.undo, BACK.undo, BACK.redo] : [hurt, hurt]),
  ];

  for (let round = 0; round < 4; round++) {
    for (let turn = random() % 5; turn >= 0; turn--) {
      const stage = oneOf([gamemaster, ...players], random);
      await Promise.resolve(oneOf(turns, random)(stage)).catch((error) => expect(error).toBeInstanceOf(PlayError));
      await stage.phone.followedThrough();
      for (let sent = random() % 8; sent > 0; sent--) await table.send(oneOf(table.routes, random));
    }
    await table.sync();
    const { library } = gamemaster.phone;
    const open = () => library.threads.flatMap(({ id }) => conflictsOf(library, id));
    for (let [conflict] = open(); conflict; [conflict] = open()) {
      const mayDrop = goesBack && conflict.keys.has('date');
      await resolveConflict(library, conflict, mayDrop ? oneOf([[], ...conflict.sides], random) : []);
      await table.sync();
    }

    for (const stage of players) {
      const own = hurts.filter(({ owner }) => owner === stage.owner);
      const healedSince = (day) => HEALING_RATE * (Math.floor(dayOf(stage) / 7) - Math.floor(day / 7));
      const wounds = own.slice(1).map(({ day }) => Math.max(0, WOUND - healedSince(day)));
      expect(
        {
          wounds: own.slice(1).map(({ location }) => harm(stage, location)),
          hitPoints: left(stage),
          magicPoints: left(stage, 'magic'),
        },
        storyOf(library, [stage.world.tableId, stage.owner]),
      ).toEqual({
        wounds,
        hitPoints: wounds.reduce((total, each) => total - each, HIT_POINTS - GENERAL_DAMAGE + healedSince(0)),
        magicPoints: MAGIC_POINTS - own.filter(({ day }) => day === dayOf(stage)).length,
      });
    }
  }
});
