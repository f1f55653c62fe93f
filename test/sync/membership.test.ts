import { describe, expect, test } from 'vitest';
import { readBackup } from '#backup/read.ts';
import { keysToRestore } from '#backup/restore.ts';
import { forgetCharacter, threadsFor } from '#backup/scope.ts';
import { backUp } from '#backup/write.ts';
import { momentOf } from '#engine/table.ts';
import { setAside } from '#play/undo.ts';
import { packGreeting, unpack } from '#sync/parcel.ts';
import { relaysOf } from '#sync/roster/channels.ts';
import { keptApart } from '#sync/roster/hindrance.ts';
import { hashOf } from '#sync/roster/member.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { newId } from '#test/server/support/wire.ts';
import { Device, gather, openRelay, quiet, RELAY, swap } from '#test/support/device.ts';
import { move } from '#test/support/edit.ts';
import { namesOn, readableBy, rename, renameTable } from './support.ts';

const DAY = 24 * 3600 * 1000;
const SENT = { state: 'sent' };
const waiting = (why: string) => ({ state: 'waiting', why: expect.stringContaining(why) });
const peopleAt = ({ sharing }, table) => [...sharing.rosterOf(table).members.values()];

/** A table, and someone who has knocked at it through the relay. */
async function knocking(use = async (_company, _invitation) => {}) {
  const company = await gather();
  const { relay, devices, gamemaster, table } = company;
  const [cy, invitation] = [await Device.open(), await gamemaster.invite(table)];
  await use(company, invitation);
  await cy.sharing.accept(invitation, 'Cy');
  cy.connect(relay);
  const catchUp = () => quiet([...devices, cy]);
  await catchUp();
  return { ...company, cy, catchUp };
}

describe('an invitation', () => {
  test('gives nothing until the gamemaster lets its holder in', async () => {
    const { gamemaster, cy, table, catchUp } = await knocking();
    expect([await cy.store.readAll(), cy.link.progressOf(table)]).toEqual([[], waiting('not let you in yet')]);
    expect(gamemaster.sharing.knocksAt(table)).toMatchObject([{ name: 'Cy' }]);
    await gamemaster.sharing.admit(table, cy.me);
    await catchUp();
    expect([[...cy.library.tableOf(table).state.members.values()], cy.link.progressOf(table)]).toEqual([
      ['Gamemaster', 'Anna', 'Bo', 'Cy'],
      SENT,
    ]);
  });

  test.each([
    [
      'withdrawn',
      async ({ gamemaster, table }, { secret }) => gamemaster.sharing.withdraw(table, await hashOf(secret)),
    ],
    [
      'used',
      async ({ gamemaster, table }, invitation) => {
        const first = await Device.open();
        await first.sharing.accept(invitation, 'First');
        await swap(first, gamemaster, table);
      },
    ],
  ])('that was %s admits nobody, and its holder is told', async (_, close) => {
    const { gamemaster, cy, table, catchUp } = await knocking(close);
    await gamemaster.sharing.admit(table, cy.me);
    await catchUp();
    expect(peopleAt(gamemaster, table)).not.toContain('Cy');
    expect([await cy.store.readAll(), cy.link.progressOf(table)]).toEqual([[], waiting('Ask for a new one')]);
  });

  test('that has expired admits nobody, whatever its holder’s clock says', async () => {
    let now = 0;
    const [gamemaster, cy] = [await Device.open({ clock: () => now }), await Device.open({ clock: () => 0 })];
    const { table } = await gamemaster.host();
    const invitation = await gamemaster.invite(table);
    await cy.sharing.accept(invitation, 'Cy');
    await unpack(gamemaster.replicator, await packGreeting(cy.replicator, table));
    now = 8 * DAY;
    await gamemaster.sharing.admit(table, cy.me);
    expect(peopleAt(gamemaster, table)).toEqual(['Gamemaster']);
    await expect((await Device.open()).sharing.accept(invitation, 'Di')).rejects.toThrow('expired');
  });

  test('made before someone was removed still seats its holder at the living table', async () => {
    const { gamemaster, bo, cy, table, catchUp } = await knocking();
    await gamemaster.sharing.remove(table, bo.me);
    await gamemaster.sharing.admit(table, cy.me);
    await renameTable(gamemaster, table, 'After Bo');
    await catchUp();
    await cy.sitDown(table, {}, 'Cyril');
    await catchUp();
    expect([cy.library.tableOf(table).state.name, namesOn(gamemaster).includes('Cyril')]).toEqual(['After Bo', true]);
  });
});

