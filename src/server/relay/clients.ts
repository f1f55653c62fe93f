import type { IncomingMessage } from 'node:http';
import { BlockList, isIPv4, isIPv6 } from 'node:net';

const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** One subscriber has a whole IPv6 network, commonly a /56, and could otherwise pose as any number of clients. */
function networkOf(address: string): string {
  const unmapped = address.replace(/^::ffff:/i, '');
  if (isIPv4(unmapped)) return unmapped;
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  const prefix = [0xffff, 0xffff, 0xffff, 0xff00].map((mask, at) => Number.parseInt(groups[at], 16) & mask);
  return `${prefix.map((group) => group.toString(16)).join(':')}::/56`;
}

/** Names the client behind a request. Only a proxy on this machine, or one that is named, may speak for another. */
export function clientNamer(proxies: readonly string[]): (request: IncomingMessage) => string {
  const trusted = new BlockList();
  for (const address of ['127.0.0.1', '::1', ...proxies]) trusted.addAddress(address, familyOf(address));
  return ({ socket: { remoteAddress = '' }, headers }) => {
    // The last entry is the proxy's own. Those before it are whatever the client claimed.
    const forwarded = headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim();
    const address = forwarded && trusted.check(remoteAddress, familyOf(remoteAddress)) ? forwarded : remoteAddress;
    return networkOf(address.replace(/%.*/, ''));
  };
}
