import { PlayError } from '#engine/errors.ts';
import { CATEGORIES, type Category, type Characteristic } from '../../core/characteristics.ts';
import { oneLine } from '../../core/names.ts';
import { CHARACTERISTIC_NAMES } from '../common/characteristic-names.ts';
import { HEADING } from './tidy.ts';

const LABELS = {
  name: 'name',
  hit: '(?:total )?hit points|hp',
  magic: 'magic points|mp',
  runePoints: 'rune points|rp',
  reputation: 'reputation',
  cults: 'cults?',
  rune: '(?:(?:elemental|element|power|form) )?runes|(?:rune|runic) affinities|elements',
  passion: 'passions?',
  spiritSpells: 'spirit (?:magic spells|magic|spells)|battle magic',
  runeSpells: '(?:special |common )?rune (?:magic|spells)',
  sorcerySpells: 'sorcery(?: spells)?',
  category: `(?:${CATEGORIES.filter((each) => !/weapons|other/.test(each)).join('|')})(?: skills)?|(?:weapons?|other) skills`,
  weapons: '(?:(?:melee|missile|natural) )?weapons|attacks|combat',
  skill: '(?:significant |notable )?skills|languages?',
  notes: '(?:combat )?notes?|description|background',
  heading: 'characteristics|attributes|stats',
  other:
    'move(?:ment)? rate|move|armou?r|damage bonus|healing rate|(?:base|dex|siz) sr|ransom|treasures?|equipment|magic items',
};

export type Label = keyof typeof LABELS;

export type Section = { readonly head: string; readonly body: string } & (
  | { readonly kind: Label | 'opening' | 'weaponTable' }
  | { readonly kind: 'characteristics'; readonly values: readonly (readonly [Characteristic, number | undefined])[] }
);

// Runs of white space are short once a text is tidy, and every repeat here is bounded, so no pattern can run away.
const GAP = String.raw`\s{0,3}`;
const LINE_START = `(?<=^${HEADING}?)`;
const NAME = String.raw`\b(?:${[...CHARACTERISTIC_NAMES].flat().join('|')})(?![a-z])`;
const DICE = String.raw`\d{1,2}d\d{1,2}(?: ?[-+x×] ?\d{1,2})?`;
const VALUE = String.raw`(?:\d{1,3}(?![\p{L}\d%]|[-+.,]\d| %)|[-—?](?![\d\p{L}]| \d)|n/a)`;
const PAIR = String.raw`(${NAME})\.?${GAP}(?:[:=]|- (?=\d))?${GAP}(?:\(?${DICE}\)?\s{1,3}\(?)?(${VALUE})\)?(?: ?\([^()\n]{0,12}\))?`;
const RUN = String.raw`(?:${PAIR}[\s,;./·•${HEADING}]{0,6}){1,14}`;
const TABLE = new RegExp(String.raw`((?:${NAME}[\s,;]{1,3}){2,7})((?:${VALUE}[\s,;]{0,3}){2,14})`, 'giu');

const COLUMN = String.raw`(?:%|(?:skill|chance|attack|att|rating)(?: ?%)?|damage|dam|dmg|sr|pts|points|hp|ap|range|rate|enc|type|notes|special)\.?(?![\p{L}:])`;
const MODIFIER = String.raw`${GAP}(?:\(${GAP}[-+]? ?\d{1,3} ?%?${GAP}\)|[-+]\d{1,3} ?%?)`;

const LIST = /^(rune|passion|skill|category|\w+Spells)$/;
const NUMBER = /^(hit|magic|runePoints|reputation|other)$/;

/** A label with a colon counts anywhere. Without one, it must stand where a label would. */
function labelled(kind: string, words: string): string {
  const label = `(?:${words.replaceAll(' ', String.raw`\s{1,2}`)})`;
  const aside = kind === 'category' ? MODIFIER : String.raw` ?\([^()\n]{1,40}\)`;
  const ways = [
    String.raw`\b${label}(?:${aside})?\s?[:=]`,
    kind !== 'other' && String.raw`${LINE_START}${label}(?:${aside})?(?:$|\t| [-—] )`,
    NUMBER.test(kind) && String.raw`(?<=^${HEADING}?|[\t,;.\d] ?)${label}(?=\s\d{1,3}(?!\d|\s?%)|(?<=reputation)\s\d)`,
    kind === 'category' && `${LINE_START}${label}${aside}`,
    kind !== 'category' && LIST.test(kind) && String.raw`${LINE_START}${label} (?=\p{L})(?![^\n]{0,20}:)`,
  ];
  // Spirit Combat and Speak Own Language end in words that are labels too.
  return String.raw`(?<${kind}>(?<!(?:spirit|own|other)\s{1,2}(?=combat|language\b))(?:${ways.filter(Boolean).join('|')}))`;
}

