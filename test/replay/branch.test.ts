import { expect, test } from 'vitest';
import { endSession, moveDate } from '#engine/table.ts';
import { dueOn } from '#games/rqg/chaos/due.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { calendar } from '#games/rqg/core/calendar.ts';
import { manifestation } from '#machines/rqg/chaos/manifestation.ts';
import { resistance } from '#machines/rqg/chaos/resistance.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { latestRun } from '#play/undo.ts';
import { branch } from '#replay/branch.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { undoRun } from '#test/support/edit.ts';
import { dexieStore, MemoryStore, openPhone } from '#test/support/phone.ts';
import { turnOn } from '#test/support/rqg.ts';

const waitingOn = ({ world }) => ({ manifestation: [...world.sheet.manifestations.keys()][0] });
const momentOf = ({ phone, owner }) => phone.library.character(owner).entries.length;
const passDays = (stage, days) => stage.editTable(...moveDate(stage.world.table, stage.world.table.day + days));
const branchAt = async ({ phone, owner }, moment) =>
  new Stage(phone, await branch(phone.library, owner, moment, 'Other'));

/** On day 2, a corrupted Air lets a manifestation through. */
async function tainted() {
  let clock = 0;
  const phone = await openPhone(dexieStore(() => (clock += 10)));
  const stage = await setUp(phone, { chaos: 10, runes: { Air: 60 }, CHA: 10 });
  await turnOn(stage, 'taboo-manifests');
  await passDays(stage, 2);
  await stage.layOut({ d100: [55] }).play(abilityRoll, { ability: 'Air' });
  return stage;
}

test('a branch has the sheet, date, house rules and due things of its moment, and the original is untouched', async () => {
  const stage = await tainted();
  const moment = momentOf(stage);
  await passDays(stage, 30);
  await stage.editTable(...endSession(stage.world.table));
  await stage.layOut({ d20: [1] }).play(manifestation, waitingOn(stage));
  const [commits, world] = [await stage.phone.store.readAll(), stage.world];

  const other = await branchAt(stage, moment);
  expect(other.world.sheet.name).toBe('Other');
  expect(other.world.table).toMatchObject({ day: calendar.firstDay + 2, session: 1 });
  expect([...other.world.table.switches]).toEqual(['taboo-manifests']);
  expect(dueOn(other.world.sheet, other.world.table)).toMatchObject([{ kind: 'manifestation', daysLeft: 56 }]);

  await other.layOut({ d100: [5], d4: [3] }).play(resistance, waitingOn(other));
  await passDays(other, 1);
  expect(ratingOf(other.world.sheet, 'Air')).toBe(57);
  const originals = [stage.owner, world.sheet.table];
  expect((await stage.phone.store.readAll()).filter(({ thread }) => originals.includes(thread))).toEqual(commits);
  expect(stage.world).toEqual(world);
});

test('it replays alone, with keys of its own', async () => {
  const stage = await tainted();
  const other = await branchAt(stage, momentOf(stage));
  const threads = [other.owner, other.world.sheet.table];
  const commits = (await stage.phone.store.readAll()).filter(({ thread }) => threads.includes(thread));
  expect((await openPhone(new MemoryStore(commits))).library.worldOf(other.owner)).toEqual(other.world);
  const secrets = (await stage.phone.store.readKeys()).filter(({ kind }) => kind === 'secret');
  expect(new Set(secrets.map(({ value }) => value)).size).toBe(4);
});

test('undoing a copied run leaves the original’s standing', async () => {
  const stage = await tainted();
  const other = await branchAt(stage, momentOf(stage));
  await undoRun(stage.phone.library, other.owner, latestRun(stage.phone.library, other.owner));
  expect([other, stage].map(({ world }) => world.sheet.manifestations.size)).toEqual([0, 1]);
});

test('a branch from the middle of a run resumes it, and can choose otherwise', async () => {
  const stage = await tainted();
  const choosing = (choice) => (prompt) => (prompt.kind === 'choice' ? { choice } : {});
  const moment = momentOf(stage) + 1;
  await stage.layOut({ d100: [60] }).play(resistance, waitingOn(stage), choosing('allow'));

  const other = await branchAt(stage, moment);
  const [parked] = stage.phone.runner.parked(other.owner);
  await other.layOut({ d6: [4], d100: [90] }).playOn(parked, choosing('force'));
  expect([stage, other].map(({ world }) => [ratingOf(world.sheet, 'Air'), world.sheet.manifestations.size])).toEqual([
    [60, 1],
    [56, 0],
  ]);
});

test('a claim that the original held still keeps a branch from settling the same thing twice', async () => {
  const stage = await tainted();
  await stage.layOut({ d20: [1] }).play(manifestation, waitingOn(stage));
  const other = await branchAt(stage, momentOf(stage));
  const thread = stage.phone.library.character(other.owner);
  await other.edit(thread.entries.flatMap(({ events }) => events).find(({ type }) => type === 'chaos.manifested'));
  expect(thread.struck(thread.entries.at(-1))).toBe('rival');
});

test('the copy of a shared table has nobody else at it', async () => {
  const stage = await tainted();
  await stage.editTable({ type: 'table.member-joined', member: 'key', name: 'Player' });
  await stage.edit({ type: 'character.noted', text: 'A full table.' });
  expect((await branchAt(stage, momentOf(stage))).world.table.members.size).toBe(0);
});
