import { plain } from '#engine/words.ts';
import { commonWeapon } from '../../core/common-weapons.ts';
import { kindOf, known, withSubject } from '../../core/names.ts';
import { standardSkill } from '../../core/skills.ts';

const TAKES_SUBJECT =
  /^(art|craft|cult lore|customs|drive|elder race lore|evaluate|homeland lore|insight|play instrument|ride|worship|devotion|fear|hate|love|loyalty)(?: (?:to|of) |:? | - )(\p{L}[^()]*)$/iu;

/** A name without what a layout adds to it: a Rune's glyph or its caption, a footnote's number, or missing brackets. */
export function recognised(written: string): string {
  const name = written.replace(/(?<=\p{L}{3}|\))\d$/u, '');
  if (kindOf(name)) return name;
  const [first = '', ...rest] = name.split(' ');
  const rune = known('rune', rest.join(' '));
  if (rune && (first.length === 1 || known('rune', first) === rune)) return rune;
  if (known('rune', name.replace(/ rune$/i, ''))) return name.replace(/ rune$/i, '');
  const [, stem, subject = ''] = TAKES_SUBJECT.exec(name) ?? [];
  const isSubject = stem && subject.split(' ').length <= 4 && !/^\p{Ll}+( |$)(?<!^the )/u.test(subject);
  return isSubject ? withSubject(stem, subject.replace(/^- /, '')) : name;
}

/** Weapons and attacks that have no standard skill, with at most a word such as `Thrown` or `Great` before them. */
const OTHER_SKILLS =
  /^(\S+ )?(axe|bite|butt|claws?|club|dagger|dart|flail|gore|hammer|horns?|illumination|javelin|kick|knife|lance|lasso|mace|maul|rock|scythe|sickle|sling|spear|staff|sting|sword|tail|tentacle|trample|whip)( \(.*\))?$/;

export function isUsualSkill(name: string): boolean {
  return (
    kindOf(name) === 'skill' || Boolean(standardSkill(name) ?? commonWeapon(name)) || OTHER_SKILLS.test(plain(name))
  );
}

export const isKnownAbility = (name: string): boolean => kindOf(recognised(name)) !== undefined;
