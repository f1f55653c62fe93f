import { type Factor, type Term, type Working, work } from '#dice/working.ts';
import type { Message } from '#engine/message.ts';
import { idOf, say } from '#engine/message.ts';
import { nameKey } from '#engine/words.ts';
import type { Moment } from '#log/types.ts';
import { abilityOf, categoryOf, totalTerms } from './abilities.ts';
import { CHARACTERISTICS, type Characteristic, type Characteristics } from './characteristics.ts';
import type { Modifier } from './effects.ts';
import { activeEffects, type Effect, type Target } from './effects.ts';
import { isBow, isShield } from './skills.ts';
import type { RqgSheet } from './state.ts';

/** A character at a table's present. */
export interface Present {
  readonly sheet: RqgSheet;
  readonly table: Moment;
}

/** A chance that is not on the sheet. A `foreign` one is someone else's to roll, so the sheet's effects miss it. */
export interface GivenChance {
  readonly terms: readonly Term[];
  readonly foreign?: boolean;
}

/** What is rolled: an ability by name, a multiple of a characteristic, or a given chance. */
export type Subject = string | { readonly characteristic: Characteristic; readonly times: number } | GivenChance;

/** The circumstance in which a weapon skill is no attack. */
export const PARRYING = 'a parry';

export function resistanceOf(active: number, passive: number): GivenChance {
  return {
    terms: [
      { label: 'Even forces', value: 50 },
      { label: `5 × (${active} − ${passive})`, value: 5 * (active - passive) },
    ],
  };
}

/** Multipliers are gathered apart from additions, so the order in which effects began never matters. */
function modified(terms: readonly Term[], effects: readonly Effect[], hits: (target: Target) => boolean): Working {
  const factors: Factor[] = [];
  const additions: Term[] = [];
  for (const { name, changes } of effects) {
    for (const { add, multiply } of changes.filter(({ target }) => hits(target))) {
      if (multiply !== undefined) factors.push({ label: say(name), by: multiply });
      if (add !== undefined) additions.push({ label: say(name), value: add });
    }
  }
  return work(terms, factors, additions);
}

/** What the player has said of one roll. */
export interface Situation {
  readonly circumstances?: readonly string[];
  /** The id of whoever it is made against. */
  readonly opponent?: string;
  /** The weapon that attacks. */
  readonly weapon?: string;
}

function inForce({ sheet, table }: Present, { circumstances = [], opponent }: Situation = {}): Effect[] {
  const active = activeEffects(sheet.effects, table);
  const contested = active.filter((effect) => effect.opponent);
  const taken =
    contested.findLast((effect) => effect.opponent?.id === opponent) ?? contested.findLast(({ only }) => !only);
  return active.filter((effect) =>
    effect.opponent ? effect === taken : effect.only === undefined || circumstances.includes(idOf(effect.only)),
  );
}

export function characteristicOf(present: Present, name: Characteristic): Working {
  const natural = { label: name, value: present.sheet.characteristics[name] ?? 0 };
  return modified([natural], inForce(present), (target) => target.kind === 'characteristic' && target.name === name);
}

/** The characteristics with their effects. One that is unknown or lacking stays so. */
export function characteristicsOf(present: Present): Characteristics {
  const had = CHARACTERISTICS.filter((name) => present.sheet.characteristics[name]);
  return {
    ...present.sheet.characteristics,
    ...Object.fromEntries(had.map((name) => [name, characteristicOf(present, name).result])),
  };
}

function hits(sheet: RqgSheet, subject: Subject, target: Target): boolean {
  if (typeof subject !== 'string') return target.kind === 'everything' && !('foreign' in subject && subject.foreign);
  if (target.kind === 'everything') return true;
  if (target.kind === 'attacks') return categoryOf(sheet, subject) === 'weapons' && !isShield(subject);
  if (target.kind === 'bows') return categoryOf(sheet, subject) === 'weapons' && isBow(subject);
  const ability = abilityOf(sheet, subject);
  if (target.kind === 'ability') return nameKey(target.name) === nameKey(subject);
  if (target.kind === 'category') return ability.kind === 'skill' && ability.category === target.name;
  return target.kind === 'runes' && ability.kind === 'rune';
}

/** The active effects that can change a roll, whatever their circumstances. */
export function effectsOn({ sheet, table }: Present, subject: Subject): Effect[] {
  return activeEffects(sheet.effects, table).filter(({ changes }) =>
    changes.some(({ target }) => hits(sheet, subject, target)),
  );
}

/** What the active effects do to targets of one kind, each with the name of its effect. */
export function changesTo({ sheet, table }: Present, kind: Target['kind']): (Modifier & { readonly label: string })[] {
  return activeEffects(sheet.effects, table).flatMap(({ name, changes }) =>
    changes.filter(({ target }) => target.kind === kind).map((change) => ({ ...change, label: say(name) })),
  );
}

/** The circumstances that would change a roll, if the player named them. */
export function circumstancesOf(present: Present, subject: Subject): Message[] {
  const effects = effectsOn(present, subject);
  const changesAttack = effects.some(({ changes }) =>
    changes.some(({ target }) => target.kind === 'attacks' && hits(present.sheet, subject, target)),
  );
  const named = effects.flatMap(({ only, opponent }) => (only && !opponent ? only : []));
  return [...new Map(named.map((only) => [idOf(only), only])).values(), ...(changesAttack ? [PARRYING] : [])];
}

function termsOf(present: Present, subject: Subject): readonly Term[] {
  if (typeof subject === 'string') {
    const own = totalTerms(present.sheet, subject, characteristicsOf(present));
    const lent = present.sheet.lentSkills.get(nameKey(subject));
    return lent && lent.rating > work(own).result
      ? [{ label: `${lent.lender}’s ${subject}`, value: lent.rating }]
      : own;
  }
  if ('terms' in subject) return subject.terms;
  const { characteristic, times } = subject;
  const value = characteristicOf(present, characteristic).result;
  return [{ label: times === 1 ? characteristic : `${characteristic} ${value} × ${times}`, value: value * times }];
}

/** The chance of any roll, with its working: the Total, times every multiplier, plus every addition. */
export function chanceOf(present: Present, subject: Subject, situation: Situation = {}): Working {
  const isParry = situation.circumstances?.includes(PARRYING);
  return modified(termsOf(present, subject), inForce(present, situation), (target) => {
    if (target.kind === 'weapon') return target.name === situation.weapon;
    if (target.kind === 'attacks' && (isParry || situation.weapon !== undefined)) return !isParry;
    return hits(present.sheet, subject, target);
  });
}
