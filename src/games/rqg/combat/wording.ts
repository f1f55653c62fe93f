import { sum } from '#dice/dice.ts';
import { signed, type Term } from '#dice/working.ts';
import { capitalised, counted, listed } from '#engine/words.ts';
import { isSuccess } from '../core/levels.ts';
import { planOf } from './bodies.ts';
import type { CombatEvent, Condition, EventNamed, Exchange } from './events.ts';
import { resultOf } from './results.ts';

export const CONDITION_NAMES: Record<Condition, string> = {
  dead: 'dead',
  dying: 'dying',
  unconscious: 'unconscious',
  shock: 'in shock',
  bleeding: 'bleeding',
  'cannot act': 'unable to act',
  fallen: 'unable to stand',
};

export const tellConditions = (conditions: readonly Condition[]): string =>
  listed(conditions.map((condition) => CONDITION_NAMES[condition]));

export const MAY_ALSO = {
  stun: ' Such a slash may stun: the gamemaster decides.',
  stick: ' The weapon may stick: the gamemaster decides.',
};

/** Stands for the weapon of a minor foe that was given none. */
export const UNNAMED_WEAPON = 'Attack';

export const withMinus = (value: number): string => String(value).replace('-', '−');

const tellTerms = (terms: readonly Term[]): string =>
  terms.map(({ label, value }) => `${label}${/\d$/.test(label) ? ':' : ''} ${withMinus(value)}`).join(', ');

/** `Weapon 3, Bonus +1, Bladesharp 2 +2`. */
const tellSum = (terms: readonly Term[]): string =>
  terms.map(({ label, value }, place) => `${label} ${place > 0 ? signed(value) : withMinus(value)}`).join(', ');

/** What two rolls come to, in a few words that the whole table may hear. */
export function tellExchange(exchange: Exchange): string {
  const { level, defence, against } = exchange;
  const result = resultOf(exchange);
  if (!result) {
    if (!isSuccess(level)) return level === 'fumble' ? 'a fumble' : 'a miss';
    return defence === 'dodge' ? 'dodged' : 'parried';
  }
  if (result.isRiposte) return `parried, with a ${result.damage} riposte against the weapon`;
  const hit = result.damage === 'normal' ? 'a hit' : `a ${result.damage} hit`;
  if (!isSuccess(level)) return `${hit}, since the ${defence} fumbled`;
  return result.weaponLoses ? `${hit}, against a ${against === 'success' ? 'successful' : against} parry` : hit;
}

/** What a wound leaves of a limb. */
export function harmOf({ damage, full, isLimb, left }: EventNamed<'combat.wounded'>): 'maimed' | 'useless' | undefined {
  if (!isLimb || left > 0) return undefined;
  return damage >= 3 * full ? 'maimed' : 'useless';
}

function tellAttack(event: EventNamed<'combat.attacked'>): string {
  const { weapon, targetName, defence, against } = event;
  const isPast = defence !== 'none' && isSuccess(event.level) && !isSuccess(against);
  const past = isPast ? `, past a ${against === 'fumble' ? 'fumbled' : 'failed'} ${defence}` : '';
  return `${weapon}${targetName ? ` against ${targetName}` : ''}: ${tellExchange(event)}${past}.`;
}

function tellWound(event: EventNamed<'combat.wounded'>): string {
  const [{ location, damage, full, isLimb, left, total, leaves }, harm] = [event, harmOf(event)];
  return [
    `${location} took ${damage}, and is at ${withMinus(left)} of ${full}${harm ? `: ${harm}` : ''}.`,
    isLimb && damage > 2 * full && `One blow to a limb counts for ${2 * full} at most.`,
    total > 0 ? `${total} hit point${total === 1 ? ' is' : 's are'} left.` : `Hit points fall to ${withMinus(total)}.`,
    leaves.length > 0 && `${capitalised(tellConditions(leaves))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function tellBlow({ location, damage, armour }: EventNamed<'combat.struck'>): string {
  const blow = `${damage} damage to the ${location.toLowerCase()}`;
  if (!armour) return `${blow}, ignoring armour.`;
  const points = sum(armour.map(({ value }) => value));
  if (points === 0) return `${blow}, which has no armour.`;
  const parts = armour.length > 1 ? ` (${tellTerms(armour)})` : '';
  return `${blow}, against ${points} armour${parts}${damage <= points ? ', which stops it' : ''}.`;
}

export function tellCombat(event: CombatEvent): string {
  switch (event.type) {
    case 'combat.body-set': {
      const worn = event.body
        .filter(({ armour }) => armour > 0)
        .map(({ name, armour }) => ({ label: name, value: armour }));
      return `${planOf(event.body) ?? 'A body of its own'}, with ${worn.length > 0 ? `armour: ${tellTerms(worn)}` : 'no armour'}.`;
    }
    case 'combat.dice-set':
      return `Characteristics are rolled on: ${
        Object.entries(event.dice)
          .map((each) => each.join(' '))
          .join(', ') || 'no dice'
      }.`;
    case 'combat.attacked':
      return tellAttack(event);
    case 'combat.damage-dealt':
      return `${event.weapon} did ${event.damage} damage${event.terms.length > 1 ? ` (${tellSum(event.terms)})` : ''}.${event.mayAlso ? MAY_ALSO[event.mayAlso] : ''}`;
    case 'combat.location-rolled':
      return `On a humanoid, that is the ${event.location.toLowerCase()}.`;
    case 'combat.parried':
      return `${event.weapon} stopped ${event.stopped >= event.damage ? 'it all' : `${event.stopped} of ${event.damage}`}.`;
    case 'combat.weapon-worn':
      return `${event.weapon} lost ${counted(event.by, 'hit point')}, and ${event.by < event.from ? `has ${event.from - event.by}` : 'is broken'}.`;
    case 'combat.weapon-mended':
      return `${event.weapon} has ${event.of - event.lost} of ${counted(event.of, 'hit point')}.`;
    case 'combat.struck':
      return tellBlow(event);
    case 'combat.wounded':
      return tellWound(event);
    case 'combat.healed':
      return `A wound of ${event.from} in the ${event.location.toLowerCase()} healed ${event.by < event.from ? `to ${event.from - event.by}` : 'fully'}.`;
    case 'combat.rallied':
      return `Hit points are now ${withMinus(event.total)}.${event.ended.length > 0 ? ` No longer ${tellConditions(event.ended)}.` : ''}`;
    case 'combat.wound-corrected':
      return event.points > 0
        ? `A wound was corrected to ${event.points}, in the ${event.location.toLowerCase()}.`
        : 'A wound was removed.';
    case 'combat.stanched':
      return `The ${event.location.toLowerCase()} is treated, and does not bleed.`;
    case 'combat.mended':
      return `${event.location} is no longer maimed.`;
    case 'combat.round-endured':
      return event.bled > 0 ? 'Bleeds.' : '';
    case 'combat.died':
      return 'Died.';
    case 'combat.revived':
      return 'Lives again.';
    case 'combat.fumbled':
      return `Fumbled with ${event.weapon}.`;
    case 'combat.fumble-told':
      return `The fumble: ${event.text}`;
    case 'combat.aided':
    case 'combat.defended':
    case 'combat.peril-began':
      return '';
  }
}