test('a removal on one of the gamemaster’s devices strands nobody whom the other has just let in', async () => {
  const { relay, devices, gamemaster, bo, cy, table } = await knocking();
  const tablet = await Device.open();
  const all = [...devices, cy, tablet];
  await tablet.pairWith(gamemaster, table);
  tablet.connect(relay);
  await quiet(all);
  tablet.disconnect();
  await gamemaster.sharing.admit(table, cy.me);
  await tablet.sharing.remove(table, bo.me);
  await renameTable(tablet, table, 'After Bo');
  await quiet(all);
  tablet.connect(relay);
  await quiet(all);
  expect([cy.library.tableOf(table).state.name, cy.link.progressOf(table)]).toEqual(['After Bo', SENT]);
  expect(await readableBy(bo, relay, [table])).not.toContain('After Bo');
});

describe('leaving', () => {
  const onScreen = ({ library }, table) =>
    library
      .seatedAt(table)
      .filter(({ id }) => !library.isHandedOver(id))
      .map(({ state }) => state.name)
      .sort();

  test('a character that moves away goes from the gamemaster’s screen, is read no further, and can come back', async () => {
    const { relay, gamemaster, anna, table, vasara, catchUp } = await gather();
    await move(anna.library, vasara, (await setUp(anna, {})).world.tableId);
    await rename(anna, vasara, 'Vasara the Free');
    await catchUp();
    expect(await readableBy(gamemaster, relay, [vasara])).not.toContain('the Free');
    expect([onScreen(gamemaster, table), gamemaster.library.tableOf(table).state.players.has(vasara)]).toEqual([
      ['Orlev', 'Villain'],
      false,
    ]);
    await anna.sharing.bring(vasara, table);
    await catchUp();
    expect(onScreen(gamemaster, table)).toEqual(['Orlev', 'Vasara the Free', 'Villain']);
  });

  test('a player goes from it too, keeps their character, and shares it again only by choice', async () => {
    const { gamemaster, anna, table, vasara, catchUp } = await gather();
    await anna.sharing.leave(table);
    await rename(anna, vasara, 'Vasara Alone');
    await catchUp();
    expect([peopleAt(gamemaster, table), onScreen(gamemaster, table)]).toEqual([
      ['Gamemaster', 'Bo'],
      ['Orlev', 'Villain'],
    ]);
    await anna.join(gamemaster, table, 'Anna');
    await catchUp();
    expect(namesOn(gamemaster)).not.toContain('Vasara Alone');
    await anna.sharing.bring(vasara, table);
    await catchUp();
    await gamemaster.sharing.grant(table, gamemaster.replicator.keyring.offersAt(table)[0]);
    await catchUp();
    expect([onScreen(gamemaster, table), anna.library.isHandedOver(vasara)]).toEqual([
      ['Orlev', 'Vasara Alone', 'Villain'],
      false,
    ]);
  });

  test.each(['anna', 'gamemaster'])(
    'a character that %s forgets stays forgotten at the next launch, until it is asked for',
    async (who) => {
      const company = await gather();
      const { relay, devices, table, vasara } = company;
      await forgetCharacter(company[who].library, vasara);
      company[who].disconnect();
      const again = await Device.open({ disk: company[who].disk });
      again.connect(relay);
      await quiet([again]);
      expect([
        await again.store.read(vasara),
        keptApart(again.replicator.keyring, table, again.sharing.roleAt(table)),
      ]).toEqual([[], [vasara]]);
      await again.sharing.bring(vasara, table);
      await quiet([again, ...devices.filter((device) => device !== company[who])]);
      expect(namesOn(again)).toContain('Vasara');
    },
  );
});

