import { NO_DICE, type Notation } from '#dice/notation.ts';
import { type Working, work } from '#dice/working.ts';
import { type Characteristic, type Characteristics, primary, secondary } from './characteristics.ts';

// Each attribute is undefined until the sheet has the characteristics behind it. One that is lacking adds nothing.

export function maximumHitPoints({ CON, SIZ, POW }: Characteristics): Working | undefined {
  if (CON === undefined) return undefined;
  const parts = [
    { label: `SIZ ${SIZ}`, value: SIZ ? primary(SIZ) / 5 : 0 },
    { label: `POW ${POW}`, value: POW ? secondary(POW) / 5 : 0 },
  ];
  return work([{ label: 'CON', value: CON }], [], parts);
}

export function maximumMagicPoints({ POW }: Characteristics): Working | undefined {
  return POW === undefined ? undefined : work([{ label: 'POW', value: POW }]);
}

export function healingRate({ CON }: Characteristics): number | undefined {
  return CON === undefined ? undefined : Math.ceil(CON / 6);
}

const BAND_TOPS = [12, 24, 32, 40];

/** From 0. The band for 41–56 is 4, and each further 16 is one more. */
function bandOf(total: number): number {
  const band = BAND_TOPS.findIndex((top) => total <= top);
  return band >= 0 ? band : 3 + Math.ceil((total - 40) / 16);
}

/** The two characteristics whose sum picks a band of dice. */
export type Pair = readonly [Characteristic, Characteristic];

export function sumOfPair(characteristics: Characteristics, pair: Pair): Working {
  return work(pair.map((label) => ({ label, value: characteristics[label] ?? 0 })));
}

/** The band that a sum falls in, such as `25 to 32`. */
export function nameBand(total: number): string {
  const topOf = (band: number): number => BAND_TOPS[band] ?? 40 + 16 * (band - 3);
  const band = bandOf(total);
  return band === 0 ? `${topOf(0)} or less` : `${topOf(band - 1) + 1} to ${topOf(band)}`;
}

function rolling(length: number, sides: number, plus = 0): Notation {
  return { added: Array.from({ length }, () => sides), subtracted: [], plus };
}

export function damageBonus({ STR, SIZ }: Characteristics): Notation | undefined {
  if (STR === undefined || SIZ === undefined) return undefined;
  const band = bandOf(STR + SIZ);
  return [{ ...NO_DICE, subtracted: [4] }, NO_DICE, rolling(1, 4)][band] ?? rolling(band - 2, 6);
}

export function spiritDamage({ POW, CHA }: Characteristics): Notation | undefined {
  if (POW === undefined || CHA === undefined) return undefined;
  const band = bandOf(POW + CHA);
  return [rolling(1, 3), rolling(1, 6), rolling(1, 6, 1), rolling(1, 6, 3)][band] ?? rolling(band - 2, 6, band - 1);
}
