import { parseNotation } from '#dice/notation.ts';
import { plain } from '#engine/words.ts';
import { meleeRank } from '../../combat/strike-ranks.ts';
import { commonWeapon } from '../../core/common-weapons.ts';
import { abilityName, kindOf, oneLine, splitName, usualCategory } from '../../core/names.ts';
import { GRIPS } from '../../core/particulars.ts';
import { apartFromBonus, printedDice, statedDamage, withBonus } from '../../core/printed-damage.ts';
import { isMissile, type Use, usesOf, usualBonus } from '../../core/weapons.ts';
import type { Adventurer, FoundUse, FoundWeapon } from '../common/adventurer.ts';
import { cut } from './lists.ts';
import { withoutPageBreaks } from './pages.ts';
import { readPoints } from './points.ts';
import { isUsualSkill, recognised } from './recognise.ts';
import { columnsOf, isCell, type Row, rowOf } from './weapon-rows.ts';

const LAST_RANK = 12;

function damageOf(row: Row, name: string, found: Adventurer): Pick<FoundUse, 'damage' | 'addsBonus'> | undefined {
  const [printed, common] = [printedDice(row.damage ?? ''), commonWeapon(name)];
  const stated = statedDamage(printed);
  if (!('error' in parseNotation(stated?.damage ?? printed))) {
    if (row.hasNoBonus) return withBonus(printed, 'none');
    return stated ?? apartFromBonus(printed, name, found.characteristics) ?? { damage: printed };
  }
  if (/d\d/i.test(printed)) found.unread.push(`The damage of ${name}, ${printed}`);
  // A shield is often given no damage, and is still needed to parry with.
  if (/^[-—]?$/.test(printed) && common && Number(row.points) > 0) return withBonus(common.damage, usualBonus(name));
  return undefined;
}

/** A printed rank is the whole one. It is left to follow DEX and SIZ where it is just what they and the weapon give. */
function timingOf(printed: string, usual: Use, found: Adventurer): Pick<FoundUse, 'rank' | 'isWholeRank' | 'repeats'> {
  if (isMissile(usual)) {
    const repeats = /^s\//i.test(printed);
    return /r$/i.test(printed) && repeats !== usual.repeats ? { repeats } : {};
  }
  if (!/^\d+$/.test(printed)) return {};
  const { characteristics } = found;
  const [rank, base] = [Number(printed), characteristics.DEX && characteristics.SIZ && meleeRank(characteristics)];
  if (base && rank - base === usual.rank) return {};
  if (base && rank < base && rank <= 5) {
    found.assumed.push(`${usual.weapon} has a strike rank of ${rank}, which is taken to be before DEX and SIZ.`);
    return { rank };
  }
  if (rank > LAST_RANK)
    found.assumed.push(`${usual.weapon} has a strike rank of ${rank}, which is past the round’s end.`);
  return { rank, isWholeRank: true };
}

/** `Kopis [1H Sword]` is a weapon and the skill that it is used with. `Dagger (thrown)` is a further use of a Dagger. */
function addRow(row: Row, found: Adventurer): void {
  const [written = '', usedWith = written] = row.name.split(/ \[|\]$/).filter(Boolean);
  const [name, skill] = [written, usedWith].map((each) => abilityName('skill', recognised(each))) as [string, string];
  const [stem, aside] = splitName(name);
  const further = GRIPS.find((grip) => grip === plain(aside));
  const first = further && found.weapons.findIndex((weapon) => plain(weapon.name) === plain(stem));
  const owner = found.weapons[first ?? -1];
  const damage = damageOf(row, name, found);
  const category = kindOf(skill) === 'skill' && !damage ? usualCategory(skill) : 'weapons';
  const isUnusual = !isUsualSkill(skill);
  found.abilities.push({ kind: 'skill', name: skill, category, rating: row.rating, ...(isUnusual && { isUnusual }) });
  if (row.remark) found.unread.push(`${name}: ${row.remark}`);
  if (!damage) return;

  const grip = owner ? further : row.grip;
  const bare = { skill, ...damage, ...(grip && { grip }), ...(row.type && { type: row.type }) };
  const [usual] = usesOf({ ...bare, name: owner?.name ?? name, addsBonus: true }) as [Use];
  const use = { ...bare, ...timingOf(row.rank ?? '', usual, found) };
  const { full, left = full } = readPoints('', row.points ?? '')[0] ?? {};
  const points = full !== undefined && {
    hitPoints: full,
    ...(left !== undefined && left < full && { spent: full - left }),
  };
  const weapon: FoundWeapon = owner ? { ...owner, more: [...(owner.more ?? []), use] } : { name, ...use, ...points };
  found.weapons.splice(owner ? (first ?? 0) : found.weapons.length, 1, weapon);
}

