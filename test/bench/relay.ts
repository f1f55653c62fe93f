// One built relay, with its default caps, holding many tables over real WebSockets on loopback. It reads /proc.
import { randomInt } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { including, type Summary } from '#log/summary.ts';
import { addressOf, type Blob } from '#sync/protocol.ts';
import { serveProcess } from '#test/server/support/command.ts';
import { blobsOf, dial, newId, newToken } from '#test/server/support/wire.ts';
import type { Figures } from './main.ts';

const TABLES = 500;
const PLAYERS = 5;
/** Commits that each thread starts with. */
const HISTORY = 20;
/** The mean milliseconds between one table's commits: a roll every ten seconds, with no pause for talk. */
const GAP = 10_000;
/** A table alone plays faster, or there would be too few deliveries to take a percentile of. */
const GAP_ALONE = 100;
const PLAY_FOR = 30_000;
const DEADLINE = 300_000;

const boxSize = () => randomInt(400, 1600);
const pick = <Item>(items: readonly Item[]) => items[randomInt(items.length)];
const exponential = (mean: number) => -mean * Math.log(1 - Math.random());
const p95 = (times: number[]) => times.toSorted((one, other) => one - other)[Math.floor(times.length * 0.95)];

/** A phone's copy of a thread. */
interface Copy {
  readonly token: string;
  readonly writer: string;
  readonly ids: Set<string>;
  readonly holders: number;
  summary: Summary;
  counter: number;
}

class Measure {
  readonly sentAt = new Map<string, number>();
  readonly acknowledged: { token: string; id: string }[] = [];
  deliveries: number[] = [];
  awaited = 0;
}

class Phone {
  readonly copies = new Map<string, Copy>();
  #wire: Awaited<ReturnType<typeof dial>>;

  constructor(readonly measure: Measure) {}

  async join(url: string, network: string, threads: { token: string; holders: number }[]) {
    // As if behind a proxy, so that each table counts as a client of its own.
    const headers = { 'x-forwarded-for': network };
    this.#wire = await dial(url, { headers }, (signal) => 'wake' in signal && this.#pull(this.copies.get(signal.wake)));
    for (const thread of threads) {
      const copy = { ...thread, writer: newId(), ids: new Set<string>(), summary: [], counter: 0 };
      this.copies.set(await addressOf(thread.token), copy);
      await this.#pull(copy);
    }
  }

  async write(copy: Copy, count = 1) {
    const { token, writer } = copy;
    const blobs = blobsOf(count, { writer, from: copy.counter + 1, size: boxSize() });
    copy.counter += count;
    this.#hold(copy, blobs);
    for (const { id } of blobs) this.measure.sentAt.set(id, performance.now());
    this.measure.awaited += count * (copy.holders - 1);
    await this.#ask({ type: 'push', token, blobs });
    this.measure.acknowledged.push(...blobs.map(({ id }) => ({ token, id })));
  }

  async #pull(copy: Copy) {
    const { blobs } = await this.#ask({ type: 'pull', token: copy.token, summary: copy.summary });
    for (const { id } of this.#hold(copy, blobs)) {
      this.measure.deliveries.push(performance.now() - this.measure.sentAt.get(id));
      this.measure.awaited--;
    }
  }

  #hold(copy: Copy, blobs: Blob[]) {
    const fresh = blobs.filter(({ id }) => !copy.ids.has(id));
    for (const { id } of fresh) copy.ids.add(id);
    copy.summary = including(copy.summary, fresh);
    return fresh;
  }

  async #ask(request: object) {
    const reply = await this.#wire.request(request);
    if (reply.refused) throw new Error(reply.refused);
    return reply;
  }
}

/** A gamemaster who holds every thread, and players who each hold the table's and their character's. */
async function seat(url: string, number: number, measure: Measure): Promise<Phone[]> {
  const table = { token: newToken(), holders: PLAYERS + 1 };
  const characters = Array.from({ length: PLAYERS }, () => ({ token: newToken(), holders: 2 }));
  const holdings = [[table, ...characters], ...characters.map((character) => [table, character])];
  const phones = holdings.map(() => new Phone(measure));
  await Promise.all(phones.map((phone, index) => phone.join(url, `table ${number}`, holdings[index])));
  for (const copy of phones[0].copies.values()) await phones[0].write(copy, HISTORY);
  return phones;
}

function commitAt(table: Phone[]) {
  const phone = pick(table);
  return phone.write(pick([...phone.copies.values()]));
}

async function delivered(measure: Measure): Promise<number[]> {
  while (measure.awaited > 0) await sleep(20);
  return measure.deliveries.splice(0);
}

/** Commits arrive at random, on a schedule that does not wait for the relay. */
async function play(tables: Phone[][], gap: number, measure: Measure): Promise<number[]> {
  await delivered(measure);
  const start = performance.now();
  for (let at = 0; at < PLAY_FOR; at += exponential(gap / tables.length)) {
    const early = start + at - performance.now();
    if (early > 0) await sleep(early);
    void commitAt(pick(tables));
  }
  return delivered(measure);
}

async function countLost(url: string, { acknowledged }: Measure): Promise<number> {
  const wire = await dial(url);
  const held = new Set<string>();
  for (const token of new Set(acknowledged.map(({ token }) => token))) {
    const { blobs, rest } = await wire.request({ type: 'pull', token, summary: [] });
    for (const id of [...blobs.map((blob) => blob.id), ...rest]) held.add(id);
  }
  return acknowledged.filter(({ id }) => !held.has(id)).length;
}

export default async function relay(): Promise<Figures> {
  // Not in the system's temporary folder, which may be memory, where a flush costs nothing.
  mkdirSync('test-results', { recursive: true });
  const data = mkdtempSync('test-results/relay-');
  const launch = (...flags: string[]) => serveProcess(['--data', data, ...flags], { command: ['dist/cli/skein.js'] });
  const measure = new Measure();
  let server = await launch();
  const cleanUp = () => {
    void server.kill('SIGKILL');
    rmSync(data, { recursive: true, force: true });
  };
  process.once('exit', cleanUp);
  const deadline = setTimeout(() => {
    throw new Error(`The relay benchmark did not end in time, with ${measure.awaited} deliveries to come.`);
  }, DEADLINE);

  const tables = [await seat(server.url, 0, measure)];
  // Warm up first, or the table alone would be flattering to compare with.
  for (let count = 0; count < 300; count++) await commitAt(tables[0]);
  const alone = await play(tables, GAP_ALONE, measure);
  while (tables.length < TABLES) tables.push(await seat(server.url, tables.length, measure));
  const crowded = await play(tables, GAP, measure);

  // Every table commits at once, and the relay dies half way through.
  let unanswered = TABLES / 2;
  await new Promise<void>((halfWay) => {
    for (const table of tables) void commitAt(table).then(() => --unanswered === 0 && halfWay());
  });
  const peakKiB = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]);
  await server.kill('SIGKILL');
  server = await launch('--limit', `listensPerConnection=${TABLES * (PLAYERS + 1)}`);
  const lost = await countLost(server.url, measure);
  await server.kill();
  clearTimeout(deadline);
  cleanUp();

  return {
    relayPhones: tables.flat().length,
    relayDeliveries: crowded.length,
    relayPeakMb: (peakKiB * 1024) / 1e6,
    deliveryAloneMs: p95(alone),
    deliveryCrowdedMs: p95(crowded),
    deliveryCrowdedOverAlone: p95(crowded) / p95(alone),
    relayAcknowledged: measure.acknowledged.length,
    relayLostAfterKill: lost,
  };
}
