import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newId } from '#log/id.ts';
import { SyncError } from '#sync/errors.ts';
import { readInvitation, writeInvitation } from '#sync/invitation.ts';
import { packEverything, unpack } from '#sync/parcel.ts';
import { Device, openRelay, quiet, swap } from '#test/support/device.ts';

async function pair() {
  const [gamemaster, player] = [await Device.open(), await Device.open()];
  const { table, character } = await gamemaster.host();
  await player.join(gamemaster, table);
  const rename = (to: string) => gamemaster.stage(character).editTable({ type: 'table.renamed', from: '', to });
  const tableName = () => player.library.tableOf(table).state.name;
  return { gamemaster, player, table, character, rename, tableName, both: [gamemaster, player] };
}

const refusalOrResult = (error) => void expect(error).toBeInstanceOf(SyncError);

describe('through a relay', () => {
  test('a blob that will not open is counted, and blocks nothing', async () => {
    const { gamemaster, player, table, both, rename, tableName } = await pair();
    const relay = await openRelay();
    const { seal, replica } = [...gamemaster.replicator.channels.values()].find(({ plan }) => plan.thread === table);
    const blobs = [{ v: 1, id: newId(), writer: replica.summary[0][0], counter: 1, box: 'noise' }];
    await relay.connect(() => {}).request({ type: 'push', token: seal.token, blobs });
    for (const device of both) device.connect(relay);
    await rename('Past the noise');
    await quiet(both);
    expect([tableName(), player.link.progressOf(table).state]).toEqual(['Past the noise', 'sent']);
  });

  test('a long history crosses in pages', async () => {
    const { gamemaster, player, table, both } = await pair();
    const when = { day: 0, scene: 1, session: 1 };
    await gamemaster.library.write(
      Array.from({ length: 1200 }, () => ({ id: newId(), thread: table, when, events: [] })),
    );
    const relay = await openRelay();
    for (const device of both) {
      device.connect(relay);
      await quiet(both);
    }
    expect(await player.store.read(table)).toEqual(await gamemaster.store.read(table));
  });

  test('a commit too large for it is named, and the rest goes', async () => {
    const { gamemaster, table, both, rename, tableName } = await pair();
    await rename('x'.repeat(1_100_000));
    await rename('Small again');
    const relay = await openRelay();
    for (const device of both) device.connect(relay);
    await quiet(both);
    expect(tableName()).toBe('Small again');
    expect(gamemaster.link.progressOf(table).why).toContain('too large');
  });

  test('a refusal is the reason for waiting, and play is never called sent', async () => {
    const { gamemaster, table } = await pair();
    gamemaster.connect(await openRelay({ code: 'open sesame' }));
    await quiet([gamemaster]);
    expect(gamemaster.link.progressOf(table)).toEqual({ state: 'waiting', why: expect.stringMatching(/code/) });
    await gamemaster.sharing.setRelay(table, { url: 'https://relay.example/', code: 'open sesame' });
    await quiet([gamemaster]);
    expect(gamemaster.link.progressOf(table)).toEqual({ state: 'sent' });
  });

  test('the gamemaster hears a player’s sign of life', async () => {
    const { gamemaster, player, table, both } = await pair();
    const relay = await openRelay();
    for (const device of both) device.connect(relay);
    await quiet(both);

    gamemaster.received.length = 0;
    await player.link.beat();
    expect(gamemaster.received).toEqual([player.sharing.roleAt(table).me]);
  });
});

describe('with no network', () => {
  test('a player joins by codes, and the gamemaster’s phone passes on what it received', async () => {
    const { gamemaster, player, table } = await pair();
    const own = await player.sitDown(table, {}, 'Vasara');
    await swap(player, gamemaster, table);
    expect(gamemaster.library.character(own).state.name).toBe('Vasara');

    await player.stage(own).editTable({ type: 'table.renamed', from: '', to: 'Received from Anna' });
    expect(await swap(player, gamemaster, table)).toHaveLength(3);
    const late = await Device.open();
    await late.join(gamemaster, table);
    await swap(player, gamemaster, table);
    expect([late.library.tableOf(table).state.name, late.library.characters.size]).toEqual(['Received from Anna', 0]);
    expect(await swap(player, gamemaster, table)).toHaveLength(1);
  });

  test('a file shows nothing in the clear, and a stranger is told that it is not theirs', async () => {
    const { gamemaster, table } = await pair();
    const file = await packEverything(gamemaster.replicator, table);
    expect(Buffer.from(file).toString('latin1')).not.toMatch(/Villain|table|thread/);
    await expect(unpack((await Device.open()).replicator, file)).rejects.toThrow('no key');
  });

  test('a file that is cut, damaged, newer, foreign or swollen is named as such', async () => {
    const { gamemaster, player, table } = await pair();
    const file = await packEverything(gamemaster.replicator, table);
    const read = (bytes, ...limit) => unpack(gamemaster.replicator, bytes, ...limit);
    await expect(read(file.slice(0, -1))).rejects.toThrow('cut short');
    await expect(read(file.with(-1, file.at(-1) ^ 1))).rejects.toThrow('damaged');
    await expect(read(file.with(5, 2))).rejects.toThrow('newer Skein');
    await expect(read(new TextEncoder().encode('Dear gamemaster'))).rejects.toThrow('not a Skein');
    await expect(unpack(player.replicator, file, 100)).rejects.toThrow('expands');
  });

  test('any change to a file gives a result or a clear refusal', async () => {
    const { gamemaster, player, table } = await pair();
    const file = await packEverything(gamemaster.replicator, table);
    const place = fc.nat(file.length - 1);
    await fc.assert(
      fc.asyncProperty(place, fc.nat(255), place, (index, byte, cut) =>
        unpack(player.replicator, file.with(index, byte).slice(0, cut % 2 ? cut : undefined)).then(
          () => {},
          refusalOrResult,
        ),
      ),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe('an invitation', () => {
  test('reads the same as a bare code, a link, or a link that a message has wrapped', async () => {
    const { gamemaster, table } = await pair();
    const hash = await gamemaster.sharing.invite(table);
    const code = await writeInvitation(gamemaster.replicator.keyring, table, hash);
    const link = `https://example.org/skein/#/join/${code}`;
    for (const pasted of [
      link,
      ` ${link}\n`,
      `Come play! <${link}>.`,
      `${link.slice(0, 76)}\r\n${link.slice(76)}`,
      `${link}\nSee you at eight`,
    ]) {
      expect(readInvitation(pasted)).toEqual(readInvitation(code));
    }
    expect(() => readInvitation(Buffer.from(`[1,"${table}"]`).toString('base64url'))).toThrow('older Skein');
    expect(() => readInvitation(link.slice(0, -9))).toThrow('not a whole invitation');
  });

  test('gives a result or a clear refusal, whatever is pasted', async () => {
    const { gamemaster, table } = await pair();
    const code = await writeInvitation(gamemaster.replicator.keyring, table);
    const mangled = fc
      .tuple(fc.nat(code.length), fc.string({ maxLength: 4 }))
      .map(([at, text]) => code.slice(0, at) + text + code.slice(at + text.length));
    const encoded = fc.json().map((json) => Buffer.from(json).toString('base64url'));
    const stranger = await Device.open();
    await fc.assert(
      fc.asyncProperty(fc.oneof(mangled, encoded, fc.string()), async (pasted) => {
        try {
          await stranger.sharing.accept(readInvitation(pasted), 'Stranger');
          await stranger.library.forget(stranger.replicator.keyring.sharedTables);
        } catch (error) {
          refusalOrResult(error);
        }
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});
