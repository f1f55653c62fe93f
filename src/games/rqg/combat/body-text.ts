import { signed } from '#dice/working.ts';
import { nameKey } from '#engine/words.ts';
import { type Body, type Location, nameFaces, PARTS, usualPart } from './bodies.ts';

// One location a line: `13–15 Right arm 3/−1`. After the name come its armour and, behind a stroke, its hit points or
// with a sign its offset. A part in brackets, as in `Eye stalk (head)`, says what it counts as.

const SIDES = 20;
const LONGEST_LINE = 120;
const LINE = /^(\d{1,3})(?: ?[-–—] ?(\d{1,3}))?[.:)]? (.*?)(?: (\d{1,3})(?: ?\/ ?([-+−]?\d{1,3}))?)?$/;
const PART = new RegExp(` ?\\((${PARTS.join('|')})\\)$`, 'i');

function readLine(line: string): Location | undefined {
  const [, from, to = from, written = '', armour = '0', points] =
    (line.length <= LONGEST_LINE && LINE.exec(line)) || [];
  const name = written.replace(PART, '');
  if (!/\p{L}/u.test(name)) return undefined;
  const part = (PART.exec(written)?.[1]?.toLowerCase() ?? usualPart(name)) as Location['part'];
  const size = points && { [/^\d/.test(points) ? 'hitPoints' : 'offset']: Number(points.replace('−', '-')) };
  return { name, from: Number(from), to: Number(to), part, armour: Number(armour), ...size };
}

/** What is wrong with some locations, which must be in the order of their faces. */
export function faultInBody(body: Body): string | undefined {
  for (const [place, { name, from, to, hitPoints }] of body.entries()) {
    const before = body[place - 1];
    const next = (before?.to ?? 0) + 1;
    if (to < from) return `${name} ends before it starts.`;
    if (from < 1 || to > SIDES) return `${name} is not on a D${SIDES}.`;
    if (from < next) return `${before?.name} and ${name} are both hit on ${from}.`;
    if (from > next) return `Nothing is hit on ${next}.`;
    if (hitPoints === 0) return `${name} needs at least 1 hit point.`;
    if (body.slice(0, place).some((other) => nameKey(other.name) === nameKey(name))) return `${name} is there twice.`;
  }
  const last = body.at(-1)?.to ?? 0;
  return last < SIDES ? `Nothing is hit on ${last + 1}.` : undefined;
}

export function readBody(typed: string): { readonly body: Body; readonly error?: string } {
  const lines = typed.split(/\r\n?|\n/).map((line) => line.replace(/\s+/g, ' ').trim());
  const wrong = lines.findIndex((line) => line !== '' && !readLine(line));
  if (wrong >= 0) return { body: [], error: `Line ${wrong + 1} should read like “1–4 Right leg”.` };
  const body = lines.flatMap((line) => readLine(line) ?? []).sort((a, b) => a.from - b.from);
  return { body, error: faultInBody(body) };
}

export function writeBody(body: Body): string {
  function lineOf(location: Location): string {
    const { name, part, armour, offset, hitPoints } = location;
    const size = hitPoints ?? (offset && signed(offset));
    return `${nameFaces(location)} ${name}${part === usualPart(name) ? '' : ` (${part})`} ${armour}${size ? `/${size}` : ''}`;
  }
  return body.map(lineOf).join('\n');
}
