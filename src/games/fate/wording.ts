import { signed } from '#dice/working.ts';
import { say } from '#engine/message.ts';
import { asSentence, capitalised } from '#engine/words.ts';
import { SPACES } from './corruption.ts';
import type { SheetEvent } from './events.ts';
import { rung } from './ladder.ts';
import { FATE } from './phrases.ts';
import { bonusOf, KIND_NAMES } from './sheet.ts';
import type { Stunt } from './state.ts';

const quoted = (text: string): string => (text ? `“${text}”` : 'an unwritten aspect');

/** `+4 to Notice · marks corruption · costs a fate point`. */
export function describeStunt(stunt: Stunt): string {
  const { skill, exception, corrupt, price } = stunt;
  return [
    bonusOf(stunt) > 0 && `${signed(bonusOf(stunt))}${skill && ` to ${capitalised(skill)}`}`,
    exception && 'bends a rule',
    corrupt && 'marks corruption',
    price && `costs ${price === 'fate-point' ? 'a fate point' : `a ${price.shifts}-shift ${price.track} hit`}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

const WHEN = { milestone: 'at a milestone', downtime: 'in downtime', creation: 'from the start' };

export function tell(event: SheetEvent): string {
  switch (event.type) {
    case 'fate.aspect-written':
      return `${KIND_NAMES[event.kind]}: ${quoted(event.to)}${event.from && `, which was ${quoted(event.from)}`}.`;
    case 'fate.aspect-removed':
      return `Removed from the sheet: ${quoted(event.was)}.`;
    case 'fate.skill-set':
      return `${event.skill} went from ${rung(event.from)} to ${rung(event.to)}.`;
    case 'fate.stunt-set':
      return `Stunt: ${event.stunt.name} (${describeStunt(event.stunt)}).`;
    case 'fate.stunt-removed':
      return `Gave up the stunt ${event.name}.`;
    case 'fate.points-changed':
      return `${say(event.why)}: fate points went from ${event.from} to ${event.from + event.by}.`;
    case 'fate.points-set':
      return `Fate points went from ${event.from} to ${event.to}.`;
    case 'fate.refresh-set':
      return `Refresh went from ${event.from} to ${event.to}.`;
    case 'fate.stress-changed':
      return `${capitalised(event.track)} stress went from ${event.from} to ${event.from + event.by}.`;
    case 'fate.consequence-set':
      return event.to
        ? `${capitalised(event.slot)} consequence: ${quoted(event.to)}.`
        : `Recovered from ${quoted(event.from)}.`;
    case 'fate.taken-out':
      return 'Taken out of the scene.';
    case 'fate.conceded':
      return 'Conceded the conflict.';
    case 'fate.compel-offered':
      return `The gamemaster offered a compel${event.aspect && ` on ${quoted(event.aspect)}`}. ${event.complication && asSentence(event.complication)}`.trim();
    case 'fate.compel-closed':
      return event.isWithdrawn ? 'The compel was withdrawn.' : '';
    case 'fate.stunt-used':
      return `Used ${event.name}.`;
    case 'fate.invoked':
      return `Invoked ${event.aspect ? quoted(event.aspect) : 'an aspect in play'} for ${event.reroll ? 'a reroll' : '+2'}.`;
    case 'fate.roll-stood':
      return `${say(FATE.stood(event.atCost ? 'cost' : event.result, event.total, event.against))}.`;
    case 'fate.marked':
      return event.from < SPACES
        ? `Marked corruption, ${event.from + 1} of ${SPACES}: ${say(event.cause)}.`
        : `Marked corruption, to land once the full clock has cleared: ${say(event.cause)}.`;
    case 'fate.clock-set':
      return `The clock was set from ${event.from} to ${event.to}.`;
    case 'fate.clock-emptied':
      return 'The clock is cleared.';
    case 'fate.session-attended':
      return `Counted as present in game session ${event.session}.${event.hasMarked ? ' Corruption was marked in it, so no space clears.' : ''}`;
    case 'fate.clean-session-ended':
      return `No corruption was marked this session, so the clock went from ${event.from} to ${event.from - 1}.`;
    case 'fate.aspect-corrupted':
      return [
        `Corruption turned ${quoted(event.from)} into ${quoted(event.to)}.`,
        event.overruled && 'The gamemaster allowed it out of order.',
        event.benefit && `Passive benefit: ${asSentence(event.benefit)}`,
      ]
        .filter(Boolean)
        .join('\n');
    case 'fate.benefit-noted':
      return `Passive benefit: ${asSentence(event.to || 'none noted')}`;
    case 'fate.corruption-stunt-written':
      return `A corruption stunt, ${WHEN[event.when]}: ${event.stunt.name} (${describeStunt(event.stunt)}).`;
    case 'fate.aspect-redeemed':
      return `${event.by}’s sacrifice turned ${quoted(event.from)} back into ${quoted(event.to)}. Its stunt is gone.`;
    case 'fate.sacrificed':
      return `Gave their life for ${event.for}.`;
    case 'fate.lost':
      return 'Nothing was left to corrupt. What remains is a monster, and the gamemaster’s to play.';
    case 'fate.returned':
      return 'The gamemaster brought them back into play.';
  }
}
