import type { NumberField, OneField, Option } from '#engine/field.ts';
import { type Context, type Happening, type Procedure, setupFor, type World } from '#engine/procedure.ts';
import { bars } from '#games/rqg/heroquest/fates.ts';
import { type HeroEvent, type HeroTable, type HeroTableEvent, rules } from '#games/rqg/heroquest/rules.ts';
import { type HeroSheet, isHeroquester } from '#games/rqg/heroquest/state.ts';

export type HeroWorld = World<HeroSheet, HeroTable>;
export type HeroContext<Input = unknown, Memo = unknown> = Context<HeroSheet, HeroTable, Input, Memo>;
export type HeroProcedure<Input> = Procedure<Input, HeroSheet, HeroTable>;
export type HeroHappening = Happening<HeroEvent, HeroTableEvent>;

export const heroSetup = setupFor(rules);

export function toOther(other: string | undefined, events: readonly HeroEvent[]): HeroHappening[] {
  return other ? events.map((event) => ({ other, event })) : [];
}

/** The table's other heroquesters, less those of whom nothing is left to face. */
export function fellowOptions({ others }: HeroWorld): Option[] {
  return [...others].flatMap(([id, sheet]) =>
    isHeroquester(sheet) && !bars(sheet, 'forced') ? { id, label: sheet.name } : [],
  );
}

/** Picks another heroquester, or `''` for someone with no sheet. With nobody to pick, it is not asked. */
export function fellowField(world: HeroWorld, key: string, label: string): OneField | false {
  const fellows = fellowOptions(world);
  return fellows.length > 0 && { kind: 'one', key, label, options: [...fellows, { id: '', label: 'Someone else' }] };
}

export function countField(key: string, label: string, initial: number, more: Partial<NumberField> = {}): NumberField {
  return { kind: 'number', key, label, min: 0, max: 999, initial, ...more };
}
