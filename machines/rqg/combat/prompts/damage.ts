import { sum } from '#dice/dice.ts';
import { formatNotation, handfulOf, parseNotation } from '#dice/notation.ts';
import type { Fields } from '#engine/field.ts';
import type { Reply, RollPrompt } from '#engine/prompt.ts';
import { damageParts, diceOf, nameParts, type Part, termsOf } from '#games/rqg/combat/damage.ts';
import type { CombatWorld } from '#games/rqg/combat/define.ts';
import type { EventNamed } from '#games/rqg/combat/events.ts';
import type { Strength } from '#games/rqg/combat/results.ts';
import { faultInDice } from '#games/rqg/core/weapon-commands.ts';
import { allUses, isMissile } from '#games/rqg/core/weapons.ts';
import { ROLL_ON } from './aiming.ts';

/** With no parts, the weapon's damage is not dice, and the player says what to roll. */
export function askDamage(
  id: string,
  title: string,
  parts: readonly Part[] | undefined,
  more: Fields = [],
): RollPrompt {
  const initial = parts && formatNotation(diceOf(parts));
  return {
    kind: 'roll',
    id,
    title,
    help: parts ? `${nameParts(parts)}.` : 'This weapon has no dice of its own. Write all that this blow does.',
    fields: [
      { kind: 'text', key: 'notation', label: 'Dice', initial, advanced: parts !== undefined, check: faultInDice },
      ...more,
    ],
    roll(values) {
      const read = parseNotation(values.text('notation'));
      return 'error' in read ? { dice: [] } : handfulOf(read);
    },
    rollOn: parts && ROLL_ON,
  };
}

/** With no reply, the parts hold no die. The working is left out once the dice have been rewritten or overruled. */
export function dealt(weapon: string, parts: readonly Part[] = [], reply?: Reply): EventNamed<'combat.damage-dealt'> {
  const terms = termsOf(parts, reply?.faces ?? []);
  const added = sum(terms.map(({ value }) => value));
  const isAsPlanned =
    !reply || (reply.values.text('notation') === formatNotation(diceOf(parts)) && reply.total === added);
  return {
    type: 'combat.damage-dealt',
    weapon,
    damage: Math.max(0, reply?.total ?? added),
    terms: isAsPlanned ? terms : [],
  };
}

export function riposteParts(world: CombatWorld, weapon: string | undefined, strength: Strength): Part[] | undefined {
  const use = allUses(world.sheet).find((each) => each.weapon === weapon && !isMissile(each));
  return use && damageParts(world, use, strength);
}
