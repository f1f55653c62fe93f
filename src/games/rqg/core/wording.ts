import { say } from '#engine/message.ts';
import { describeEffect } from './effects.ts';
import type { CoreEvent } from './events.ts';

function tellSet(name: string, from: number | undefined, to: number, unit: string): string {
  return from === undefined ? `${name} is ${to}${unit}.` : `${name} went from ${from}${unit} to ${to}${unit}.`;
}

export function tellCore(event: CoreEvent): string {
  switch (event.type) {
    case 'rqg.characteristic-set':
      return tellSet(event.name, event.from, event.to, '');
    case 'rqg.rating-set':
    case 'rqg.skill-set':
      return tellSet(event.ability, event.from, event.to, '%');
    case 'rqg.skill-built':
      if (event.experience === 0) return `${event.ability} is at its base chance.`;
      return `${event.ability} has base ${event.base}% and experience ${event.experience}%.`;
    case 'rqg.rating-changed':
      return `${event.ability} ${event.by < 0 ? 'lost' : 'gained'} ${Math.abs(event.by)}, from ${event.from}% to ${event.from + event.by}%.`;
    case 'rqg.ability-renamed':
      return `${event.from} is now called ${event.to}.`;
    case 'rqg.ability-removed':
      return `${event.ability} was taken off the sheet, at ${event.from}%.`;
    case 'rqg.check-kept':
      return '';
    case 'rqg.check-set':
      return event.checked
        ? `${event.ability} earned an experience check.`
        : `The check on ${event.ability} was cleared.`;
    case 'rqg.experience-rolled':
      return event.learned ? '' : `${event.ability} did not improve.`;
    case 'rqg.effect-began':
      // A modifier against one opponent is told by the contest that gave it.
      if (event.effect.opponent && event.effect.only) return '';
      return `${say(event.effect.name)}: ${describeEffect(event.effect)}.`;
    case 'rqg.effect-ended':
      return `${say(event.name)} is over.`;
    case 'rqg.inspiration-tried':
      return '';
    case 'rqg.opposition-settled':
      if (event.winner === 'nobody') return 'Both failed, so nobody won.';
      return event.winner === 'tie' ? 'It was a tie.' : `${event[event.winner]} won.`;
    case 'rqg.resistance-settled':
      return event.overcome ? 'The resistance was overcome.' : 'The resistance held.';
    case 'rqg.damage-rolled':
      return `${event.weapon} did ${event.damage} damage.`;
  }
}
