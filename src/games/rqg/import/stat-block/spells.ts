import { recased } from '../../core/names.ts';
import type { Spell } from '../../core/particulars.ts';
import { type Adventurer, LIMITS, refusePast } from '../common/adventurer.ts';
import { usualMagic } from '../common/spell-names.ts';
import { firstSentence, readNames } from './lists.ts';

const NAME = String.raw`([^()%:\d]{1,60}?(?: \((?!var)\D{1,40}\))?)`;
const COST = String.raw`\(?(\d{1,2})(?: ?(?:pts?|points?|mp|rp)\.?)?\)?|\(var\w{0,5}\.?\)`;
const SPELL = new RegExp(String.raw`^${NAME}(?:[ -]?(\d{1,2})(?= \())?(?:[ -]?(?:${COST}))?$`, 'i');

const isSpell = (entry: string): boolean => usualMagic(SPELL.exec(entry)?.[1] ?? '') !== undefined;

/** `All common Rune magic plus Leap`, or `Heal 2 and Glue`, is two entries. */
function apart(entry: string): string[] {
  return entry.split(/ plus /i).flatMap((part) => (part.split(/ and /i).every(isSpell) ? part.split(/ and /i) : part));
}

/** With no `magic`, the label does not say which kind they are, and only usual spells are taken. */
export function readSpells(magic: Spell['magic'] | undefined, body: string, found: Adventurer): string {
  const [entries, rest] = readNames(body, isSpell);
  refusePast(LIMITS.entries, entries.length, 'entries for one sheet');
  const isColumn = !/[,;]/.test(firstSentence(body)[0]);
  let isUnderHeading = false;
  const left = entries.flatMap(apart).filter((entry, place) => {
    const [, name = '', level, cost] = SPELL.exec(entry) ?? [];
    const [usual, points] = [usualMagic(name), level ?? cost];
    // In a column, a line with an unknown name and no points is likely to head something else.
    isUnderHeading = !usual && magic !== 'sorcery' && (isUnderHeading || (isColumn && place > 0 && !points));
    const kind = magic ?? usual;
    if (!kind || !name || isUnderHeading || /^all\b/i.test(name) || name.split(' ').length > 6) return true;
    const isUnusual = !usual && kind !== 'sorcery';
    found.spells.push({
      name: recased(name),
      magic: kind,
      points: points ? Number(points) : undefined,
      ...(isUnusual && { isUnusual }),
    });
    return false;
  });
  return [...left, rest].join('\n');
}
