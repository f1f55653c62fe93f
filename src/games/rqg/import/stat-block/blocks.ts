import { listed, nameKey } from '#engine/words.ts';
import { oneLine } from '../../core/names.ts';
import type { Score } from './characteristics.ts';
import { type Opening, opened, takeOpening, unmarked } from './openings.ts';
import { WHAT_IS_LEFT } from './points.ts';
import { LIST, type Section } from './sections.ts';
import { HEADING } from './tidy.ts';

/** One character's part of a text. */
export interface Block extends Opening {
  readonly scores: Score[];
  readonly sections: Section[];
  readonly assumed: string[];
  /** For a mount, a spirit or a follower: whose it is, and the label that it came under. */
  readonly companion?: { readonly of: Block; readonly label: string; readonly written: string };
}

type Numbers = Extract<Section, { kind: 'characteristics' }>;

const blockOf = (opening: Opening): Block => ({ ...opening, scores: [], sections: [], assumed: [] });
const labelOf = ({ head }: Section): string => oneLine(head).replace(/ ?[:=—-]$/, '');

/** What a character has only one of. Its skills can come under several labels, and a pool as both full and current. */
function keyOf({ kind, head }: Section): string {
  if (/^(skill|category|weapons|gear|derived|unknown)$/.test(kind)) return nameKey(head);
  return WHAT_IS_LEFT.test(head) ? `${kind} left` : kind;
}

const has = (block: Block, section: Section): boolean => block.sections.some((each) => keyOf(each) === keyOf(section));
const scored = (block: Block, name: string): Score | undefined => block.scores.find((score) => score.name === name);
const repeats = (block: Block, { scores }: Numbers): boolean => scores.some(({ name }) => scored(block, name));

/** A minor foe has hit points and no characteristics. */
export const hasNumbers = (block: Block): boolean =>
  block.scores.length >= 2 || block.sections.some(({ kind, body }) => kind === 'hit' && /^\s*\d/.test(body));

/** `Sparky: INT 12, POW 16` is about someone else, whatever its label. */
function isAboutAnother(section: Section, next: Section | undefined, owner: Block): boolean {
  if (section.kind !== 'unknown' || !next || next.startsLine || section.body.includes('\n'))
    return section.kind === 'companion';
  return next.kind === 'characteristics' ? repeats(owner, next) : LIST.test(next.kind) && has(owner, next);
}

function companionOf(owner: Block, section: Section): Block {
  const [line = '', ...below] = section.body.trimStart().split('\n');
  const [, name = '', about = ''] = /^([^,.;(]{0,60})(?:[,.;] ?|$|(?=\())(.*)/.exec(unmarked(line)) ?? [];
  const label = labelOf(section);
  const opening = {
    name: name.trim() || (section.kind === 'unknown' ? label : ''),
    description: about,
    passedOver: [],
  };
  const rest: Section = { kind: 'companion', head: '', body: ['', ...below].join('\n'), startsLine: false };
  return { ...blockOf(opening), sections: [rest], companion: { of: owner, label, written: `${section.head} ${line}` } };
}

/** After a companion, a new line is its owner's again unless the companion has a whole block, or the owner has its like. */
function returnsToOwner(block: Block, owner: Block, section: Section): boolean {
  if (!section.startsLine) return false;
  if (has(block, section)) return true;
  if (block.sections.some(({ kind, startsLine }) => kind === 'characteristics' && startsLine)) return false;
  const isItsPow = section.kind === 'magic' && Number.parseInt(section.body, 10) === scored(block, 'POW')?.value;
  return !isItsPow && !has(owner, section);
}

/** The opening of another character, if these numbers are not the present one's. */
function nextOpening(block: Block, section: Section): string | undefined {
  if (section.kind === 'characteristics') {
    const isWhole = section.scores.length > 3 || section.scores[0]?.name === 'STR';
    if (repeats(block, section)) return takeOpening(block.sections, isWhole) ?? (isWhole ? '' : undefined);
    const isMinorFoe = hasNumbers(block) && block.sections.some(({ body }) => /%/.test(body));
    const mayBeOver = block.scores.length === 0 && section.startsLine && (block.companion !== undefined || isMinorFoe);
    return mayBeOver ? takeOpening(block.sections, isWhole) : undefined;
  }
  const isAnotherFoe = section.kind === 'hit' && has(block, section);
  return isAnotherFoe ? takeOpening(block.sections, block.scores.length === 0) : undefined;
}

function addScores(block: Block, section: Numbers): void {
  const isAside = repeats(block, section);
  for (const score of section.scores)
    if (isAside || scored(block, score.name))
      block.passedOver.push(oneLine(`A second ${score.name} ${score.value ?? ''}`));
    else block.scores.push(score);
}

/** A companion with too little for a sheet is left out. Either way its owner is told what went to it. */
function settled(block: Block): Block[] {
  const sections = block.sections.map((each) => ({ ...each, head: unmarked(each.head), body: unmarked(each.body) }));
  if (!block.companion) return [{ ...block, sections }];
  const { of: owner, label, written } = block.companion;
  if (!hasNumbers(block) || (!block.name && block.scores.length < 4)) {
    owner.passedOver.push(oneLine(unmarked(written) + sections.map(({ head, body }) => ` ${head}${body}`).join('')));
    return [];
  }
  const name = block.name || label;
  const doubtful = sections
    .filter((each) => each.startsLine && !has(owner, each))
    .map(labelOf)
    .filter(Boolean);
  owner.assumed.push(
    `${name} is read as a character of its own${doubtful.length > 0 ? `, with the ${listed(doubtful)} after it` : ''}.`,
  );
  return [{ ...block, name, sections, description: `${label} of ${owner.name}. ${block.description}`.trim() }];
}

/** A characteristic or a `Name:` that comes again starts another character, unless it is only an aside. */
export function blocksOf([opening, ...sections]: readonly Section[]): Block[] {
  let block = blockOf(opened(opening?.body ?? ''));
  const blocks = [block];
  function start(another: Block): void {
    block = another;
    blocks.push(another);
  }
  for (const [place, section] of sections.entries()) {
    const owner = block.companion?.of ?? block;
    if (section.kind === 'name' || (section.kind === 'companion' && place === 0 && !block.name)) {
      if (block.scores.length > 0 && block.name) start(blockOf(opened('')));
      else if (block.name) block.passedOver.push(block.name);
      if (section.kind === 'name' && /[([]/.test(section.head)) block.passedOver.push(labelOf(section));
      const { name, description } = opened(HEADING + (section.body.trim() || labelOf(section)));
      Object.assign(block, { name, description, doubt: undefined });
      continue;
    }
    if (owner.scores.length > 0 && isAboutAnother(section, sections[place + 1], owner)) {
      start(companionOf(owner, section));
      continue;
    }
    const next = nextOpening(block, section);
    if (next !== undefined) start(blockOf(opened(next)));
    else if (block.companion && section.kind !== 'characteristics' && returnsToOwner(block, owner, section)) {
      if (block.sections.length > 1 && !has(block, section))
        owner.assumed.push(
          `“${labelOf(section)}” comes after ${block.name || 'a companion'}, and is taken to be ${owner.name}’s.`,
        );
      block = owner;
    }
    if (section.kind === 'characteristics') addScores(block, section);
    block.sections.push(section);
  }
  return blocks.flatMap(settled);
}
