import { signed } from '#dice/working.ts';
import { say } from '#engine/message.ts';
import { capitalised, counted } from '#engine/words.ts';
import type { Affliction, SheetEvent } from './events.ts';
import { describeMark } from './marks.ts';
import { rowAt } from './rows.ts';
import type { Aftereffect } from './state.ts';

function tellBeginning(effect: Aftereffect): string {
  switch (effect.kind) {
    case 'lost-turn':
      return 'The next turn is lost.';
    case 'slowed-time':
    case 'free-action':
      return `${counted(effect.actions, 'action')} may be taken at once.`;
    case 'flames':
      return 'Attackers have advantage while the fire burns.';
    case 'acid':
      return 'The acid takes 1D3 Lifeblood each turn.';
    case 'talons':
      return `The ${effect.hand} hand lost its fingers. Talons grow on day ${effect.day}.`;
    case 'goberries':
      return `${counted(effect.count, 'goberry', 'goberries')} will serve until day ${effect.day}.`;
    case 'treasure':
      return `The cursed gold is worth ${effect.worth} treasure.`;
    case 'omen':
      return 'An omen waits for the Narrator.';
  }
}

/** Someone with no sheet has no story of their own, so each sentence names them. */
function tellOf(who: string, event: Affliction): string {
  const told = tell(event);
  if (event.type === 'tombpunk.score-changed')
    return `${who} ${event.by < 0 ? 'loses' : 'gains'} ${Math.abs(event.by)} ${event.score}.`;
  if (event.type === 'tombpunk.marked') return who + told.replace(/^Gains/, ' gains');
  if (event.type === 'tombpunk.teleported') return who + told.replace(/^Flung/, ' is flung');
  if (event.type === 'tombpunk.died') return `${who} dies.`;
  switch (event.type === 'tombpunk.aftereffect-began' && event.aftereffect.kind) {
    case 'lost-turn':
      return `${who} loses the next turn.`;
    case 'free-action':
      return `${who} may act at once.`;
    case 'flames':
      return `${who} is attacked with advantage while the fire burns.`;
    case 'acid':
      return `${who} will lose 1D3 Lifeblood each turn.`;
    default:
      return `${who}: ${told}`;
  }
}

export function tell(event: SheetEvent): string {
  switch (event.type) {
    case 'tombpunk.score-set':
      return event.from === undefined
        ? `${event.score} is ${event.to}.`
        : `${event.score} was corrected from ${event.from} to ${event.to}.`;
    case 'tombpunk.score-changed':
      if (event.from === undefined) return `${event.score} ${signed(event.by)}.`;
      return event.by === 0
        ? `${event.score} stays at ${event.from}.`
        : `${event.score} ${event.by > 0 ? 'rose' : 'fell'} from ${event.from} to ${event.from + event.by}.`;
    case 'tombpunk.marked': {
      const { name, detail } = describeMark(event.mark);
      return `Gains a mark${event.mark.after ? ' once the lost turn is over' : ''}: ${name}. ${detail}`.trim();
    }
    case 'tombpunk.mark-lifted':
      return `A mark was lifted: ${describeMark(event.mark).name}.`;
    case 'tombpunk.teleported':
      return `Flung ${counted(event.yards, 'yard')} ${event.direction}, and unharmed.`;
    case 'tombpunk.died':
      return 'Died.';
    case 'tombpunk.death-refused':
      return 'The undying cannot be killed.';
    case 'tombpunk.revived':
      return 'Back among the living.';
    case 'tombpunk.aftereffect-began':
      return tellBeginning(event.aftereffect);
    case 'tombpunk.stranger-afflicted':
      return tellOf(capitalised(event.who), event.affliction);
    case 'tombpunk.spell-cast':
      return event.works ? 'The spell works.' : 'The spell fails.';
    case 'tombpunk.spell-went-awry':
      return `The magick twists out of your grip${event.upTo ? `, as it does here on ${event.upTo > 1 ? `1–${event.upTo}` : 'a 1'}` : ''}.`;
    case 'tombpunk.chaos-struck':
      return `${rowAt(event.row).name}. ${rowAt(event.row).text}`;
    case 'tombpunk.chaos-reached':
      return `${nameMishap(event.row)}.`;
    case 'tombpunk.action-taken':
      return `An extra action was taken, leaving ${event.left}.`;
    case 'tombpunk.acid-burnt':
      return `The acid took ${event.damage} Lifeblood.`;
    case 'tombpunk.talons-fed':
      return 'The talons had their kill for the day.';
    case 'tombpunk.aftereffect-ended':
      return say(event.how);
  }
}

/** A row, to someone else whom it falls on. */
export function nameMishap(row: number): string {
  return `A spell gone awry: ${rowAt(row).name}`;
}
