import { describe, expect, test } from 'vitest';
import { readBackup } from '#backup/read.ts';
import { threadsFor } from '#backup/scope.ts';
import { backUp } from '#backup/write.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { packEverything, unpack } from '#sync/parcel.ts';
import { seating, signed } from '#sync/roster/signing.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { newId } from '#test/server/support/wire.ts';
import { Device, gather, quiet } from '#test/support/device.ts';
import { falseOffer, falseStatement, forge, namesOn, readableBy, rename, renameTable, secretsOn } from './support.ts';

const SENT = { state: 'sent' };

test('the gamemaster reads every character, and a player only their own', async () => {
  const { gamemaster, anna, bo, table, vasara, catchUp } = await gather({ chaos: 47, skills: { Scan: 50 } });
  const stage = anna.stage(vasara);
  await stage.layOut({ d100: [9] }).play(taboo, {});
  await stage.layOut({ d100: [9] }).play(abilityRoll, { ability: 'Chaos' });
  await stage.layOut({ d100: [33] }).play(abilityRoll, { ability: 'Scan' });
  await catchUp();
  expect([gamemaster, anna, bo].map(namesOn)).toEqual([['Orlev', 'Vasara', 'Villain'], ['Vasara'], ['Orlev']]);
  const shared = (await bo.store.read(table)).map(({ text }) => JSON.stringify(JSON.parse(text).events)).join();
  expect(shared).toMatch(/Anna.*Scan.*33/);
  expect(shared).not.toMatch(/Vasara|Villain|"Chaos"|taboo|:47\b/);
});

test('a character handed on is read by its new player, and no further by its old one', async () => {
  const { relay, gamemaster, anna, bo, vasara, catchUp } = await gather();
  await gamemaster.sharing.hand(vasara, bo.me);
  await catchUp();
  await rename(bo, vasara, 'Vasara the Changed');
  await catchUp();
  expect(await readableBy(gamemaster, relay, [vasara])).toContain('the Changed');
  expect(await readableBy(anna, relay, [vasara])).not.toContain('the Changed');
  expect([anna, bo, gamemaster].map(({ library }) => library.isHandedOver(vasara))).toEqual([true, false, false]);
});

test('a second device gets its owner’s characters, nobody else’s, and is removed with them', async () => {
  const { relay, devices, gamemaster, anna, table } = await gather();
  const tablet = await Device.open();
  await tablet.pairWith(anna, table);
  tablet.connect(relay);
  await quiet([...devices, tablet]);
  expect(namesOn(tablet)).toEqual(['Vasara']);
  await gamemaster.sharing.remove(table, anna.me);
  await renameTable(gamemaster, table, 'After Anna');
  await quiet([...devices, tablet]);
  expect(tablet.sharing.roleAt(table).isRemoved).toBe(true);
  expect(await readableBy(tablet, relay, [table])).not.toContain('After Anna');
});

describe('a removed player', () => {
  test('reads nothing new, writes nothing that counts, and is told', async () => {
    const { relay, gamemaster, anna, bo, table, orlev, catchUp } = await gather();
    bo.disconnect();
    await gamemaster.sharing.remove(table, bo.me);
    await renameTable(gamemaster, table, 'After Bo');
    await rename(gamemaster, orlev, 'Orlev after Bo');
    await unpack(bo.replicator, await packEverything(gamemaster.replicator, table));
    await renameTable(bo, table, 'Bo was here');
    await catchUp();

    expect([gamemaster, anna].map(({ library }) => library.tableOf(table).state.name)).toEqual([
      'After Bo',
      'After Bo',
    ]);
    expect((await readableBy(bo, relay, [table, orlev])) + JSON.stringify(await bo.store.readAll())).not.toMatch(
      /after Bo/i,
    );
    expect([bo.sharing.roleAt(table).isRemoved, namesOn(bo)]).toEqual([true, ['Orlev']]);
  });

  test('costs a player who was offline nothing', async () => {
    const { relay, gamemaster, anna, bo, table, vasara, catchUp } = await gather();
    anna.disconnect();
    await anna.stage(vasara).editTable({ type: 'table.switch-set', id: 'pow-test-always', on: true });
    await gamemaster.sharing.remove(table, bo.me);
    await catchUp();
    anna.connect(relay);
    await catchUp();
    expect([...gamemaster.library.tableOf(table).state.switches]).toEqual(['pow-test-always']);
    expect(await readableBy(bo, relay, [table])).not.toContain('pow-test-always');
  });

  test('keeps no second seat, even one that the gamemaster had not yet heard of', async () => {
    const { relay, gamemaster, bo, table, orlev, catchUp } = await gather();
    const second = await bo.sitDown(table, {}, 'Second');
    await catchUp();
    gamemaster.disconnect();
    const third = await bo.sitDown(table, {}, 'Third');
    await catchUp();
    await gamemaster.sharing.remove(table, bo.me);
    gamemaster.connect(relay);
    await rename(gamemaster, second, 'Second after Bo');
    await catchUp();
    expect(await readableBy(bo, relay, [orlev, second, third])).not.toContain('after Bo');
    expect([...gamemaster.sharing.rosterOf(table).seats.values()].filter(({ body }) => body.player === bo.me)).toEqual(
      [],
    );
  });

  test('stays removed when the gamemaster restores an older backup', async () => {
    const { relay, devices, gamemaster, bo, table, catchUp } = await gather();
    const old = await readBackup((await backUp(gamemaster.store)).parts[0]);
    await gamemaster.sharing.remove(table, bo.me);
    await catchUp();
    const restored = await Device.open();
    await restored.library.merge(old.commits, old.keys);
    await renameTable(restored, table, 'After Bo');
    restored.connect(relay);
    await quiet([...devices, restored]);
    expect(gamemaster.library.tableOf(table).state.name).toBe('After Bo');
    expect(await readableBy(bo, relay, [table])).not.toContain('After Bo');
  });
});