describe('“Sent” means that the gamemaster can get it', () => {
  test('a character restored from before it joined waits until it is handed to its player again', async () => {
    const { relay, devices, gamemaster, anna, table, catchUp } = await gather();
    const { owner } = await setUp(anna, {}, 'Harmast');
    const old = await readBackup((await backUp(anna.store, threadsFor(anna.library, owner))).parts[0]);
    await anna.sharing.bring(owner, table);
    await catchUp();

    const replacement = await Device.open();
    await replacement.library.merge(old.commits, old.keys);
    await replacement.join(gamemaster, table, 'Anna again');
    await replacement.sharing.bring(owner, table);
    await rename(replacement, owner, 'Harmast Restored');
    replacement.connect(relay);
    await quiet([...devices, replacement]);
    expect(replacement.link.progressOf(table)).toEqual(waiting('hand it to you'));
    await gamemaster.sharing.grant(table, gamemaster.replicator.keyring.offersAt(table)[0]);
    await quiet([...devices, replacement]);
    expect([replacement.link.progressOf(table), namesOn(gamemaster).includes('Harmast Restored')]).toEqual([
      SENT,
      true,
    ]);
  });

  test('a new relay is announced on the old one, where nothing more is sent', async () => {
    const { relay, gamemaster, anna, table, vasara, catchUp } = await gather();
    const [moved, url] = [await openRelay(), 'https://moved.example/'];
    await gamemaster.sharing.setRelay(table, { url, code: '' });
    await catchUp();
    await rename(anna, vasara, 'Vasara Moved');
    await catchUp();
    expect(relaysOf(anna.replicator.keyring, table, Date.now())).toMatchObject([{ url }]);
    expect(await readableBy(gamemaster, relay, [vasara])).not.toContain('Moved');
    for (const device of [anna, gamemaster]) device.connect(moved, undefined, url);
    await catchUp();
    expect(namesOn(gamemaster)).toContain('Vasara Moved');
  });

  test('with the old relay gone, a member finds the new one by any invitation', async () => {
    const { devices, gamemaster, anna, table } = await gather();
    const [moved, url] = [await openRelay(), 'https://moved.example/'];
    for (const device of devices) device.disconnect();
    await gamemaster.sharing.setRelay(table, { url, code: '' });
    await renameTable(gamemaster, table, 'Moved');
    await anna.sharing.accept(await gamemaster.invite(table), '');
    for (const device of [anna, gamemaster]) device.connect(moved, undefined, url);
    await quiet([anna, gamemaster]);
    expect([anna.library.tableOf(table).state.name, anna.link.progressOf(table)]).toEqual(['Moved', SENT]);
  });

  test('a player waits for a new gamemaster who has not been heard from', async () => {
    const { gamemaster, anna, bo, table, catchUp } = await gather();
    anna.disconnect();
    await gamemaster.sharing.handOver(table, anna.me);
    await catchUp();
    expect(bo.link.progressOf(table)).toEqual(waiting('Ask them to open Skein'));
  });
});

test('a restored backup does not change who a phone is at its table', async () => {
  const [ours, theirs] = [await Device.open(), await Device.open()];
  const { tableId: table } = (await setUp(ours, {})).world;
  await theirs.library.merge(await ours.store.readAll(), await ours.store.readKeys());
  for (const { sharing } of [ours, theirs]) await sharing.host(table, 'Gamemaster', RELAY);
  for (const [to, from] of [
    [ours, theirs],
    [theirs, ours],
  ]) {
    const { me } = to;
    await to.library.merge(await from.store.readAll(), await keysToRestore(to.library, await from.store.readKeys()));
    await to.sharing.catchUp();
    expect(to.sharing.roleAt(table)).toMatchObject({ me, isGamemaster: true });
  }
});

test('a player who was given a character from a private table can join it once it is shared', async () => {
  const [gamemaster, anna] = [await Device.open(), await Device.open()];
  const { owner, world } = await setUp(gamemaster, {}, 'Vasara');
  const { commits, keys } = await readBackup(
    (await backUp(gamemaster.store, threadsFor(gamemaster.library, owner))).parts[0],
  );
  await anna.library.merge(commits, keys);
  await gamemaster.sharing.host(world.tableId, 'Gamemaster', RELAY);
  await anna.join(gamemaster, world.tableId);
  expect(anna.sharing.roleAt(world.tableId).isMember).toBe(true);
});

test('the gamemaster sets aside a commit that nobody can read, and everyone plays on', async () => {
  const { gamemaster, anna, bo, table, catchUp } = await gather();
  const draft = {
    id: newId(),
    thread: table,
    when: momentOf(bo.library.tableOf(table).state),
    events: [{ type: 'table.unheard-of' }],
  };
  await bo.library.follow({ commits: await bo.store.append([draft]) });
  await catchUp();
  await expect(renameTable(anna, table, 'Locked')).rejects.toThrow('newer Skein');
  await setAside(gamemaster.library, table);
  await catchUp();
  await renameTable(anna, table, 'Playing on');
  await catchUp();
  expect(bo.library.tableOf(table).state.name).toBe('Playing on');
});
