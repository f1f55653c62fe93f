import type { Characteristic } from '../../core/characteristics.ts';
import { oneLine } from '../../core/names.ts';
import { namesRank } from './particulars.ts';
import type { Section } from './sections.ts';
import { HEADING } from './tidy.ts';

/** One character's part of a text. */
export interface Block {
  name?: string;
  /** Why the name may be wrong. */
  doubt?: string;
  description: string;
  readonly passedOver: string[];
  readonly characteristics: Partial<Record<Characteristic, number>>;
  readonly sections: Section[];
}

const unmarked = (text: string): string => text.replaceAll(HEADING, '');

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

/** Starts a block from the text above its numbers. A name with its description under it beats a title further up. */
function opened(opening: string): Block {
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
    characteristics: {},
    sections: [],
  };
}

/** The next character's name and description are at the end of the previous one's last section. */
function takeOpening({ sections }: Block, isCertain: boolean): string | undefined {
  while (sections.at(-1)?.kind === 'heading') sections.pop();
  const last = sections.at(-1);
  const lines = last?.body.trimEnd().split('\n') ?? [];
  const below = lines.findLastIndex((line) => /%|\dd\d/i.test(line));
  const loose = isCertain ? lines.findIndex((line, at) => at > Math.max(0, below) && couldBeName(line)) : -1;
  const at = candidatesIn(lines).find((each) => each > below && (each > 0 || last?.head.endsWith('\n'))) ?? loose;
  if (!last || at < 0) return isCertain ? '' : undefined;
  sections.splice(-1, 1, { ...last, body: lines.slice(0, at).join('\n') });
  return lines.slice(at).join('\n');
}

/** A characteristic or a `Name:` that comes again starts another character, unless it is only an aside. */
export function blocksOf([opening, ...sections]: readonly Section[]): Block[] {
  let block = opened(opening?.body ?? '');
  const blocks = [block];
  function startAnother(text: string): void {
    block = opened(text);
    blocks.push(block);
  }
  for (const section of sections) {
    const hasNumbers = Object.keys(block.characteristics).length > 0;
    if (section.kind === 'name') {
      if (hasNumbers && block.name) startAnother('');
      else if (block.name) block.passedOver.push(block.name);
      const { name, description } = opened(HEADING + section.body.trim());
      Object.assign(block, { name, description, doubt: undefined });
      continue;
    }
    if (section.kind === 'characteristics') {
      const repeats = section.values.some(([name]) => name in block.characteristics);
      const next = repeats
        ? takeOpening(block, section.values.length > 3 || section.values[0]?.[0] === 'STR')
        : undefined;
      if (next !== undefined) startAnother(next);
      for (const [name, value] of section.values) {
        if (name in block.characteristics || (repeats && next === undefined))
          block.passedOver.push(oneLine(`A second ${name} ${value ?? ''}`));
        else block.characteristics[name] = value;
      }
    }
    block.sections.push(section);
  }
  return blocks.map((each) => ({
    ...each,
    sections: each.sections.map((section) => ({
      ...section,
      head: unmarked(section.head),
      body: unmarked(section.body),
    })),
  }));
}
