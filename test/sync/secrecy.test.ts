import { describe, expect, test } from 'vitest';
import { newId } from '#log/id.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { letterItem, writeLetter } from '#sync/letters.ts';
import { packEverything, unpack } from '#sync/parcel.ts';
import { Seal } from '#sync/seal.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { Device, gather, quiet } from '#test/support/device.ts';

const namesOn = ({ library }: Device) => [...library.characters.values()].map(({ state }) => state.name).sort();
const rename = (device: Device, character: string, to: string) =>
  device.stage(character).edit({ type: 'character.renamed', from: '', to });

/** All that a relay will give up to every secret that a phone has ever held. */
async function readableBy(device: Device, relay): Promise<string> {
  const texts = [];
  for (const { value } of (await device.store.readKeys()).filter(({ kind }) => kind === 'secret')) {
    const seal = await Seal.from(value);
    const { blobs } = await relay.connect(() => {}).request({ type: 'pull', token: seal.token, summary: [] });
    for (const blob of blobs) texts.push(await seal.openBlob(blob));
  }
  return texts.join();
}

test('the gamemaster reads every character, and a player only their own', async () => {
  const { gamemaster, anna, bo, vasara, catchUp } = await gather({ chaos: 47, skills: { Scan: 50 } });
  await anna
    .stage(vasara)
    .layOut({ d100: [9] })
    .play(taboo, {});
  await anna
    .stage(vasara)
    .layOut({ d100: [9] })
    .play(abilityRoll, { ability: 'Chaos' });
  await anna
    .stage(vasara)
    .layOut({ d100: [33] })
    .play(abilityRoll, { ability: 'Scan' });
  await catchUp();
  expect([gamemaster, anna, bo].map(namesOn)).toEqual([['Orlev', 'Vasara', 'Villain'], ['Vasara'], ['Orlev']]);
  const { table } = bo.library.seatedAt([...bo.replicator.keyring.sharedTables][0])[0].state;
  const shared = (await bo.store.read(table)).map(({ text }) => JSON.stringify(JSON.parse(text).events)).join();
  expect(shared).toContain('"name":"Anna","title":"Scan","faces":[33],"result":"Success"');
  expect(shared).not.toMatch(/Vasara|Villain|"Chaos"|taboo|:47\b/);
});

test('a character handed on is read by its new player, and no further by its old one', async () => {
  const { relay, gamemaster, anna, bo, vasara, memberOf, catchUp } = await gather();
  await gamemaster.sharing.hand(vasara, memberOf(bo));
  await catchUp();
  await rename(bo, vasara, 'Vasara the Changed');
  await catchUp();
  expect(namesOn(gamemaster)).toContain('Vasara the Changed');
  expect(await readableBy(anna, relay)).not.toContain('the Changed');
  expect(anna.library.isHandedOver(vasara)).toBe(true);
});

test('a second device gets its owner’s characters, and nobody else’s', async () => {
  const { relay, devices, anna, table } = await gather();
  const tablet = await Device.open();
  await tablet.accept(anna, table, true);
  tablet.connect(relay);
  await quiet([...devices, tablet]);
  expect(namesOn(tablet)).toEqual(['Vasara']);
});

test('a character that leaves for another table is no longer read at this one', async () => {
  const { relay, gamemaster, anna, table, vasara, catchUp } = await gather();
  const home = (await setUp(anna, {})).world.sheet.table;
  await anna.sharing.bring(vasara, home);
  await rename(anna, vasara, 'Vasara the Free');
  await catchUp();
  expect(await readableBy(gamemaster, relay)).not.toContain('the Free');
  expect(gamemaster.library.tableOf(table).state.players.has(vasara)).toBe(false);
});

test('a player who leaves sends nothing more, keeps their character, and can be invited back', async () => {
  const { gamemaster, anna, table, vasara, memberOf, catchUp } = await gather();
  await anna.sharing.leave(table);
  await rename(anna, vasara, 'Vasara Alone');
  await catchUp();
  expect([namesOn(anna), namesOn(gamemaster)]).toEqual([['Vasara Alone'], ['Orlev', 'Vasara', 'Villain']]);
  await anna.accept(gamemaster, table);
  await anna.sharing.introduce(table, 'Anna');
  await catchUp();
  await gamemaster.sharing.hand(vasara, memberOf(anna));
  await catchUp();
  expect([namesOn(gamemaster).includes('Vasara Alone'), anna.library.isHandedOver(vasara)]).toEqual([true, false]);
});

