import { formatNotation, type Notation, parseNotation } from '#dice/notation.ts';
import { meleeRank, ranksBy } from '../../combat/strike-ranks.ts';
import { damageBonus, healingRate, spiritDamage } from '../../core/attributes.ts';
import type { Characteristics } from '../../core/characteristics.ts';
import { oneLine } from '../../core/names.ts';
import type { Adventurer } from '../common/adventurer.ts';
import { cut } from './lists.ts';

// Each reader adds what it understands to the adventurer, and returns the text that is left.

const WAY = String.raw`(?:ground|land|walk|run|fly|flight|swim|water|air|climb|burrow|crawl|mounted)\w{0,4}`;
const PACE = String.raw`\(?(?:${WAY}:?[ \t])?\d{1,3}(?![\d%]|d\d)(?: \(?(?:in |on )?${WAY}\)?(?![ \t:]{1,2}\d))?\)?`;
const MOVE = new RegExp(String.raw`^\s*${PACE}(?:(?: ?[,/;] ?| |\n(?=${WAY}))${PACE}){0,4}`, 'i');

/** `8`, `4/12 (flying)`, or `Ground 8` with each other way on a line. */
export function readMove(head: string, body: string, found: Adventurer): string {
  const move = MOVE.exec(body)?.[0];
  if (!move || found.move) return head + body;
  found.move = oneLine(move.trim().replaceAll('\n', ', '));
  return body.slice(move.length).replace(/^ (?=.*[\p{L}\p{N}])/u, `${oneLine(head)} ${found.move} `);
}

const asDice = (dice: Notation | undefined): string | undefined => dice && formatNotation(dice);

export const DAMAGE_BONUS = /^(damage|db)/i;

const DERIVED: readonly (readonly [RegExp, (characteristics: Characteristics) => unknown])[] = [
  [DAMAGE_BONUS, (each) => asDice(damageBonus(each))],
  [/^spirit/i, (each) => asDice(spiritDamage(each))],
  [/^healing/i, healingRate],
  [/^dex/i, (each) => each.DEX && ranksBy(each).DEX],
  [/^siz/i, (each) => each.SIZ && ranksBy(each).SIZ],
  [/^base/i, (each) => each.DEX && meleeRank(each)],
];

/** The sheet works these out for itself. One that it would not get is reported, since some number must be wrong. */
export function checkDerived(head: string, body: string, found: Adventurer): string {
  const [all = '', printed = ''] = /^\s*([-+]?\d[-+\dd]{0,12}|none|[-—])/i.exec(body) ?? [];
  const dice = parseNotation(/\d/.test(printed) ? printed : '0');
  const derived = DERIVED.find(([label]) => label.test(head))?.[1](found.characteristics);
  if (all === '' || derived === undefined || 'error' in dice) return head + body;
  if (formatNotation(dice) !== String(derived))
    found.assumed.push(`“${oneLine(head + all)}” is not what the characteristics give. The sheet has ${derived}.`);
  return body.slice(all.length);
}

/** Features are parted by semicolons or lines, or else by a comma before a capital. They end with their paragraph. */
export function readFeatures(body: string, found: Adventurer): string {
  const [list = '', ...rest] = body.trimStart().split(/\n\n|\n(?=[^\n]{0,40}\d%[,.]?$)(?<=\.\n)/m);
  const features = cut(list, list.includes(';') ? /;/ : /,(?=\s[\p{Lu}+])|\n(?=[\p{Lu}+])/u);
  const names = features.map((feature) => oneLine(feature).replace(/\.$/, '')).filter((name) => !/^none$/i.test(name));
  found.features.push(...names.map((name) => ({ name })));
  return rest.join('\n');
}
