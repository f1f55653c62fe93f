import type { CharacterEvent } from '#engine/character.ts';
import { withEntry, withoutEntry } from '#engine/collections.ts';
import { SPACES } from './corruption.ts';
import type { SheetEvent } from './events.ts';
import { boxesOf } from './sheet.ts';
import { type Aspect, type FateSheet, NO_STRESS } from './state.ts';

function rewritten(sheet: FateSheet, id: string, change: (aspect: Aspect) => Partial<Aspect>): FateSheet {
  const aspect = sheet.aspects.get(id);
  return aspect ? { ...sheet, aspects: withEntry(sheet.aspects, id, { ...aspect, ...change(aspect) }) } : sheet;
}

function withMarks(sheet: FateSheet, by: number): FateSheet {
  const marks = Math.max(0, sheet.clock + sheet.carried + by);
  return { ...sheet, clock: Math.min(marks, SPACES), carried: Math.max(0, marks - SPACES) };
}

function entering(sheet: FateSheet, session = 0): FateSheet {
  const { fatePoints, clock, markedIn, before } = sheet;
  return session > (before?.session ?? 0) ? { ...sheet, before: { session, fatePoints, clock, markedIn } } : sheet;
}

export function evolve(sheet: FateSheet, event: SheetEvent): FateSheet {
  switch (event.type) {
    case 'fate.aspect-written': {
      const { aspect: id, kind, to: text } = event;
      return { ...sheet, aspects: withEntry(sheet.aspects, id, { ...sheet.aspects.get(id), id, kind, text }) };
    }
    case 'fate.aspect-removed':
      return { ...sheet, aspects: withoutEntry(sheet.aspects, event.aspect) };
    case 'fate.skill-set': {
      const { skill, to } = event;
      return { ...sheet, skills: to === 0 ? withoutEntry(sheet.skills, skill) : withEntry(sheet.skills, skill, to) };
    }
    case 'fate.stunt-set':
    case 'fate.corruption-stunt-written':
      return { ...sheet, stunts: withEntry(sheet.stunts, event.stunt.id, event.stunt) };
    case 'fate.stunt-removed':
      return { ...sheet, stunts: withoutEntry(sheet.stunts, event.id) };
    case 'fate.points-changed':
      return { ...entering(sheet, event.session), fatePoints: Math.max(0, sheet.fatePoints + event.by) };
    case 'fate.points-set':
      // Whatever an earlier game session owed is paid by this.
      return { ...sheet, fatePoints: event.to, before: sheet.before && { ...sheet.before, fatePoints: sheet.refresh } };
    case 'fate.refresh-set':
      return { ...sheet, refresh: event.to };
    case 'fate.stress-changed': {
      const { track, scene, by } = event;
      if (scene < sheet.stress.scene) return sheet;
      const stress = scene === sheet.stress.scene ? sheet.stress : { ...NO_STRESS, scene };
      const boxes = boxesOf(sheet, track);
      return {
        ...sheet,
        stress: { ...stress, [track]: Math.max(0, Math.min(boxes, Math.min(boxes, stress[track]) + by)) },
      };
    }
    case 'fate.consequence-set': {
      const { slot, to, scene = sheet.takenIn.get(slot) } = event;
      return {
        ...sheet,
        consequences: to ? withEntry(sheet.consequences, slot, to) : withoutEntry(sheet.consequences, slot),
        takenIn: to && scene !== undefined ? withEntry(sheet.takenIn, slot, scene) : withoutEntry(sheet.takenIn, slot),
      };
    }
    case 'fate.marked':
      return { ...withMarks(entering(sheet, event.session), 1), markedIn: Math.max(sheet.markedIn, event.session) };
    case 'fate.clock-set':
      return { ...sheet, clock: event.to, carried: 0 };
    case 'fate.clock-emptied':
      return { ...withMarks(sheet, -SPACES), timesFilled: event.filling };
    case 'fate.clean-session-ended':
      return withMarks(sheet, -1);
    case 'fate.aspect-corrupted':
      return rewritten(sheet, event.aspect, () => ({
        text: event.to,
        corruption: { id: event.id, was: event.from, benefit: event.benefit },
      }));
    case 'fate.benefit-noted':
      return rewritten(sheet, event.aspect, ({ corruption }) => ({
        corruption: corruption && { ...corruption, benefit: event.to },
      }));
    case 'fate.aspect-redeemed':
      return {
        ...rewritten(sheet, event.aspect, () => ({ text: event.to, corruption: undefined })),
        stunts: withoutEntry(sheet.stunts, event.corruption),
      };
    case 'fate.sacrificed':
      return { ...sheet, gone: 'sacrificed' };
    case 'fate.lost':
      return { ...sheet, gone: 'lost' };
    case 'fate.returned':
      return { ...sheet, gone: undefined };
    case 'fate.taken-out':
    case 'fate.conceded':
      return { ...sheet, out: { scene: event.scene ?? 0, hasConceded: event.type === 'fate.conceded' } };
    case 'fate.compel-offered': {
      const { id, aspect, complication } = event;
      return { ...sheet, compels: withEntry(sheet.compels, id, { aspect, complication }) };
    }
    case 'fate.compel-closed':
      return { ...sheet, compels: withoutEntry(sheet.compels, event.id) };
    case 'fate.session-attended':
    case 'fate.stunt-used':
    case 'fate.invoked':
    case 'fate.roll-stood':
      return sheet;
  }
}

export function claim(event: SheetEvent): string | undefined {
  switch (event.type) {
    case 'fate.clock-emptied':
      return `filling ${event.filling}`;
    case 'fate.clean-session-ended':
      return `session ${event.table} ${event.session}`;
    case 'fate.corruption-stunt-written':
      return `stunt ${event.stunt.id}`;
    case 'fate.aspect-redeemed':
      return `redemption ${event.corruption}`;
    case 'fate.compel-closed':
      return `compel ${event.id}`;
    default:
      return undefined;
  }
}

/** Another table counts its scenes and game sessions afresh. */
export function followMove(sheet: FateSheet, event: CharacterEvent): FateSheet {
  return event.type === 'character.moved'
    ? {
        ...sheet,
        stress: NO_STRESS,
        takenIn: new Map([...sheet.takenIn.keys()].map((slot) => [slot, 0])),
        markedIn: 0,
        before: undefined,
        out: undefined,
      }
    : sheet;
}