const MARK = new RegExp(
  [
    `(?<characteristics>${RUN})`,
    String.raw`(?<weaponTable>${LINE_START}(?:(?:melee|missile) )?(?:weapons?|attacks?)(?:[\s,;]{1,3}${COLUMN}){2,10})`,
    String.raw`(?<locations>${LINE_START}(?:hit )?locations?\b)`,
    ...Object.entries(LABELS).map(([kind, words]) => labelled(kind, words)),
    String.raw`(?<unknown>${LINE_START}\p{L}[\p{L} '’]{1,30}(?: \([^()\n]{1,40}\))?:(?!\s?\d{1,3}\s?%))`,
  ].join('|'),
  'gimu',
);

/** A row of names over a row of values becomes the usual pairs. */
function pairedUp(_: string, head: string, row: string): string {
  const [names, values] = [head.match(/\p{L}+/gu) ?? [], row.match(/[^\s,;]+/g) ?? []];
  if (names.length !== values.length)
    throw new PlayError(`The table of ${oneLine(head)} has ${values.length} values for ${names.length} columns.`);
  return `${names.map((name, column) => `${name} ${values[column]}`).join('\t')}\n`;
}

function valuesIn(run: string): [Characteristic, number | undefined][] {
  return [...run.matchAll(new RegExp(PAIR, 'giu'))].map(([, name = '', value]) => [
    name.slice(0, 3).toUpperCase() as Characteristic,
    value === '?' ? undefined : Number(value) || 0,
  ]);
}

/** A spell may be called Strength, and a remark in brackets may hold anything. */
function isMark(kind: string, head: string, before: string, within: string): boolean {
  const line = before.slice(-200);
  if (line.lastIndexOf('(') > line.lastIndexOf(')') && !line.slice(line.lastIndexOf('(')).includes('\n')) return false;
  if (kind === 'unknown') return within !== 'opening' && !(LIST.test(within) && /[,;]\n$/.test(line));
  if (kind !== 'characteristics' || valuesIn(head).length >= 4) return true;
  const isSpell = within.endsWith('Spells') && /^(strength|charisma)/i.test(head);
  const followsOn = /^(opening|name|heading|characteristics|hit|magic)$/.test(within) && /[\t.,:] ?$|^ ?$/.test(line);
  return !isSpell && (followsOn || new RegExp(`(^|\n)${HEADING}?$`).test(line));
}

/** Cuts a tidy text at every label, table and run of characteristics. Nothing is left out. */
export function sectionsOf(tidied: string): Section[] {
  const text = tidied.replace(TABLE, pairedUp);
  const sections: Section[] = [];
  let open = { kind: 'opening', head: '', end: 0 };
  function close(at: number): void {
    const { kind, head, end } = open;
    const part = { head, body: text.slice(end, at) };
    if (kind === 'characteristics') sections.push({ ...part, kind, values: valuesIn(head) });
    else sections.push({ ...part, kind: /unknown|locations/.test(kind) ? 'other' : (kind as Label) });
  }
  for (const { 0: head, index, groups = {} } of text.matchAll(MARK)) {
    const kind = Object.keys(groups).find((each) => groups[each] !== undefined) ?? 'other';
    if (
      !isMark(
        kind,
        head,
        text.slice(Math.max(open.end, index - 200), index) || (/\n$/.test(open.head) ? '\n' : ' '),
        open.kind,
      )
    )
      continue;
    close(index);
    open = { kind, head, end: index + head.length };
  }
  close(text.length);
  return sections;
}

/** What a head such as `Agility (+5%):` says of the skills under it. */
export function categoryHeaded(head: string): { category: Category; listedUnder?: number } {
  const category = CATEGORIES.find((each) => head.toLowerCase().startsWith(each.slice(0, 5))) ?? 'other';
  return { category, listedUnder: Number(/[-+]? ?\d+/.exec(head)?.[0].replace(' ', '')) || undefined };
}
