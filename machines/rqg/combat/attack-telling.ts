import { aliasOf, nameFor } from '#engine/companions.ts';
import type { Verdict } from '#engine/shared-table.ts';
import type { Upshot } from '#engine/step.ts';
import { capitalised } from '#engine/words.ts';
import { HUMANOID, locationAt } from '#games/rqg/combat/bodies.ts';
import type { CombatContext, CombatHappening } from '#games/rqg/combat/define.ts';
import { blowUpshot, CAME_TO } from '#games/rqg/combat/upshots.ts';
import { tellExchange } from '#games/rqg/combat/wording.ts';
import { isSuccess } from '#games/rqg/core/levels.ts';
import type { Attacking } from './attack-prompts.ts';
import { openTo } from './prompts/patients.ts';

// What an attack came to: for its own card, and for the table.

/** The table sees a player's die, and never the gamemaster's. */
export function verdictOf(context: Attacking, more = ''): Verdict {
  const { owner, table, memo } = context;
  const [{ target, isAsked }, isPlayers] = [memo.plan, table.players.has(owner)];
  return {
    title: target && `${isPlayers ? 'an' : `${aliasOf(context, owner)}’s`} attack on ${aliasOf(context, target)}`,
    result: capitalised(tellExchange(memo.blow)) + more,
    faces: isPlayers ? [memo.roll] : [],
    concerns: isAsked && target ? [target] : [],
  };
}

const OF_A_MISS = ['combat.attacked', 'combat.defended', 'melee.attack-made'];

/** With no defence, the attack's own die says it all. */
export function tellMiss({ memo: { plan, blow }, owner, recorded }: Attacking): CombatHappening[] {
  if (!plan.guard && !plan.isAsked) return [];
  const isWhole = recorded.every(
    ({ thread, event }) => OF_A_MISS.includes(event.type) || (event.type === 'combat.fumbled' && thread === owner),
  );
  if (blow.level === 'fumble') return [{ upshot: { text: CAME_TO.fumble, tone: 'dire', isWhole } }];
  const stopped = blow.defence === 'dodge' ? CAME_TO.dodged : CAME_TO.parried;
  return [{ upshot: { text: isSuccess(blow.level) ? stopped : CAME_TO.miss, tone: 'bad', isWhole } }];
}

/** What the blow that a step has just struck came to, if its target's numbers may be shown here. */
export function blowOn(context: CombatContext, target?: string): Upshot | undefined {
  const [theirs, events] = [openTo(context, target), context.recorded.map(({ event }) => event)];
  return theirs && blowUpshot(theirs, nameFor(context, context.owner, target), events);
}

function upshotOf(context: Attacking): Upshot {
  const { recorded, followUps, memo } = context;
  const [{ target }, { damage, die, at }] = [memo.plan, memo.blow];
  const upshot = blowOn(context, target);
  if (upshot) return followUps.length > 0 ? { text: upshot.text, tone: upshot.tone } : upshot;
  const location = target ? undefined : (at ?? (die && locationAt(HUMANOID, die).name));
  if (!location) return { text: CAME_TO.damage(damage), detail: CAME_TO.unsettled, tone: 'good' };
  const isWhole = recorded.every(({ event }) => event.type === 'combat.location-rolled');
  return { text: CAME_TO.wound(location, damage, ''), detail: CAME_TO.humanoid, tone: 'good', isWhole };
}

export function tellBlow(context: Attacking): CombatHappening[] {
  return [
    { upshot: upshotOf(context) },
    { verdict: verdictOf(context, `, with a blow of ${context.memo.blow.damage}`) },
  ];
}
