import { PlayError } from '#engine/errors.ts';
import { oneLine } from '../../core/names.ts';
import { type Adventurer, LIMITS, refusePast } from '../common/adventurer.ts';
import { usualMagic } from '../common/spell-names.ts';
import { readBlock } from './block.ts';
import { type Block, blocksOf, hasNumbers } from './blocks.ts';
import { withLineBreaks } from './line-breaks.ts';
import { breaksOff } from './lists.ts';
import { withoutRunningHeads } from './pages.ts';
import { isKnownAbility } from './recognise.ts';
import { isLabel, type Section, sectionsOf } from './sections.ts';
import { tidy } from './tidy.ts';
import { tableBreaksOff } from './weapons.ts';

export const MOST_TEXT = 200_000;

const CAN_BREAK_OFF = /^(rune|passion|skill|category|weapons|\w+Spells|cults|runePoints|hit|magic|reputation|heading)$/;

function isCutOff(sections: readonly Section[], { scores, companion }: Block): boolean {
  const { kind, head, body } = sections.at(-1) as Section;
  if (kind === 'weaponTable') return tableBreaksOff(head, body);
  if (kind === 'characteristics')
    return (
      !companion && scores.length < 7 && (/^\p{L}{1,3}\s*$/u.test(body) || !scores.some(({ name }) => name === 'POW'))
    );
  // A sheet may list its modifiers with no skill under any.
  if (kind === 'category' && sections.at(-2)?.kind === kind && sections.at(-2)?.body.trim() === '') return false;
  return (
    CAN_BREAK_OFF.test(kind) &&
    breaksOff(body, /^(rune|passion|skill|category)$/.test(kind) && !/^magic\W*$/i.test(head))
  );
}

const meansSomething = (line: string): boolean =>
  isLabel(line) ||
  isKnownAbility(line) ||
  usualMagic(line) !== undefined ||
  /\b(STR|CON|SIZ|DEX|INT|POW|CHA|SR)\b/.test(line);

/** Enough whole words to find the place by. */
const lastWords = (text: string): string => oneLine(text).split(' ').slice(-6).join(' ').slice(-60);

/** Every character in a text, as pasted from a PDF, a blog or a forum. */
export function readStatBlocks(pasted: string): Adventurer[] {
  refusePast(MOST_TEXT, pasted.length, 'characters of text');
  const margins: string[] = [];
  const sections = sectionsOf(withoutRunningHeads(withLineBreaks(tidy(pasted, margins)), meansSomething, margins));
  refusePast(4 * LIMITS.entries, sections.length, 'labels');
  const blocks = blocksOf(sections);
  const [last, lastBlock] = [sections.at(-1), blocks.at(-1)];
  const lone = blocks.find((block) => !hasNumbers(block))?.scores[0];
  if (lone)
    throw new PlayError(
      `Only ${lone.name} could be read from that. A stat block needs more characteristics, or hit points.`,
    );
  if (!last || !lastBlock || !blocks.every(hasNumbers))
    throw new PlayError(
      'That is neither a Foundry actor nor a stat block: it has no characteristics, such as STR 12 CON 14, and no hit points.',
    );
  if (sections.some(({ kind, body }) => kind === 'characteristics' && /^(APP|EDU|SAN|WIS)\b/i.test(body)))
    throw new PlayError('That stat block is from another game or edition: RuneQuest has no APP, EDU, SAN or WIS.');
  if (isCutOff(sections, lastBlock) && !lastBlock.passedOver.at(-1)?.endsWith(oneLine(last.head + last.body)))
    throw new PlayError(`That stat block is cut off after “${lastWords(last.head + last.body)}”. Copy all of it.`);
  refusePast(LIMITS.characters, blocks.length, 'characters');
  blocks[0]?.passedOver.push(...new Set(margins));
  return blocks.map(readBlock);
}
