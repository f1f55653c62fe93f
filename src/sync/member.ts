import { hex } from '@scure/base';

// A member is one person at one table, known by an ECDH public key: the two coordinates of a P-256 point, in base64url.

const CURVE = { name: 'ECDH', namedCurve: 'P-256' };

export const MEMBER = /^[\w-]{43}\.[\w-]{43}$/;

/** A new member's private identity: its public key, a dot, and its private scalar. */
export async function newIdentity(): Promise<string> {
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ['deriveBits']);
  const { x, y, d } = await crypto.subtle.exportKey('jwk', privateKey);
  return `${x}.${y}.${d}`;
}

export function memberOf(identity: string): string {
  return identity.slice(0, identity.lastIndexOf('.'));
}

function imported(key: string): Promise<CryptoKey> {
  const [x, y, d] = key.split('.');
  return crypto.subtle.importKey(
    'jwk',
    { kty: 'EC', crv: 'P-256', x, y, ...(d && { d }) },
    CURVE,
    false,
    d ? ['deriveBits'] : [],
  );
}

/** The secret that only these two members can work out. It fails if `member` is not a point of the curve. */
export async function secretBetween(identity: string, member: string): Promise<string> {
  const [own, other] = await Promise.all([imported(identity), imported(member)]);
  return hex.encode(new Uint8Array(await crypto.subtle.deriveBits({ name: 'ECDH', public: other }, own, 256)));
}
