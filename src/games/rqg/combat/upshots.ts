import { sum } from '#dice/dice.ts';
import { type Message, phrases } from '#engine/message.ts';
import type { Upshot } from '#engine/step.ts';
import { capitalised, counted } from '#engine/words.ts';
import type { LogEvent } from '#log/types.ts';
import { maximumOf, pointsOf } from '../core/points.ts';
import type { CombatEvent, Condition, EventNamed } from './events.ts';
import { harmOf, tellConditions, withMinus } from './wording.ts';
import { type Bodily, conditionsOf, siteOf } from './wounds.ts';

// What a blow or a treatment came to, in the few words that a card shows largest.

export const CAME_TO = phrases('combat', {
  miss: 'A miss',
  fumble: 'A fumble',
  parried: 'Parried',
  dodged: 'Dodged',
  riposte: (weapon: string, lost: number) =>
    lost > 0 ? `Parried: ${weapon} loses ${counted(lost, 'hit point')}` : `Parried: ${weapon} holds`,
  broken: (weapon: string) => `Parried: ${weapon} breaks`,
  damage: (damage: number) => `${damage} damage`,
  unsettled: 'Before any parry and armour.',
  humanoid: 'On a humanoid, before armour.',
  wound: (location: string, damage: number, harm: string) => `${location}: ${damage} damage${harm && `, ${harm}`}`,
  armoured: (location: string) => `${location}: the armour holds`,
  stopped: 'The parry stops it all',
  noDamage: 'No damage',
  less: (damage: number, armour: number) => `${damage} damage less ${armour} armour.`,
  bare: 'It ignores armour.',
  stoppedSome: (weapon: string, stopped: number, damage: number) => `${weapon} stopped ${stopped} of ${damage}.`,
  worn: (weapon: string, left: number) =>
    `${weapon} ${left > 0 ? `is down to ${counted(left, 'hit point')}` : 'is broken'}.`,
  capped: (most: number) => `One blow to a limb counts for ${most} at most.`,
  site: (location: string, left: number, full: number) => `${location} is at ${withMinus(left)} of ${full}.`,
  state: (name: string, left: number, full: number, ...conditions: string[]) =>
    `${name} has ${withMinus(left)} of ${counted(full, 'hit point')}${conditions.length > 0 ? `, and is ${tellConditions(conditions as Condition[])}` : ''}.`,
  healed: (location: string, points: number) => `${location}: ${points} healed`,
  heals: (points: number) => `Heals up to ${points}`,
  given: (name: string) => `Given to ${name}.`,
  stanched: 'It is treated, and does not bleed.',
  harmed: (damage: number) => `It does ${damage} damage`,
  condition: (condition: string) => capitalised(tellConditions([condition as Condition])),
  lines: (...lines: string[]) => lines.filter(Boolean).join('\n'),
});

function found<Type extends CombatEvent['type']>(
  events: readonly LogEvent[],
  type: Type,
): EventNamed<Type> | undefined {
  return events.find((event) => event.type === type) as EventNamed<Type> | undefined;
}

export function tellState(after: Bodily, name: string): Message {
  return CAME_TO.state(name, pointsOf(after, 'hit'), maximumOf(after, 'hit')?.result ?? 0, ...conditionsOf(after));
}

function tellSite(after: Bodily, location: string): Message {
  const { full = 0, harm = 0 } = siteOf(after, location) ?? {};
  return CAME_TO.site(location, full - harm, full);
}

/** An upshot stands in for a step's sentences only if no other rule has joined in. */
const areAllOf = (events: readonly LogEvent[], types: readonly string[]): boolean =>
  events.every(({ type }) => types.includes(type));

const OF_A_BLOW = [
  'combat.parried',
  'combat.weapon-worn',
  'combat.struck',
  'combat.wounded',
  'combat.peril-began',
  'melee.blow-landed',
];
const OF_FIRST_AID = ['combat.aided', 'combat.healed', 'combat.stanched', 'combat.rallied'];

/** From all the events of a step, and the sheet that its blow fell on. It holds that sheet's numbers. */
export function blowUpshot(after: Bodily, name: string, events: readonly LogEvent[]): Upshot {
  const [struck, wounded] = [found(events, 'combat.struck'), found(events, 'combat.wounded')];
  if (!struck) return { text: found(events, 'combat.parried') ? CAME_TO.stopped : CAME_TO.noDamage };
  const { location, damage, armour } = struck;
  const points = sum(armour?.map(({ value }) => value) ?? []);
  const [parried, worn] = [found(events, 'combat.parried'), found(events, 'combat.weapon-worn')];
  const working = CAME_TO.lines(
    parried ? CAME_TO.stoppedSome(parried.weapon, parried.stopped, parried.damage) : '',
    worn ? CAME_TO.worn(worn.weapon, worn.from - worn.by) : '',
    armour ? (points > 0 ? CAME_TO.less(damage, points) : '') : CAME_TO.bare,
    wounded?.isLimb && wounded.damage > 2 * wounded.full ? CAME_TO.capped(2 * wounded.full) : '',
  );
  const isWhole = areAllOf(events, OF_A_BLOW);
  if (damage <= points) return { text: CAME_TO.armoured(location), detail: isWhole ? working : undefined, isWhole };
  const harm = wounded?.leaves.includes('dead') ? 'fatal' : ((wounded && harmOf(wounded)) ?? '');
  const detail = isWhole
    ? CAME_TO.lines(working, tellSite(after, location), tellState(after, name))
    : tellState(after, name);
  return { text: CAME_TO.wound(location, damage - points, harm), detail, tone: 'good', isWhole };
}

/** The same for First Aid, if it treated a wound. */
export function aidUpshot(after: Bodily, name: string, events: readonly LogEvent[]): Upshot | undefined {
  const { location } = found(events, 'combat.aided') ?? {};
  if (location === undefined) return undefined;
  const isWhole = areAllOf(events, OF_FIRST_AID);
  const stanched = found(events, 'combat.stanched') ? CAME_TO.stanched : '';
  const detail = isWhole ? CAME_TO.lines(tellSite(after, location), stanched, tellState(after, name)) : undefined;
  return { text: CAME_TO.healed(location, found(events, 'combat.healed')?.by ?? 0), detail, tone: 'good', isWhole };
}
