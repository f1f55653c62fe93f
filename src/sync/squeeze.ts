import { hex } from '@scure/base';
import { paced } from '#log/pace.ts';
import { type Bytes, joined } from './seal.ts';

// Deflate makes a poor job of random ids written in hex, and they are most of what a commit has to say. So each new id
// is lifted out as bytes, and one seen lately becomes its place among the latest. The text comes back exactly.

const ID = /[0-9a-f]{32}/g;
const ID_BYTES = 16;
/** Control characters, which JSON never holds raw. */
const [NEW, SEEN, SAME_WALL] = ['\u0001', '\u0002', '\u0003'];
const MARK = new RegExp(`${NEW}|${SEEN}(.)`, 'gs');
/** A commit's order time is nearly always its wall time too. */
const [BOTH_TIMES, ONE_TIME] = [/"order":(\d{1,16}),"wall":\1,/g, new RegExp(`${SAME_WALL}(\\d{1,16}),`, 'g')];
const REMEMBERED = 64;
const FIRST_PLACE = '0'.charCodeAt(0);

function remember(latest: string[], id: string, place: number): string {
  latest.splice(place < 0 ? REMEMBERED - 1 : place, 1);
  latest.unshift(id);
  return id;
}

/** Gives the count of ids, the ids, and then the deflated lines. */
export async function squeeze(lines: readonly string[]): Promise<Bytes> {
  const [latest, ids]: [string[], Uint8Array[]] = [[], []];
  function lift(id: string): string {
    const place = latest.indexOf(id);
    remember(latest, id, place);
    if (place >= 0) return SEEN + String.fromCharCode(FIRST_PLACE + place);
    ids.push(hex.decode(id));
    return NEW;
  }
  const rest = await paced(lines, (line) => line.replace(BOTH_TIMES, `${SAME_WALL}$1,`).replace(ID, lift));
  const deflated = await new Response(
    new Blob([rest.join('\n')]).stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const whole = joined([new Uint8Array(4), ...ids, new Uint8Array(deflated)]);
  new DataView(whole.buffer).setUint32(0, ids.length);
  return whole;
}

/** How many more characters may come out. It goes below 0 when that stops the work. */
export interface Budget {
  left: number;
}

function spend(budget: Budget, amount: number): void {
  budget.left -= amount;
  if (budget.left < 0) throw new RangeError('Too large');
}

export async function unsqueeze(squeezed: Bytes, budget: Budget): Promise<string> {
  const end = 4 + new DataView(squeezed.buffer, squeezed.byteOffset).getUint32(0) * ID_BYTES;
  const capped = new TransformStream<Bytes, Bytes>({
    transform(chunk, controller) {
      spend(budget, chunk.length);
      controller.enqueue(chunk);
    },
  });
  const inflated = new Blob([squeezed.subarray(end)]).stream().pipeThrough(new DecompressionStream('deflate'));
  const latest: string[] = [];
  let next = 4;
  const rest = (await new Response(inflated.pipeThrough(capped)).text()).replace(ONE_TIME, (_mark, time: string) => {
    spend(budget, 2 * ID_BYTES);
    return `"order":${time},"wall":${time},`;
  });
  return rest.replace(MARK, (_mark, seen?: string) => {
    spend(budget, 2 * ID_BYTES);
    const place = seen ? seen.charCodeAt(0) - FIRST_PLACE : -1;
    if (seen) return remember(latest, latest[place] ?? '', place);
    next += ID_BYTES;
    return remember(latest, hex.encode(squeezed.subarray(next - ID_BYTES, next)), place);
  });
}
