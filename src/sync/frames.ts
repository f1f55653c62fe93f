import { base32nopad, hex } from '@scure/base';
import { SyncError } from './errors.ts';
import { type Bytes, joined } from './seal.ts';

// A parcel as a loop of QR codes. Every character is in QR's compact alphanumeric set.

/** It makes a code of 65 modules a side, which is still five pixels a module on a 360 px screen. */
const FRAME_BYTES = 400;
/** About a minute of holding two phones still. */
const MOST_FRAMES = 400;

const FRAME = /^SKEIN:([0-9A-F]{8}):(\d{1,3})\/(\d{1,3}):([A-Z2-7]{1,640})$/;

export function framesOf(parcel: Bytes): string[] {
  const count = Math.ceil(parcel.length / FRAME_BYTES);
  if (count > MOST_FRAMES) throw new SyncError('There is too much to send by QR code. Send a file instead.');
  const name = hex.encode(crypto.getRandomValues(new Uint8Array(4))).toUpperCase();
  return Array.from({ length: count }, (_, index) => {
    const bytes = parcel.subarray(index * FRAME_BYTES, (index + 1) * FRAME_BYTES);
    return `SKEIN:${name}:${index + 1}/${count}:${base32nopad.encode(bytes)}`;
  });
}

function readFrame(text: string): { name: string; place: number; count: number; bytes: Uint8Array } | undefined {
  const [, name, place, count, code] = FRAME.exec(text) ?? [];
  if (!name || !code || Number(place) < 1 || Number(place) > Number(count) || Number(count) > MOST_FRAMES)
    return undefined;
  try {
    return { name: `${name} ${count}`, place: Number(place), count: Number(count), bytes: base32nopad.decode(code) };
  } catch {
    return undefined;
  }
}

export interface Gathered {
  readonly held: number;
  readonly count: number;
  /** Given once, with the frame that completes it. */
  readonly parcel?: Bytes;
}

/** Collects frames in any order. One that is missed comes round again. */
export class Gatherer {
  #name = '';
  readonly #frames = new Map<number, Uint8Array>();

  /** Gives nothing for a code that is not a frame. A frame of another parcel starts afresh. */
  add(text: string): Gathered | undefined {
    const frame = readFrame(text);
    if (!frame) return undefined;
    if (frame.name !== this.#name) this.#frames.clear();
    this.#name = frame.name;
    const isNew = !this.#frames.has(frame.place);
    const { size: held } = this.#frames.set(frame.place, frame.bytes);
    if (!isNew || held < frame.count) return { held, count: frame.count };
    return {
      held,
      count: frame.count,
      parcel: joined([...this.#frames].sort(([a], [b]) => a - b).map(([, bytes]) => bytes)),
    };
  }
}
