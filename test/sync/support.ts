import { randomHex } from '#log/id.ts';
import { letterItem } from '#sync/replicator.ts';
import { hashOf } from '#sync/roster/member.ts';
import { issuedKey } from '#sync/roster/signing.ts';
import { makeStatement } from '#sync/roster/statement.ts';
import { Seal } from '#sync/seal.ts';
import type { Device } from '#test/support/device.ts';
import { edit } from '#test/support/edit.ts';

export const namesOn = ({ library }: Device) => [...library.characters.values()].map(({ state }) => state.name).sort();

export const rename = (device: Device, character: string, to: string) =>
  device.stage(character).edit({ type: 'character.renamed', from: '', to });

export const renameTable = ({ library }: Device, table: string, to: string) =>
  edit(library, table, [{ type: 'table.renamed', from: '', to }]);

/** Every secret that a phone has ever held, in any role. */
export async function secretsOn({ store }: Device): Promise<string[]> {
  return (await store.readKeys())
    .filter(({ kind }) => ['issued', 'secret'].includes(kind))
    .map(({ value }) => value.split(' ').at(-1));
}

/** All that a relay will give up of some threads to every one of those secrets. */
export async function readableBy(device: Device, relay, threads: readonly string[]): Promise<string> {
  const [texts, connection] = [[], relay.connect(() => {})];
  for (const secret of await secretsOn(device)) {
    for (const thread of threads) {
      const seal = await Seal.from(`${thread} ${secret}`);
      const { blobs } = await connection.request({ type: 'pull', token: seal.token, summary: [] });
      for (const blob of blobs) texts.push(await seal.openBlob(blob));
    }
  }
  connection.close();
  return texts.join();
}

/** Has a phone send a peer some letters that its app would never write. */
export async function forge(from: Device, to: string, letters: readonly (object | string)[]): Promise<void> {
  const channel = [...from.replicator.channels.values()].find(({ plan }) => plan.peer === to);
  for (const text of letters.map((letter) => (typeof letter === 'string' ? letter : JSON.stringify(letter))))
    channel?.replica.add([await letterItem(channel.seal, text)]);
}

/** An offer of any character under a secret that the cheat keeps. */
export async function falseOffer(
  cheat: Device,
  table: string,
  character: string,
  player = cheat.me,
  n = 999,
): Promise<object> {
  const secret = randomHex(32);
  await cheat.replicator.keep(async () => [await issuedKey(table, secret)]);
  const { term } = cheat.sharing.rosterOf(table);
  return { type: 'offer', secret, offer: { character, player, secret: await hashOf(secret), since: 0, term, n } };
}

/** A statement that follows on from the roster, but is signed by someone who is not the gamemaster. */
export async function falseStatement(
  cheat: Device,
  table: string,
  body: object,
  term = cheat.sharing.rosterOf(table).term,
): Promise<string> {
  const { heads, n } = cheat.sharing.rosterOf(table);
  return (await makeStatement(cheat.sharing.roleAt(table).identity, { table, term, after: heads, n: n + 99 }, body))
    .text;
}
