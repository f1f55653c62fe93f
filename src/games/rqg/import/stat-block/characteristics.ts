import { PlayError } from '#engine/errors.ts';
import type { Characteristic } from '../../core/characteristics.ts';
import { oneLine } from '../../core/names.ts';
import { printedDice } from '../../core/printed-damage.ts';
import { averageOf } from '../common/averages.ts';
import { CHARACTERISTIC_NAMES } from '../common/characteristic-names.ts';
import { HEADING } from './tidy.ts';

export interface Score {
  readonly name: Characteristic;
  readonly value?: number;
  readonly dice?: string;
  /** What else is written with the value, such as the `(18)` of `16 (18)`. */
  readonly remark?: string;
}

const GAP = String.raw`\s{0,3}`;
const NAME = String.raw`\b(?:${[...CHARACTERISTIC_NAMES].flat().join('|')}|chr|intel)(?![a-z])`;
const DICE = String.raw`\d{0,2}d\d{1,3}(?:(?: ?[+x×] ?|-)\d{1,2}(?:d\d{1,2})?){0,2}(?![\p{L}\d])`;
const VALUE = String.raw`(?:\d{1,3}(?:\.5|-\d{1,3})?(?![\p{L}\d%]|[-+.,]\d| %)|[-—?](?![\d\p{L}]| \d)|n/a)`;
const ROLLED = String.raw`\(?(${DICE})\)?(?:[\s=]{1,3}\(?(?:av[a-z]{0,5}\.? )?(${VALUE})\)?)?`;
const REMARK = String.raw` ?\([^()\n]{1,40}\)|/\d{1,3}(?![\dd])`;
const PAIR = String.raw`(${NAME})\.?${GAP}(?:[:=]|- (?=\d))?${GAP}(?:${ROLLED}|(${VALUE})(?: ?\((${DICE})?\)|(${REMARK}))?)`;
const CELL = `(?:${DICE}|${VALUE})(?:${REMARK})?`;
const TABLE = new RegExp(String.raw`((?:${NAME}[\s,;]{1,3}){2,7})((?:${CELL}[\s,;]{0,3}){2,14})`, 'giu');

/** Characteristics one after another, each with its value, its dice or both. */
export const RUN = String.raw`(?:${PAIR}[\s,;./·•${HEADING}]{0,6}){1,14}`;

/** A row of names over a row of values, or of dice and then averages, becomes the usual pairs. */
export function pairedUp(text: string): string {
  return text.replace(TABLE, (_, head: string, row: string) => {
    const [names, cells] = [head.match(/\p{L}+/gu) ?? [], row.match(new RegExp(CELL, 'giu')) ?? []];
    const hasBoth = cells.length === 2 * names.length && /d/i.test(cells[0] ?? '');
    if (names.length !== cells.length && !hasBoth)
      throw new PlayError(`The table of ${oneLine(head)} has ${cells.length} values for ${names.length} columns.`);
    const pairs = names.map((name, column) => [name, cells[column], cells[names.length + column]].join(' ').trim());
    return `${pairs.join('\t')}\n`;
  });
}

/** `16-17` and `16.5` are averages, which round up. A dash is a characteristic that the creature lacks. */
function scoreOf(written: string): number | undefined {
  const [low = 0, high = low] = written.match(/[\d.]+/g)?.map(Number) ?? [];
  return written === '?' ? undefined : Math.ceil((low + high) / 2);
}

export function scoresIn(run: string): Score[] {
  return [...run.matchAll(new RegExp(PAIR, 'giu'))].map(([, name = '', rolled, average, given, aside, remark]) => {
    const [dice, written] = [rolled ?? aside, average ?? given];
    return {
      name: name.slice(0, 3).toUpperCase().replace('CHR', 'CHA') as Characteristic,
      value: written === undefined ? averageOf(dice ?? '') : scoreOf(written),
      dice: dice && printedDice(dice),
      remark,
    };
  });
}
