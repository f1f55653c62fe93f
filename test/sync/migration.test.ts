import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from '#backup/read.ts';
import { replayed } from '#backup/restore.ts';
import { games } from '#machines/registry.ts';
import { Device, openRelay, quiet } from '#test/support/device.ts';
import { namesOn, readableBy, rename, renameTable } from './support.ts';

// Everything on four phones at a table shared by the first release. Cy was removed, and Cyril passed to the gamemaster.
// Orlev went from Bo to Anna, and Bo made Harmast. Anna's last change was never sent. Never rewrite these files.
async function phoneOf(name: string) {
  const { commits, keys } = await readBackup(readFileSync(`test/fixtures/shared-table/${name}.txt`, 'utf8'));
  const { store, disk } = await Device.open();
  await store.merge(commits, keys);
  const before = Object.fromEntries((await replayed(commits, games)).threads.map(({ id, state }) => [id, state]));
  return { before, device: await Device.open({ disk }) };
}

test('a table shared in format 1 goes on with every fold, seat and removal as it was', async () => {
  const phones = await Promise.all(['gamemaster', 'anna', 'bo', 'cy'].map(phoneOf));
  const devices = phones.map(({ device }) => device);
  const [[gamemaster, anna, bo, cy], relay] = [devices, await openRelay()];
  const [table] = gamemaster.replicator.keyring.sharedTables;
  // The gamemaster's own character takes its place among the party, and nobody is named unasked.
  const names = expect.toSatisfy((given) => [...given.values()].every((name) => name === ''));
  for (const { before, device } of phones)
    expect(Object.fromEntries(device.library.threads.map(({ id, state }) => [id, state]))).toEqual({
      ...before,
      [table]: { ...before[table], names },
    });

  anna.connect(relay);
  await quiet([anna]);
  expect(anna.link.progressOf(table).why).toContain('must update Skein');
  for (const device of devices) device.connect(relay);
  await quiet(devices);
  const played = ({ library, replicator }) =>
    library
      .seatedAt(table)
      .filter(({ id }) => replicator.keyring.plays(id))
      .map(({ state }) => state.name)
      .sort();
  expect([gamemaster, anna, bo].map(played)).toEqual([['Cyril', 'Villain'], ['Orlev', 'Vasara Unsent'], ['Harmast']]);
  expect(namesOn(gamemaster)).toContain('Vasara Unsent');
  expect([gamemaster, anna, bo].map(({ link }) => link.progressOf(table).state)).toEqual(['sent', 'sent', 'sent']);
  expect(gamemaster.library.tableOf(table).state).toEqual({ ...phones[0].before[table], names });

  const ids = [...gamemaster.library.threads].map(({ id }) => id);
  await renameTable(anna, table, 'Going on');
  await rename(
    anna,
    ids.find((id) => anna.library.characters.get(id)?.state.name === 'Orlev'),
    'Orlev Later',
  );
  await quiet(devices);
  expect([bo.library.tableOf(table).state.name, await readableBy(cy, relay, ids)]).toEqual(['Going on', '']);
  expect(await readableBy(bo, relay, ids)).not.toContain('Orlev');
});
