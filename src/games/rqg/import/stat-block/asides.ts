import { oneLine } from '../../core/names.ts';
import type { Adventurer } from '../common/adventurer.ts';
import { readHeadedPoints } from './cults.ts';
import { hasModifier, type Section } from './sections.ts';

const WHICH_POINTS = /^(?:(?:current|remaining|left|total|max(?:imum)?|full)[ /]{0,3}){1,2}$/i;

/** Whether the section's own reader has made use of the bracket. */
function isTaken(aside: string, { kind, head }: Section, { cults }: Adventurer): boolean {
  if (kind === 'category' || kind === 'weapons') return hasModifier(head);
  if (kind === 'runePoints' && cults.some(({ name }) => name.toLowerCase().startsWith(aside.toLowerCase())))
    return true;
  if (kind === 'runePoints' || kind === 'hit' || kind === 'magic') return WHICH_POINTS.test(aside);
  return kind === 'characteristics' || kind === 'locations' || (kind === 'cults' && aside === 's');
}

/** A bracket in a heading is read or reported. It may be about any cult, so this comes after all the sections. */
export function readAside(section: Section, found: Adventurer): void {
  const aside = /[([](.+)[)\]]/.exec(section.head)?.[1];
  if (!aside || isTaken(aside, section, found) || readHeadedPoints(aside, found)) return;
  const heading = oneLine(section.head).replace(/ ?[:=—-]$/, '');
  if (!found.unread.some((line) => line.includes(heading))) found.unread.push(heading);
}
