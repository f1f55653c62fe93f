// The histories that the app is measured on, all played through the real statecharts.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { seeded } from '#dice/seeded.ts';
import { COMMAND_FORM } from '#engine/command.ts';
import { clearFoes } from '#games/common/foes.ts';
import { nextSession } from '#games/common/table-commands.ts';
import { addFoes } from '#games/rqg/combat/foe-commands.ts';
import { MemoryStore } from '#log/memory-store.ts';
import { games } from '#machines/registry.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { createCharacter } from '#play/create.ts';
import { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { playScript } from '#play/script.ts';
import { Sharing } from '#play/sharing.ts';
import { rehearse } from '#replay/rehearsal.ts';
import { FIRST_SHEET } from '#samples/campaign/saga.ts';
import { Device, openRelay, quiet } from '#test/support/device.ts';

const [PLAYERS, SESSIONS, ROLLS] = [8, 104, 200];
const ROLLED = ['Scan', 'Boat', 'Track', 'Water', 'Dodge', 'Orate', 'Truth'];

/** With HISTORIES set to a folder, each is played only once. */
export async function played(name: 'long' | 'shared', folder: string) {
  const file = `${process.env.HISTORIES ?? folder}/${name}.json`;
  if (!existsSync(file))
    await promisify(execFile)(process.execPath, ['--import', 'tsx', 'test/bench/support/play.ts', name, file]);
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** The start of a history, up to the end of the run in which the character's thread reaches so many events. */
export function prefixOf({ character, commits }, events: number) {
  let count = 0;
  const end = commits.findIndex(({ thread, text }) => {
    const commit = JSON.parse(text);
    if (thread === character) count += commit.events.length;
    return thread === character && count >= events && !commit.step?.open;
  });
  return { character, commits: commits.slice(0, end + 1), keys: [] };
}

const adventurer = (library: Library, name: string, more = {}) =>
  createCharacter(library, { game: 'rqg', name, events: FIRST_SHEET, ...more });

/** An adventurer on a phone that keeps so many foes: half in the bestiary, and half cleared away after fights. */
export function crowd(foes: number) {
  return rehearse(games, async (library) => {
    const character = await adventurer(library, 'Tarkala');
    const { sheet: like, tableId: table } = library.worldOf(character);
    for (let made = 0; made < foes / 2; made += 5) {
      for (let each = 0; each < 5; each++)
        await adventurer(library, `Beast ${made + each}`, { table, role: 'bestiary' });
      await playScript(
        library,
        character,
        addFoes,
        { like },
        { prompt: COMMAND_FORM, values: { name: 'Broo', count: 5 } },
      );
      await playScript(library, character, clearFoes, {}, { prompt: COMMAND_FORM });
    }
    return character;
  });
}

/** All that the gamemaster's phone holds after two years, in which each player rolled in turn on a phone of their own. */
export async function sharedCampaign() {
  const open = () => Device.open({ store: new MemoryStore(), clock: () => 0 });
  const [gamemaster, relay, players] = [await open(), await openRelay(), []];
  const { table } = await gamemaster.host();
  for (let count = 1; count <= PLAYERS; count++) {
    const device = await open();
    await device.join(gamemaster, table, `Player ${count}`);
    const character = await adventurer(device.library, `Adventurer ${count}`);
    await device.sharing.bring(character, table);
    players.push({ device, character });
  }
  const devices = [gamemaster, ...players.map(({ device }) => device)];
  for (const device of devices) device.connect(relay);
  await quiet(devices);

  // From here commits go straight from phone to phone, which is far quicker than sealing each.
  async function offline({ store }) {
    const copy = new MemoryStore();
    await copy.merge(store.commits, await store.readKeys());
    return Library.open(copy, games);
  }
  const host = await offline(gamemaster);
  const phones = await Promise.all(
    players.map(async (player) => ({ ...player, library: await offline(player.device), heard: 0 })),
  );
  const random = seeded(4);
  for (let roll = 0; roll < SESSIONS * ROLLS; roll++) {
    const phone = phones[roll % PLAYERS];
    const { library, character } = phone;
    await library.merge(host.store.commits.slice(phone.heard).filter(({ thread }) => thread === table));
    const [runner, held] = [new Runner(library, random), library.store.commits.length];
    const run = await runner.start(character, abilityRoll, { ability: ROLLED[roll % ROLLED.length] });
    await runner.answer(run, { prompt: run.prompts[0].id });
    await host.merge(library.store.commits.slice(held));
    phone.heard = host.store.commits.length;
    if ((roll + 1) % ROLLS === 0) await playScript(host, table, nextSession, {});
  }
  return { table, commits: host.store.commits, keys: await host.store.readKeys() };
}

/** The same history, with the table's relay at an address. */
export async function onRelay({ table, commits, keys }, url: string) {
  const store = new MemoryStore();
  await store.merge(commits, keys);
  // It moved there long ago, so that the phone has stopped calling at the made-up address where it began.
  await new Sharing(await Library.open(store, games), () => 0).setRelay(table, { url, code: '' });
  return { table, commits: store.commits, keys: await store.readKeys() };
}