describe('a removed player', () => {
  test('reads nothing new, writes nothing that counts, and is told', async () => {
    const { relay, gamemaster, anna, bo, table, villain, orlev, memberOf, catchUp } = await gather();
    await gamemaster.sharing.remove(table, memberOf(bo));
    await gamemaster.stage(villain).editTable({ type: 'table.renamed', from: '', to: 'After Bo' });
    await rename(gamemaster, orlev, 'Orlev after Bo');
    await catchUp();
    await bo.stage(orlev).editTable({ type: 'table.renamed', from: '', to: 'Bo was here' });
    await catchUp();
    await unpack(bo.replicator, await packEverything(gamemaster.replicator, table)).catch(() => {});

    expect([gamemaster, anna].map(({ library }) => library.tableOf(table).state.name)).toEqual([
      'After Bo',
      'After Bo',
    ]);
    expect((await readableBy(bo, relay)) + JSON.stringify(await bo.store.readAll())).not.toMatch(/after Bo/i);
    expect(bo.sharing.roleAt(table).isRemoved).toBe(true);
    expect(namesOn(bo)).toEqual(['Orlev']);
  });

  test('costs a player who was offline nothing', async () => {
    const { relay, gamemaster, anna, bo, table, vasara, memberOf, catchUp } = await gather();
    anna.disconnect();
    await anna.stage(vasara).editTable({ type: 'table.switch-set', id: 'pow-test-always', on: true });
    await gamemaster.sharing.remove(table, memberOf(bo));
    await catchUp();
    anna.connect(relay);
    await catchUp();
    expect([...gamemaster.library.tableOf(table).state.switches]).toEqual(['pow-test-always']);
    expect(await readableBy(bo, relay)).not.toContain('pow-test-always');
  });
});

test('a new gamemaster gets everything, and the old one nothing new', async () => {
  const { relay, gamemaster, anna, bo, table, villain, orlev, memberOf, catchUp } = await gather();
  bo.disconnect();
  await gamemaster.sharing.handOver(table, memberOf(anna));
  await catchUp();
  await rename(bo, orlev, 'Orlev the Later');
  bo.connect(relay);
  await rename(anna, villain, 'Villain the Later');
  await catchUp();
  expect(namesOn(anna)).toEqual(['Orlev the Later', 'Vasara', 'Villain the Later']);
  expect(await readableBy(gamemaster, relay)).not.toContain('the Later');
  expect(namesOn(bo)).toEqual(['Orlev the Later']);
});

describe('a player cannot take what is not theirs', () => {
  test('by writing on the table’s thread that it is', async () => {
    const { bo, orlev, vasara, memberOf, catchUp } = await gather();
    const person = { member: memberOf(bo), name: 'Bo' };
    await bo
      .stage(orlev)
      .editTable(
        { type: 'table.handed-over', ...person },
        { type: 'table.character-seated', character: vasara, ...person },
      );
    await catchUp();
    expect(namesOn(bo)).toEqual(['Orlev']);
  });

  test('by sending the gamemaster keys for it', async () => {
    const { gamemaster, bo, table, vasara, memberOf, catchUp } = await gather();
    const seat = JSON.stringify({ table, player: memberOf(bo), gamemaster: memberOf(gamemaster), since: 0 });
    const keys = [
      { thread: vasara, kind: 'secret', generation: 99, value: 'known to Bo' },
      { thread: vasara, kind: 'seat', generation: 99, value: seat },
      { thread: table, kind: 'gamemaster', generation: 99, value: memberOf(bo) },
    ];
    const { seal, replica } = [...bo.replicator.channels.values()].find(
      ({ plan }) => plan.peer === memberOf(gamemaster),
    );
    for (const from of [bo, gamemaster]) replica.add([await letterItem(seal.token, writeLetter(memberOf(from), keys))]);
    await catchUp();
    expect((await gamemaster.store.readKeys()).filter(({ generation }) => generation === 99)).toEqual([]);
  });

  test('by inviting its player to the same table under a new gamemaster', async () => {
    const { anna, bo, table, memberOf } = await gather();
    await bo.replicator.keep([bo.replicator.keyring.next(table, 'gamemaster', memberOf(bo))]);
    await expect(anna.accept(bo, table)).rejects.toThrow('under another gamemaster');
  });

  test('nor write to it through a thread that they do hold', async () => {
    const { gamemaster, anna, bo, table, vasara, catchUp } = await gather();
    const [forged] = await anna.store.read(vasara);
    const text = forged.text.replace(forged.id, newId()).replace('Vasara', 'Forged');
    const { replica } = [...bo.replicator.channels.values()].find(({ plan }) => plan.thread === table);
    replica.add([{ ...JSON.parse(text), text }]);
    await catchUp();
    expect(JSON.stringify(await gamemaster.store.readAll())).not.toContain('Forged');
    expect(gamemaster.link.progressOf(table)).toEqual({ state: 'sent' });
  });
});