test('a new gamemaster gets everything, and the old one nothing new', async () => {
  const { relay, gamemaster, anna, bo, table, villain, orlev, catchUp } = await gather();
  bo.disconnect();
  await gamemaster.sharing.handOver(table, anna.me);
  await catchUp();
  await rename(bo, orlev, 'Orlev the Later');
  bo.connect(relay);
  await rename(anna, villain, 'Villain the Later');
  await catchUp();
  expect(namesOn(anna)).toEqual(['Orlev the Later', 'Vasara', 'Villain the Later']);
  expect(await readableBy(gamemaster, relay, [orlev, villain])).not.toContain('the Later');
  expect([namesOn(bo), bo.link.progressOf(table)]).toEqual([['Orlev the Later'], SENT]);
});

describe('a player cannot take what is not theirs', () => {
  test('by writing on the table’s thread that it is, which the gamemaster’s phone puts right', async () => {
    const { anna, bo, orlev, vasara, catchUp } = await gather();
    const person = { member: bo.me, name: 'Bo' };
    await bo
      .stage(orlev)
      .editTable(
        { type: 'table.handed-over', ...person },
        { type: 'table.character-seated', character: vasara, ...person },
      );
    await catchUp();
    expect([namesOn(bo), anna.stage(vasara).world.table.players.get(vasara)]).toEqual([['Orlev'], anna.me]);
  });

  test('by signing statements of their own, however high their number', async () => {
    const { gamemaster, bo, table, orlev, vasara, catchUp } = await gather();
    const before = gamemaster.sharing.rosterOf(table).statements;
    const seat = (character) => ({ type: 'seat', character, player: bo.me, secret: newId(), since: 0 });
    const bodies = [seat(vasara), seat(orlev), { type: 'hand-over', member: bo.me }];
    await forge(bo, gamemaster.me, await Promise.all(bodies.map((body) => falseStatement(bo, table, body))));
    await catchUp();
    expect(gamemaster.sharing.rosterOf(table).statements).toEqual(before);
  });

  test('as a former gamemaster, by signing in the term that has ended', async () => {
    const { gamemaster, anna, bo, table, catchUp } = await gather();
    const { term } = gamemaster.sharing.rosterOf(table);
    await gamemaster.sharing.handOver(table, anna.me);
    await catchUp();
    await forge(gamemaster, bo.me, [
      await falseStatement(gamemaster, table, { type: 'hand-over', member: gamemaster.me }, term),
    ]);
    await catchUp();
    expect(bo.sharing.roleAt(table).gamemaster).toBe(anna.me);
  });

  test.each([
    ['themselves', ({ bo }) => bo.me],
    ['its player', ({ anna }) => anna.me],
  ])('by planting a key, in the name of %s, for a character that the gamemaster has not seen', async (_, named) => {
    const company = await gather();
    const { relay, gamemaster, anna, bo, table, catchUp } = company;
    const { owner } = await setUp(anna, { chaos: 47 }, 'Secret Ogre');
    await forge(bo, gamemaster.me, [await falseOffer(bo, table, owner, named(company))]);
    await catchUp();
    await anna.sharing.bring(owner, table);
    await catchUp();

    await rename(anna, owner, 'Later Ogre');
    await catchUp();
    expect(await readableBy(bo, relay, [owner])).not.toContain('Ogre');
    expect([namesOn(gamemaster).includes('Later Ogre'), anna.link.progressOf(table)]).toEqual([true, SENT]);
  });

  test('by offering a character that the gamemaster holds, at this table or another', async () => {
    const { relay, gamemaster, bo, table, vasara, villain, catchUp } = await gather();
    const { owner: elsewhere, world } = await setUp(gamemaster, {}, 'Private');
    const ids = [vasara, villain, elsewhere, world.tableId];
    for (const id of ids) await forge(bo, gamemaster.me, [await falseOffer(bo, table, id)]);
    await catchUp();
    expect([namesOn(bo), await readableBy(bo, relay, ids)]).toEqual([['Orlev'], '']);
  });

  test('by saying that another has left, or has given up their seat', async () => {
    const { gamemaster, anna, bo, table, vasara, catchUp } = await gather();
    const seat = bo.sharing.rosterOf(table).seats.get(vasara);
    await forge(bo, gamemaster.me, [
      { type: 'leave', member: anna.me },
      { type: 'release', seat: seat.id },
    ]);
    await catchUp();
    expect(gamemaster.sharing.rosterOf(table).seats.get(vasara)).toEqual(seat);
  });

  test('by an invitation that names a character, a private table, or this table under another gamemaster', async () => {
    const { anna, bo, table, vasara } = await gather();
    const own = await bo.host();
    const invitation = await bo.invite(own.table);
    const privateTable = [...anna.library.character(vasara).state.tables][0];
    for (const id of [vasara, privateTable])
      await expect(anna.sharing.accept({ ...invitation, table: id }, 'Anna')).rejects.toThrow('not its sender’s table');
    await expect(anna.sharing.accept({ ...invitation, table }, 'Anna')).rejects.toThrow('someone else running it');
  });

  test('as gamemaster, by seating a character that its player keeps elsewhere', async () => {
    const { relay, gamemaster, anna, table, catchUp } = await gather();
    const { owner } = await setUp(anna, {}, 'Private');
    await gamemaster.replicator.keep((keyring) => signed(keyring, table, [seating(owner, anna.me, 0)]));
    await catchUp();
    expect([anna.sharing.rosterOf(table).seats.has(owner), await readableBy(gamemaster, relay, [owner])]).toEqual([
      true,
      '',
    ]);
  });

  test('nor write to it through a thread that they do hold', async () => {
    const { relay, gamemaster, anna, bo, table, vasara, catchUp } = await gather();
    const [forged] = await anna.store.read(vasara);
    const text = forged.text.replace(forged.id, newId()).replace('Vasara', 'Forged');
    const { seal } = [...bo.replicator.channels.values()].find(({ plan }) => plan.thread === table);
    const blobs = [await seal.closeItem({ ...JSON.parse(text), text })];
    expect(await relay.connect(() => {}).request({ type: 'push', token: seal.token, blobs })).toMatchObject({
      stored: 1,
    });
    await catchUp();
    expect(JSON.stringify(await gamemaster.store.readAll())).not.toContain('Forged');
    expect(gamemaster.link.progressOf(table)).toEqual(SENT);
  });
});

test('only the backup of everything holds an identity, or any secret that syncs', async () => {
  const { relay, gamemaster, table, villain, vasara } = await gather();
  for (const id of [villain, table]) {
    const [{ commits, keys }, reader] = [
      await readBackup((await backUp(gamemaster.store, threadsFor(gamemaster.library, id))).parts[0]),
      await Device.open(),
    ];
    await reader.library.merge(commits, keys);
    await reader.sharing.catchUp();
    expect([reader.sharing.roleAt(table), await readableBy(reader, relay, [table, villain, vasara])]).toEqual([
      undefined,
      '',
    ]);
  }
});

test('an invitation holds none of the table’s secrets', async () => {
  const { gamemaster, anna, table } = await gather();
  const invitation = JSON.stringify(await gamemaster.invite(table));
  expect((await secretsOn(anna)).filter((secret) => invitation.includes(secret))).toEqual([]);
});