/** Some PDFs give every cell a line of its own. */
function linesOf(body: string): string[] {
  const rows: string[] = [];
  for (const line of body.split('\n').filter(Boolean)) {
    const goesOn = rows.length > 0 && isCell(line.split(/\s/)[0] ?? '');
    rows.push(goesOn ? `${rows.pop()} ${line}` : line);
  }
  return rows;
}

const SUBHEADING = /^((melee|missile|ranged|natural)( weapons?)?|shields)$/i;
const isWeaponName = (name: string): boolean => Boolean(commonWeapon(name)) || kindOf(name) === 'skill';
const isPartOfName = (line: string): boolean => /^[\p{Lu}(\d][^\d.:,;]*$/u.test(line) && line.split(' ').length <= 3;
const isOtherAbility = ({ name }: Row): boolean => /^(rune|passion)$/.test(kindOf(name) ?? '');

/** Reads the rows under a table's head, and returns those that are no weapon. A name may wrap above its cells or below. */
export function readWeaponTable(head: string, body: string, found: Adventurer): string[] {
  const [columns, left] = [columnsOf(head), [] as string[]];
  // Only where each cell has a line of its own can a number alone on a line be anything but a page's.
  const hasWholeRows = body.split('\n', 20).some((line) => rowOf(line, columns)?.damage);
  const whole = withoutPageBreaks(body, isWeaponName, left, hasWholeRows);
  const lines = linesOf(whole).filter((line) => !SUBHEADING.test(line));
  const rows = lines.map((line) => rowOf(line, columns));
  const isLoose = (at: number): boolean => rows[at] === undefined && isPartOfName(lines[at] ?? '');
  const taken = new Set<number>();
  for (const [at, row] of rows.entries()) {
    if (!row || (isOtherAbility(row) && !row.damage)) continue;
    const below = lines[at + 1] ?? '';
    const takesBelow = isLoose(at + 1) && (below.startsWith('(') || isWeaponName(`${row.name} ${below}`));
    const takesAbove =
      isLoose(at - 1) &&
      !taken.has(at - 1) &&
      !(isWeaponName(lines[at - 1] ?? '') && isWeaponName(row.name) && !isWeaponName(`${lines[at - 1]} ${row.name}`));
    const parts = [takesAbove && at - 1, at, takesBelow && at + 1].filter((place) => place !== false);
    for (const place of parts) taken.add(place);
    const name = parts.map((place) => (place === at ? row.name : lines[place])).join(' ');
    addRow({ ...row, name: oneLine(name) }, found);
  }
  return [...left, ...lines.filter((_, at) => !taken.has(at))];
}

/** Reads `Broadsword 75% (1D8+1), Dagger 50%`, and returns the entries that are no weapon. */
export function readWeaponList(body: string, found: Adventurer): string[] {
  const entries = cut(body, /[,;](?!\s?(?:\d*[dD]\d|[dD]amage|SR|HP))|(?<=[\d%).])\n(?![(]|\d(?!H))/);
  return entries.filter((entry) => {
    const row = rowOf(entry, []);
    if (!row || isOtherAbility(row)) return true;
    addRow(row, found);
    return false;
  });
}

const ATTACK =
  /(?<=^|[,;] )(?:[12]H )?\p{Lu}[^\n,;:%\d]{1,40}:?[ \t]\d{1,3}(?: ?%[ \t,(]{1,3}|[ \t])(?:[dD]amage:? )?\d{0,2}[dD]\d(?:[^\n,;]|, (?=SR|HP)){0,60}/gmu;

/** A name with a chance and dice is a weapon wherever it stands. Returns the text without those. */
export function readAttacks(text: string, found: Adventurer): string {
  return text.replace(ATTACK, (entry) => {
    const row = rowOf(entry, []);
    if (!row || row.name.split(' ').length > 4) return entry;
    addRow(row, found);
    return '';
  });
}

/** Whether the text ends in the middle of a row, before its damage. */
export function tableBreaksOff(head: string, body: string): boolean {
  const [last = '', ...above] = linesOf(body).toReversed();
  const cellsIn = (row: string): number => row.split(/\s/).filter(isCell).length;
  if (last === '') return true;
  const isShort = cellsIn(last) < Math.min(columnsOf(head).length, cellsIn(above[0] ?? '') || 2);
  return !body.endsWith('\n') && isShort && (cellsIn(last) > 0 ? !/d\d+\s|%\.?$/i.test(last) : !/\n\n|[.*]/.test(body));
}
