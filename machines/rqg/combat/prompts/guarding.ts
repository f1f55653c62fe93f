import type { Option } from '#engine/field.ts';
import type { Reply } from '#engine/prompt.ts';

import type { Raised } from '#engine/world.ts';
import {
  countDefence,
  type Guard,
  guardsOf,
  guardWorking,
  isBroken,
  weaponPointsOf,
} from '#games/rqg/combat/defences.ts';
import type { BodilyEvent, CombatOpening, CombatWorld } from '#games/rqg/combat/define.ts';
import { CONDITION_NAMES, UNNAMED_WEAPON } from '#games/rqg/combat/wording.ts';
import { disabledBy } from '#games/rqg/combat/wounds.ts';
import { checkAside } from '#games/rqg/core/changes.ts';
import { earned } from '../../core/prompts/opposing-sides.ts';
import { spentOn } from '../../core/prompts/rolls.ts';

function tellStopping({ sheet }: CombatWorld, weapon: string): string {
  return isBroken(sheet, weapon) ? 'broken' : `stops ${weaponPointsOf(sheet, weapon) || 'no'} damage`;
}

export function guardOptions(world: CombatWorld): Option[] {
  return guardsOf(world.sheet).map((guard) => {
    const { id, weapon } = guard;
    const stops = weapon && tellStopping(world, weapon);
    const parry = weapon === UNNAMED_WEAPON ? 'Parry' : `Parry with ${weapon}`;
    const detail = [`${guardWorking(world, guard).result}%`, stops].filter(Boolean).join(', ');
    return { id, label: weapon ? parry : 'Dodge', detail };
  });
}

export const guardNamed = ({ sheet }: CombatWorld, id: string): Guard | undefined =>
  guardsOf(sheet).find((guard) => guard.id === id);

export function whyHelpless(world: CombatWorld): string | undefined {
  const condition = disabledBy(world);
  return condition && `${world.sheet.name} is ${CONDITION_NAMES[condition]}.`;
}

/** What any defence does to the defender, whatever becomes of the blow. */
export function defended(opening: CombatOpening, { skill, weapon }: Guard, reply: Reply): (BodilyEvent | Raised)[] {
  return [
    ...countDefence(opening.table),
    ...spentOn(opening, skill),
    ...earned(opening, skill, reply, checkAside),
    ...(reply.outcome === 'fumble'
      ? [{ type: 'combat.fumbled', id: opening.run, weapon: weapon ?? skill } as const]
      : []),
  ];
}
