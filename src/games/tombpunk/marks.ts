import type { Hand, Mark, MarkKind, TombpunkSheet } from './state.ts';
import { HANDS } from './state.ts';
import type { TombpunkTable } from './table.ts';
import { hasPassed } from './table.ts';

export interface Described {
  readonly name: string;
  readonly detail: string;
}

const MARKS: Readonly<Record<MarkKind, Described>> = {
  horns: { name: 'Ram’s horns', detail: 'No hood or helm will cover them.' },
  'flame-eyes': {
    name: 'Green flames for eyes',
    detail: 'Darkness hides nothing. Tests in bright daylight have disadvantage.',
  },
  'one-handed': { name: 'A hand lost', detail: 'Only a stump is left.' },
  feathers: { name: 'Teal feathers', detail: 'Plumage instead of hair, for good.' },
  'raw-hunger': { name: 'Raw hunger', detail: 'Only meat that is raw and bleeding nourishes.' },
  gaunt: { name: 'Gaunt', detail: 'Easily taken for a corpse.' },
  visions: { name: 'Visions of the end', detail: 'Every face and wall appears as its own ruin.' },
  'extra-limb': { name: 'An extra limb', detail: 'It came uninvited.' },
  guilt: { name: 'Guilt', detail: 'A blameless stranger’s soul paid for a spell.' },
  undying: {
    name: 'Withered and undying',
    detail: 'Cannot walk or carry. Lifeblood stops at 1, and spells work with no die.',
  },
  written: { name: '', detail: '' },
};

export function describeMark({ kind, note, hand }: Mark): Described {
  const { name, detail } = MARKS[kind];
  if (hand) return { name, detail: `The ${hand} is a stump.` };
  return { name: name || (note ?? ''), detail: (name && note) || detail };
}

/** The marks that show by now. */
export function marksOf({ marks }: TombpunkSheet, table: TombpunkTable): Mark[] {
  return [...marks.values()].filter(({ after }) => !after || hasPassed(after, table));
}

export function hasMark(sheet: TombpunkSheet, table: TombpunkTable, kind: MarkKind): boolean {
  return marksOf(sheet, table).some((mark) => mark.kind === kind);
}

/** The hands that still have fingers of flesh. A lost hand that is not named is taken to be the left. */
export function wholeHands({ marks, aftereffects }: TombpunkSheet): Hand[] {
  const lost = [
    ...[...marks.values()].flatMap(({ kind, hand = 'left' }) => (kind === 'one-handed' ? hand : [])),
    ...[...aftereffects.values()].flatMap((effect) => (effect.kind === 'talons' ? effect.hand : [])),
  ];
  return HANDS.filter((hand) => !lost.includes(hand));
}

export function naturalWeapons(sheet: TombpunkSheet, table: TombpunkTable): Described[] {
  const horns = hasMark(sheet, table, 'horns') ? [{ name: 'Horns', detail: 'Brutal 1' }] : [];
  const talons = [...sheet.aftereffects.values()].flatMap((effect) =>
    effect.kind === 'talons' && effect.day <= table.day
      ? { name: `Iron talons, ${effect.hand} hand`, detail: 'Brutal 2, Armor-Piercing 1' }
      : [],
  );
  return [...horns, ...talons];
}
