import type { CharacterEvent } from '#engine/character.ts';
import { withEntry, withoutEntry } from '#engine/collections.ts';
import type { SheetEvent } from './events.ts';
import type { Score } from './scores.ts';
import { type Aftereffect, scoreAfter, type TombpunkSheet, upToFull } from './state.ts';
import { LONG_AGO } from './table.ts';

function holding(sheet: TombpunkSheet, effect: Aftereffect): TombpunkSheet {
  return { ...sheet, aftereffects: withEntry(sheet.aftereffects, effect.id, effect) };
}

/** Lifeblood is never more than its full value, so typing either one may move the other. */
function withScore(scores: TombpunkSheet['scores'], score: Score, to: number): TombpunkSheet['scores'] {
  const written = { ...scores, [score]: to };
  const { Lifeblood = 0, 'Full Lifeblood': full = Infinity } = written;
  return Lifeblood > full ? { ...written, Lifeblood: to, 'Full Lifeblood': to } : written;
}

export function evolve(sheet: TombpunkSheet, event: SheetEvent): TombpunkSheet {
  const effect = 'id' in event ? sheet.aftereffects.get(event.id) : undefined;
  switch (event.type) {
    case 'tombpunk.score-set':
      return {
        ...sheet,
        scores: withScore(sheet.scores, event.score, event.to),
        pending: { ...sheet.pending, [event.score]: undefined },
      };
    case 'tombpunk.score-changed': {
      const from = sheet.scores[event.score];
      if (from === undefined)
        return { ...sheet, pending: { ...sheet.pending, [event.score]: (sheet.pending[event.score] ?? 0) + event.by } };
      const by = upToFull(sheet, event.score, from, event.by);
      return { ...sheet, scores: { ...sheet.scores, [event.score]: scoreAfter(sheet, event.score, from, by) } };
    }
    case 'tombpunk.marked':
      return { ...sheet, marks: withEntry(sheet.marks, event.mark.id, event.mark) };
    case 'tombpunk.mark-lifted':
      return { ...sheet, marks: withoutEntry(sheet.marks, event.mark.id) };
    case 'tombpunk.died':
    case 'tombpunk.revived':
      return { ...sheet, dead: event.type === 'tombpunk.died' };
    case 'tombpunk.aftereffect-began':
      return holding(sheet, event.aftereffect);
    case 'tombpunk.stranger-afflicted':
      return event.affliction.type === 'tombpunk.aftereffect-began'
        ? holding(sheet, { ...event.affliction.aftereffect, who: event.who })
        : sheet;
    case 'tombpunk.action-taken':
      return effect && 'actions' in effect ? holding(sheet, { ...effect, actions: effect.actions - 1 }) : sheet;
    case 'tombpunk.acid-burnt':
      return effect?.kind === 'acid'
        ? holding(sheet, { ...effect, burntOn: event.on, burns: event.burn, dealt: effect.dealt + event.damage })
        : sheet;
    case 'tombpunk.talons-fed':
      return effect?.kind === 'talons' ? holding(sheet, { ...effect, kills: event.kill }) : sheet;
    case 'tombpunk.aftereffect-ended':
      return { ...sheet, aftereffects: withoutEntry(sheet.aftereffects, event.id) };
    case 'tombpunk.teleported':
    case 'tombpunk.death-refused':
    case 'tombpunk.spell-cast':
    case 'tombpunk.spell-went-awry':
    case 'tombpunk.chaos-struck':
    case 'tombpunk.chaos-reached':
      return sheet;
  }
}

export function claim(event: SheetEvent): string | undefined {
  if (event.type === 'tombpunk.acid-burnt') return `${event.id} burn ${event.burn}`;
  if (event.type === 'tombpunk.talons-fed') return `${event.id} kill ${event.kill}`;
  return event.type === 'tombpunk.aftereffect-ended' ? `${event.id} end` : undefined;
}

/** At another table the old turns are over, and every deadline stays as many days away. */
export function followMove(sheet: TombpunkSheet, event: CharacterEvent): TombpunkSheet {
  if (event.type !== 'character.moved') return sheet;
  const days = event.toDay - event.fromDay;
  function rebased(effect: Aftereffect): Aftereffect {
    if ('day' in effect) return { ...effect, day: effect.day + days };
    if ('on' in effect) return { ...effect, on: LONG_AGO };
    return effect.kind === 'acid' ? { ...effect, burntOn: LONG_AGO } : effect;
  }
  return {
    ...sheet,
    marks: new Map([...sheet.marks].map(([id, mark]) => [id, { ...mark, after: undefined }])),
    aftereffects: new Map([...sheet.aftereffects].map(([id, effect]) => [id, rebased(effect)])),
  };
}
