import { base64urlnopad, hex } from '@scure/base';
import type { Header } from '#log/summary.ts';
import { addressOf, type Blob } from './protocol.ts';
import type { Item } from './replica.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

const IV_BYTES = 12;

export const utf8 = (text: string): Bytes => new TextEncoder().encode(text);

const bound = ({ v, id, writer, counter }: Header): Bytes => utf8(`commit ${v} ${id} ${writer} ${counter}`);

/** All that comes from one secret: a relay's token and address, and an AES-GCM key. */
export class Seal {
  readonly token: string;
  readonly address: string;
  readonly #key: CryptoKey;

  private constructor(token: string, address: string, key: CryptoKey) {
    this.token = token;
    this.address = address;
    this.#key = key;
  }

  static async from(secret: string): Promise<Seal> {
    const root = await crypto.subtle.importKey('raw', utf8(secret), 'HKDF', false, ['deriveBits', 'deriveKey']);
    const purpose = (info: string) => ({ name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info: utf8(info) });
    const token = hex.encode(new Uint8Array(await crypto.subtle.deriveBits(purpose('skein token'), root, 256)));
    const key = await crypto.subtle.deriveKey(purpose('skein key'), root, { name: 'AES-GCM', length: 256 }, false, [
      'encrypt',
      'decrypt',
    ]);
    return new Seal(token, await addressOf(token), key);
  }

  /** `additionalData` is not hidden, but the box will not open under any other. */
  async close(plain: Bytes, additionalData: Bytes): Promise<Bytes> {
    const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
    return joined([
      iv,
      new Uint8Array(await crypto.subtle.encrypt({ name: 'AES-GCM', iv, additionalData }, this.#key, plain)),
    ]);
  }

  async open(box: Bytes, additionalData: Bytes): Promise<Bytes> {
    const iv = box.subarray(0, IV_BYTES);
    return new Uint8Array(
      await crypto.subtle.decrypt({ name: 'AES-GCM', iv, additionalData }, this.#key, box.subarray(IV_BYTES)),
    );
  }

  async closeItem({ v, id, writer, counter, text }: Item): Promise<Blob> {
    const header = { v, id, writer, counter };
    return { ...header, box: base64urlnopad.encode(await this.close(utf8(text), bound(header))) };
  }

  /** The text in a blob, or nothing if it was not sealed with this secret under this header. */
  async openBlob(blob: Blob): Promise<string | undefined> {
    try {
      return new TextDecoder().decode(await this.open(new Uint8Array(base64urlnopad.decode(blob.box)), bound(blob)));
    } catch {
      return undefined;
    }
  }
}

export function joined(parts: readonly Uint8Array[]): Bytes {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
