import { base64urlnopad, hex } from '@scure/base';

// A member is one person at one table, on however many devices. They are known by two P-256 public keys, each as two
// coordinates: one to agree secrets with, and one that signs. A member of a format 1 table has one key for both.

const AGREEING = { name: 'ECDH', namedCurve: 'P-256' };
const SIGNING = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

export const MEMBER = /^[\w-]{43}\.[\w-]{43}(\.[\w-]{43}\.[\w-]{43})?$/;

const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/** The first 128 bits of a text's SHA-256. */
export async function hashOf(text: string): Promise<string> {
  return hex.encode(new Uint8Array(await crypto.subtle.digest('SHA-256', utf8(text)), 0, 16));
}

/** A new member's private identity: the member, a dot, and the private scalars. */
export async function newIdentity(): Promise<string> {
  const pairs = await Promise.all([
    crypto.subtle.generateKey(AGREEING, true, ['deriveBits']),
    crypto.subtle.generateKey(SIGNING, true, ['sign']),
  ]);
  const keys = await Promise.all(pairs.map(({ privateKey }) => crypto.subtle.exportKey('jwk', privateKey)));
  return [...keys.flatMap(({ x, y }) => [x, y]), keys.map(({ d }) => d).join('~')].join('.');
}

export function memberOf(identity: string): string {
  return identity.slice(0, identity.lastIndexOf('.'));
}

function keyOf(member: string, algorithm: EcKeyImportParams, uses: KeyUsage[], identity?: string): Promise<CryptoKey> {
  const [points, scalars] = [member.split('.'), identity?.slice(member.length + 1).split('~')];
  const [[x, y], d] = algorithm === AGREEING ? [points, scalars?.[0]] : [points.slice(-2), scalars?.at(-1)];
  return crypto.subtle.importKey('jwk', { kty: 'EC', crv: 'P-256', x, y, ...(d && { d }) }, algorithm, false, uses);
}

/** Importing a private key checks it against its point, which is slow, and a gamemaster needs theirs for every member. */
let ownKey: { readonly identity: string; readonly key: Promise<CryptoKey> } | undefined;

/** The secret that only these two members can work out. It fails if `member` is not a point of the curve. */
export async function secretBetween(identity: string, member: string): Promise<string> {
  if (ownKey?.identity !== identity)
    ownKey = { identity, key: keyOf(memberOf(identity), AGREEING, ['deriveBits'], identity) };
  const [own, other] = await Promise.all([ownKey.key, keyOf(member, AGREEING, [])]);
  return hex.encode(new Uint8Array(await crypto.subtle.deriveBits({ name: 'ECDH', public: other }, own, 256)));
}

export async function sign(identity: string, text: string): Promise<string> {
  const key = await keyOf(memberOf(identity), SIGNING, ['sign'], identity);
  return base64urlnopad.encode(new Uint8Array(await crypto.subtle.sign(SIGNING, key, utf8(text))));
}

export async function isSignedBy(member: string, text: string, signature: string): Promise<boolean> {
  try {
    const key = await keyOf(member, SIGNING, ['verify']);
    return await crypto.subtle.verify(SIGNING, key, new Uint8Array(base64urlnopad.decode(signature)), utf8(text));
  } catch {
    return false;
  }
}
