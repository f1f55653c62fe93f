import type { Access } from '#engine/footprint.ts';
import { adds, reads, sets, TIME } from '#engine/footprint.ts';
import type { SheetEvent } from './events.ts';
import type { TombpunkSheet } from './state.ts';
import { scoreAfter, upToFull } from './state.ts';

export function footprint(event: SheetEvent, sheet: TombpunkSheet): Access[] {
  switch (event.type) {
    case 'tombpunk.score-set':
      if (event.score === 'Full Lifeblood') return [sets('full', event.to), reads('Lifeblood')];
      return [sets(event.score, event.to), reads('full')];
    case 'tombpunk.score-changed': {
      const { score, by, from: seen } = event;
      const [from, fits] = [
        sheet.scores[score],
        (rating: number): boolean =>
          scoreAfter(sheet, score, rating, upToFull(sheet, score, rating, by)) === rating + by,
      ];
      // One that stopped at a bound was cut to fit what its writer saw.
      const wasCut = seen !== undefined && [0, sheet.scores['Full Lifeblood']].includes(seen + by);
      return [adds(score, !wasCut && (from === undefined || fits(from))), reads('full')];
    }
    case 'tombpunk.marked':
    case 'tombpunk.mark-lifted':
      return [sets(`mark ${event.mark.id}`, event)];
    case 'tombpunk.died':
    case 'tombpunk.revived':
      return [sets('dead', event.type)];
    case 'tombpunk.aftereffect-began':
      return [
        sets(`aftereffect ${event.aftereffect.id}`),
        ...(event.aftereffect.kind === 'talons' ? [sets('hands')] : []),
        reads(TIME),
      ];
    case 'tombpunk.stranger-afflicted':
      return event.affliction.type === 'tombpunk.aftereffect-began' ? footprint(event.affliction, sheet) : [];
    case 'tombpunk.action-taken':
    case 'tombpunk.acid-burnt':
    case 'tombpunk.talons-fed':
    case 'tombpunk.aftereffect-ended':
      return [sets(`aftereffect ${event.id}`)];
    case 'tombpunk.teleported':
    case 'tombpunk.death-refused':
    case 'tombpunk.spell-cast':
    case 'tombpunk.spell-went-awry':
    case 'tombpunk.chaos-struck':
    case 'tombpunk.chaos-reached':
      return [];
  }
}
