import type { CharacterEvent } from '#engine/character.ts';
import { mapValues, rekeyed, replaced, withEntry, withMember, withoutEntry } from '#engine/collections.ts';
import { abilityOf, builtSkill } from './abilities.ts';
import { highestRating } from './changes.ts';
import type { Characteristic } from './characteristics.ts';
import { type Effect, isOver, type Modifier } from './effects.ts';
import type { CoreEvent } from './events.ts';
import type { Ability, RqgSheet } from './state.ts';

function withAbility(sheet: RqgSheet, name: string, ability: Ability): RqgSheet {
  return { ...sheet, abilities: withEntry(sheet.abilities, name, ability) };
}

// A Total typed before a characteristic was known already included it, so learning the characteristic moves nothing.
function withCharacteristic(sheet: RqgSheet, name: Characteristic, value: number): RqgSheet {
  const anchored = (ability: Ability): Ability =>
    'against' in ability ? { ...ability, against: { [name]: value, ...ability.against } } : ability;
  return {
    ...sheet,
    characteristics: { ...sheet.characteristics, [name]: value },
    abilities: new Map([...sheet.abilities].map(([key, ability]) => [key, anchored(ability)])),
  };
}

function withChange(sheet: RqgSheet, name: string, kind: Ability['kind'], by: number): RqgSheet {
  const absent: Ability = kind === 'skill' ? abilityOf(sheet, name) : { kind, rating: 0 };
  const ability = sheet.abilities.get(name) ?? absent;
  const most = Math.max(ability.rating, highestRating(name));
  return withAbility(sheet, name, { ...ability, rating: Math.max(0, Math.min(ability.rating + by, most)) });
}

// Effects that were over when this one began are dropped, or years of play would pile them up.
function withEffect(sheet: RqgSheet, effect: Effect): RqgSheet {
  const kept = [...sheet.effects].filter(([, earlier]) => !isOver(earlier, effect));
  return { ...sheet, effects: new Map(kept).set(effect.id, effect) };
}

function withName(sheet: RqgSheet, from: string, to: string): RqgSheet {
  const { abilities, checks, experienceRolls: rolls, effects } = sheet;
  const retargeted = (change: Modifier): Modifier =>
    change.target.kind === 'ability' && change.target.name === from
      ? { ...change, target: { kind: 'ability', name: to } }
      : change;
  return {
    ...sheet,
    abilities: rekeyed(abilities, from, to),
    checks: replaced(checks, from, to),
    // The count is part of a claim, so no name's count may go back.
    experienceRolls: withEntry(rolls, to, Math.max(rolls.get(from) ?? 0, rolls.get(to) ?? 0)),
    effects: mapValues(effects, (effect) => ({ ...effect, changes: effect.changes.map(retargeted) })),
  };
}

export function evolveCore(sheet: RqgSheet, event: CoreEvent): RqgSheet {
  switch (event.type) {
    case 'rqg.characteristic-set':
      return withCharacteristic(sheet, event.name, event.to);
    case 'rqg.rating-set':
      return withAbility(sheet, event.ability, { kind: event.kind, rating: event.to });
    case 'rqg.skill-set':
      return withAbility(sheet, event.ability, {
        kind: 'skill',
        category: event.category,
        against: sheet.characteristics,
        rating: event.to,
      });
    case 'rqg.skill-built':
      return withAbility(
        sheet,
        event.ability,
        builtSkill(sheet, event.ability, { category: event.category, base: event.base, rating: event.experience }),
      );
    case 'rqg.rating-changed':
      return withChange(sheet, event.ability, event.kind, event.by);
    case 'rqg.ability-renamed':
      return withName(sheet, event.from, event.to);
    case 'rqg.ability-removed':
      return {
        ...sheet,
        abilities: withoutEntry(sheet.abilities, event.ability),
        checks: withMember(sheet.checks, event.ability, false),
      };
    case 'rqg.check-kept':
      return sheet.checks.has(event.ability) || !sheet.abilities.has(event.ability)
        ? sheet
        : { ...sheet, checks: withMember(sheet.checks, event.ability, true) };
    case 'rqg.check-set':
      return { ...sheet, checks: withMember(sheet.checks, event.ability, event.checked) };
    case 'rqg.experience-rolled':
      return {
        ...sheet,
        checks: withMember(sheet.checks, event.ability, false),
        experienceRolls: withEntry(sheet.experienceRolls, event.ability, event.earlier + 1),
      };
    case 'rqg.effect-began':
      return withEffect(sheet, event.effect);
    case 'rqg.effect-ended':
      return { ...sheet, effects: withoutEntry(sheet.effects, event.id) };
    case 'rqg.inspiration-tried':
      return { ...sheet, inspiredIn: Math.max(event.scene, sheet.inspiredIn ?? 0) };
    case 'rqg.opposition-settled':
    case 'rqg.resistance-settled':
    case 'rqg.damage-rolled':
      return sheet;
  }
}

/** A change of table ends the scene, and carries the day's effects to the new table's date. */
export function followMove(sheet: RqgSheet, event: CharacterEvent): RqgSheet {
  if (event.type !== 'character.moved') return sheet;
  const carried = [...sheet.effects.values()]
    .filter(({ lasts, day }) => lasts === 'dismissed' || (lasts === 'day' && day === event.fromDay))
    .map((effect) => [effect.id, { ...effect, day: event.toDay, scene: event.toScene ?? effect.scene }] as const);
  return { ...sheet, effects: new Map(carried), inspiredIn: undefined };
}

export function claimCore(event: CoreEvent): string | undefined {
  return event.type === 'rqg.experience-rolled' ? `experience ${event.earlier} ${event.ability}` : undefined;
}
