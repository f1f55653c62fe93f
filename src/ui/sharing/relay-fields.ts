import type { Fields, Values } from '#engine/field.ts';
import type { RelaySetting } from '#play/sharing.ts';

/** A relay's address in one spelling, from a bare host or from any link into the app that it serves. */
function relayUrl(typed: string): URL | undefined {
  const spelled = (/^[a-z]+:\/\//i.test(typed) ? typed : `https://${typed}`).replace(/^ws/i, 'http');
  if (!/^https?:/i.test(spelled)) return undefined;
  try {
    const url = new URL(spelled);
    return new URL(`${url.origin}${url.pathname.replace(/\/(relay|index\.html)?$/, '')}/`);
  } catch {
    return undefined;
  }
}

function check(typed: string): string | undefined {
  const url = relayUrl(typed);
  if (!url) return 'That is not a web address.';
  const isLoopback = ['localhost', '127.0.0.1'].includes(url.hostname);
  return url.protocol === 'https:' || isLoopback ? undefined : 'Phones can only reach a relay over https.';
}

/** The address that served the app, if a relay answers there. A static host has none. */
export async function ownRelay(): Promise<string> {
  const reply = await fetch('healthz?live', { signal: AbortSignal.timeout(2000) }).catch(() => undefined);
  return reply?.ok && !reply.headers.get('content-type')?.includes('html') ? new URL('.', location.href).href : '';
}

export function relayFields({ url, code }: RelaySetting): Fields {
  return [
    {
      kind: 'text',
      key: 'url',
      label: 'Relay',
      hint: 'The web address of a Skein server, which passes play between phones. With none, you sync by QR code or file.',
      optional: true,
      initial: url,
      check,
    },
    (above) => [
      above.text('url') !== '' && {
        kind: 'text',
        key: 'code',
        label: 'The relay’s code, if it has one',
        optional: true,
        initial: code,
      },
    ],
  ];
}

export function relayOf(values: Values): RelaySetting {
  return { url: values.text('url') && (relayUrl(values.text('url'))?.href ?? ''), code: values.text('code') };
}
