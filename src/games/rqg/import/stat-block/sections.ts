import { CATEGORIES, type Category } from '../../core/characteristics.ts';
import { pairedUp, RUN, type Score, scoresIn } from './characteristics.ts';
import { LOCATIONS_HEAD, LOCATIONS_ROW } from './locations.ts';
import { HEADING } from './tidy.ts';

const OF_POOL = '(?:(?:total|max(?:imum)?|full|current|remaining) )?';

const LABELS = {
  name: '(?:character )?name',
  hit: `${OF_POOL}(?:hit points|hitpoints|hit pts|hp)`,
  magic: `${OF_POOL}(?:magic points|magic pts|mp)`,
  runePoints: `${OF_POOL}(?:rune points|rune pts|rp)`,
  reputation: 'reputation',
  cults: String.raw`cults?|cult\(s\)|religion`,
  rank: '(?:cult )?ranks?',
  rune: '(?:(?:elemental|element|power|form|power (?:and|&) form|power/form) )?runes|(?:rune|runic|elemental) affinities|elements|powers(?: (?:and|&) forms)?|forms',
  passion: 'passions?(?: (?:and|&) reputation)?',
  spiritSpells: 'spirit (?:magic spells|magic|spells)|battle magic',
  runeSpells: '(?:special |common )?rune (?:magic|spells)',
  sorcerySpells: 'sorcery(?: spells)?',
  anySpells: 'spells(?: known)?',
  category: `(?:${CATEGORIES.filter((each) => !/weapons|other/.test(each)).join('|')})(?: skills)?|(?:weapons?|other) skills`,
  weapons:
    '(?:(?:melee|missile|ranged|natural) )?weapons|(?:melee|missile|ranged|combat)(?: weapon)?(?: skills)?|shields|attacks',
  skill: '(?:(?:significant|notable|cult|cultural|occupational|personal|key) )?skills|languages?|lores',
  move: 'move(?:ment)?(?: rate)?|mov',
  armour: 'armou?r(?: points)?',
  features: 'chao(?:tic|s) features?',
  derived: String.raw`damage (?:bonus|modifier)|(?<!\d)db(?=\s?[:=]|\s[-+]?(?:\dd\d|0\b))|healing rate|spirit combat damage|(?:base|dex|siz) (?:sr|strike rank)`,
  gear: 'equipment|gear|possessions|inventory|treasures?|magic items?|money|coins|crystals?',
  ransom: 'ransom',
  companion: '(?:allied|bound) spirits?|familiar|mount|steed|fetch|companions?|followers?',
  notes: '(?:combat )?notes?|description|background',
  heading: 'characteristics(?: average)?|attributes|stats',
  other:
    '(?:personal )?details|(?:family )?history|holdings|special (?:abilities|powers)|gifts(?: (?:and|&) geases)?|geases',
};

/** These are labels only with a colon, since a list may wrap before any of them. */
const ANIMALS = 'spirit|wyter|(?:war |riding )?(?:horse|bison)|shadowcat|alynx|pet|bodyguard|servant';

export type Label = keyof typeof LABELS;

export type Section = { readonly head: string; readonly body: string; readonly startsLine: boolean } & (
  | { readonly kind: Label | 'opening' | 'weaponTable' | 'locations' | 'unknown' }
  | { readonly kind: 'characteristics'; readonly scores: readonly Score[] }
);

// Runs of white space are short once a text is tidy, and every repeat here is bounded, so no pattern can run away.
const GAP = String.raw`\s{0,3}`;
const LINE_START = `(?<=^${HEADING}?)`;
const COLUMN = String.raw`(?:%|(?:skill|chance|attack|att|atk|parry|rating|total|base)(?: ?%)?|damage|dam|dmg|strike rank|sr|hit points|pts|points|hp|ap|range|rate|enc|type|notes|special)\.?(?![\p{L}:])`;
export const WEAPONS_HEAD = String.raw`(?:(?:melee|missile|ranged) )?(?:weapons?|attacks?)(?: name)?(?:[\s,;]{1,3}${COLUMN}){2,10}`;
const MODIFIER = String.raw`${GAP}(?:\(${GAP}[-+]? ?\d{1,3} ?%?${GAP}\)|(?:: ?)?[-+]\d{1,3} ?%?)`;
const ASIDE = String.raw` ?(?:\([^()\n]{1,40}\)|\[[^[\]\n]{1,40}\])`;

export const LIST = /^(rune|passion|skill|category|\w+Spells)$/;
const NUMBER = /^(hit|magic|runePoints|reputation|move|armour|derived|ransom)$/;

/** A label with a colon counts anywhere. Without one, it must stand where a label would. */
function labelled(kind: string, words: string): string {
  const label = `(?:${words.replaceAll(' ', String.raw`\s{1,2}`)})`;
  const takesModifier = kind === 'category' || kind === 'weapons';
  const aside = kind === 'category' ? MODIFIER : ASIDE;
  const ways = [
    takesModifier && String.raw`${LINE_START}${label}${MODIFIER}(?:\s?:)?`,
    String.raw`\b${label}(?:${aside})?\s?[:=]`,
    String.raw`${LINE_START}${label}(?:${aside})?(?:$|\t| [-—] )`,
    NUMBER.test(kind) &&
      String.raw`(?<=^${HEADING}?|[\t,;.\d] ?|[ \d)][/·•] ?)${label}(?:${ASIDE})?(?=\s[-+]?\d{1,4}(?!\d|\s?%)|(?<=reputation)\s\d)`,
    kind !== 'category' && LIST.test(kind) && String.raw`${LINE_START}${label} (?=\p{L})(?![^\n]{0,20}:)`,
  ];
  // Spirit Combat, Speak Own Language and Initiate of Cult end in words that are labels too.
  return String.raw`(?<${kind}>(?<!(?:spirit|own|other|of)\s{1,2}(?=(?:combat|language|cult)\b))(?:${ways.filter(Boolean).join('|')}))`;
}

