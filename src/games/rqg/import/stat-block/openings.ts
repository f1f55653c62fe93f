import { usualMagic } from '../common/spell-names.ts';
import { namesRank } from './cults.ts';
import type { Section } from './sections.ts';
import { HEADING } from './tidy.ts';

// The lines above a character's numbers: its name and description.

export interface Opening {
  name?: string;
  /** Why the name may be wrong. */
  doubt?: string;
  description: string;
  readonly passedOver: string[];
}

export const unmarked = (text: string): string => text.replaceAll(HEADING, '');

function couldBeName(line: string): boolean {
  const words = unmarked(line);
  return (
    /^[^%]{1,80}$/.test(words) && /\p{L}/u.test(words) && !/[.,;:]$|: |\dd\d|\t\d/i.test(words) && !namesRank(words)
  );
}

/** The lines that could be a name: each opens a paragraph or is a heading. */
function candidatesIn(lines: readonly string[]): number[] {
  return lines.flatMap((line, at) => ((!lines[at - 1] || line.startsWith(HEADING)) && couldBeName(line) ? [at] : []));
}

/** A name with its description under it beats a title further up. */
export function opened(opening: string): Opening {
  const lines = opening.trim().split('\n');
  const candidates = candidatesIn(lines);
  const at =
    candidates.findLast((each) => lines[each]?.startsWith(HEADING)) ??
    candidates.findLast((each) => lines[each + 1]) ??
    candidates[0] ??
    Math.max(0, lines.findIndex(couldBeName));
  const line = unmarked(lines[at] ?? '');
  // `Irnella, Initiate of Babeester Gor.` is a name and a description.
  const end = [...line.matchAll(/[,.] | [-—(] ?/g)].find(
    ({ 0: gap, index }) => namesRank(line.slice(index + gap.length)) || (!couldBeName(line) && index > 2),
  );
  const name = line.slice(0, end?.index).replace(/[.,;:]$/, '');
  const isSure = name !== '' && candidates.length <= 1;
  return {
    name,
    doubt: isSure ? undefined : name ? `The name is taken to be “${name}”.` : 'No name was found.',
    description: unmarked([end ? line.slice(end.index + end[0].length) : '', ...lines.slice(at + 1)].join('\n')).trim(),
    passedOver: lines.slice(0, at).map(unmarked).filter(Boolean),
  };
}

function isEntry(line: string, { kind }: Section): boolean {
  if (kind === 'weaponTable' || kind === 'locations') return /\d\S*\s\S*\d/.test(line) && !line.endsWith('.');
  return /%|\dd\d/i.test(line) || (kind.endsWith('Spells') && usualMagic(line.replace(/ \d+$/, '')) !== undefined);
}

/**
 * The next character's name and description are at the end of the previous one's last section, and are taken off it.
 * Unless it is certain that another follows, only a paragraph of its own counts.
 */
export function takeOpening(sections: Section[], isCertain: boolean): string | undefined {
  const place = sections.findLastIndex(({ kind }) => kind !== 'heading');
  const last = sections[place];
  if (!last) return undefined;
  const lines = last.body.trimEnd().split('\n');
  const below = lines.findLastIndex((line) => isEntry(line, last));
  const loose = isCertain ? lines.findIndex((line, at) => at > Math.max(0, below) && couldBeName(line)) : -1;
  const at = candidatesIn(lines).find((each) => each > below && (each > 0 || last.head.endsWith('\n'))) ?? loose;
  if (at < 0) return undefined;
  sections.splice(place, sections.length, { ...last, body: lines.slice(0, at).join('\n') });
  return lines.slice(at).join('\n');
}