const MARK = new RegExp(
  [
    `(?<characteristics>${RUN})`,
    `(?<weaponTable>${LINE_START}${WEAPONS_HEAD})`,
    String.raw`(?<locations>(?<=^${HEADING}?|\t)(?:${LOCATIONS_HEAD}|(?=${LOCATIONS_ROW})))`,
    ...Object.entries(LABELS).map(([kind, words]) => labelled(kind, words)),
    String.raw`(?<animal>(?<=^${HEADING}?|\. )(?:${ANIMALS})(?:${ASIDE})?:(?!\s?\d))`,
    String.raw`(?<otherCategory>${LINE_START}\p{L}[\p{L} &]{1,30} \([-+]\d{1,2}%?\)(?::|$))`,
    String.raw`(?<unknown>${LINE_START}\p{L}[\p{L} '’]{1,30}(?: \([^()\n]{1,40}\))?:(?!\s?\d{1,3}\s?%))`,
  ].join('|'),
  'gimu',
);

const ANY_LABEL = new RegExp(`^(?:${Object.values(LABELS).join('|')}|hit locations?):?$`, 'i');

export const isLabel = (line: string): boolean => ANY_LABEL.test(line);

interface Place {
  /** The kind of the section that is open. */
  readonly within: string;
  /** The end of that section so far, and the start of what follows the mark. */
  readonly before: string;
  readonly after: string;
}

/** A spell may be called Strength, and a line about a horse may give its STR. */
function startsCharacteristics(head: string, { within, before }: Place): boolean {
  const { length } = scoresIn(head);
  if (length >= 4 || within === 'companion') return true;
  if (within.endsWith('Spells') && /^(strength|charisma)/i.test(head)) return false;
  if (within === 'unknown' && length >= 2) return true;
  // One that is mistyped, such as `CON l2`, does not end the row.
  if (within === 'characteristics' && /^\p{Lu}{3}:? ?\S{0,4}[ \t]$/u.test(before)) return true;
  const followsOn = /^(opening|name|heading|characteristics|hit|magic|move|derived)$/.test(within);
  return (followsOn && /[\t.,:] ?$|^ ?$/.test(before)) || new RegExp(`(^|\n)${HEADING}?$`).test(before);
}

/** Many a label is also a word of some entry, and a remark in brackets may hold anything. */
function isMark(kind: string, head: string, place: Place): boolean {
  const { within, before, after } = place;
  const bracket = before.lastIndexOf('(');
  if (bracket > before.lastIndexOf(')') && !before.slice(bracket).includes('\n')) return false;
  switch (kind) {
    case 'characteristics':
      return startsCharacteristics(head, place);
    case 'unknown':
      return within !== 'opening' && !(LIST.test(within) && /[,;]\n$/.test(before));
    case 'locations':
      return within !== 'locations' || head !== '';
    case 'weapons':
      return within !== 'weaponTable' || /[\d:]/.test(head);
    case 'runePoints':
      return within !== 'cults' || !/[-—,\t] ?$/.test(before);
    case 'move': {
      const isRune = within === 'rune' && /^movement\W*$/i.test(head) && /^\s*\d/.test(after) && !before.includes('%');
      const wraps = LIST.test(within) && /[,;] $/.test(before) && after.startsWith('\n');
      return !isRune && !wraps && !/^\s*(quietly|\(?\d+\s?%)/i.test(after);
    }
    case 'armour':
    case 'hit':
      if (kind === 'hit' && within === 'weapons' && /\bSR:? ?\d+[ ,/]+$/i.test(before)) return false;
      return within !== 'features' || /\n$/.test(before);
    default:
      return true;
  }
}

const ALIASES: Record<string, string> = { otherCategory: 'category', animal: 'companion' };

/** Cuts a tidy text at every label, table and run of characteristics. Nothing is left out. */
export function sectionsOf(tidied: string): Section[] {
  const text = pairedUp(tidied);
  const sections: Section[] = [];
  let open = { kind: 'opening', head: '', end: 0, startsLine: true };
  function close(at: number): void {
    const { kind, head, end, startsLine } = open;
    const part = { head, body: text.slice(end, at), startsLine };
    sections.push(
      kind === 'characteristics' ? { ...part, kind, scores: scoresIn(head) } : { ...part, kind: kind as Label },
    );
  }
  for (const { 0: head, index, groups = {} } of text.matchAll(MARK)) {
    const found = Object.keys(groups).find((each) => groups[each] !== undefined) ?? 'other';
    const [kind, end] = [ALIASES[found] ?? found, index + head.length];
    const before = text.slice(Math.max(open.end, index - 200), index) || (/\n$/.test(open.head) ? '\n' : ' ');
    if (!isMark(kind, head, { within: open.kind, before, after: text.slice(end, end + 20) })) continue;
    close(index);
    open = { kind, head, end, startsLine: index === 0 || `\n${HEADING}`.includes(text.charAt(index - 1)) };
  }
  close(text.length);
  return sections;
}

export const hasModifier = (head: string): boolean => new RegExp(String.raw`${MODIFIER}\s?:?$`).test(head);

/** What a head such as `Agility (+5%):` says of the skills under it. */
export function categoryHeaded(head: string): { category?: Category; listedUnder?: number } {
  const category = CATEGORIES.find((each) => head.toLowerCase().startsWith(each.slice(0, 5)));
  return { category, listedUnder: Number(/[-+]? ?\d+/.exec(head)?.[0].replace(' ', '')) || undefined };
}
