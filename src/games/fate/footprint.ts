import type { Access } from '#engine/footprint.ts';
import { adds, reads, sets, TIME } from '#engine/footprint.ts';
import { isFull } from './corruption.ts';
import type { SheetEvent } from './events.ts';
import { boxesOf } from './sheet.ts';
import type { FateSheet } from './state.ts';

const [POINTS, REFRESH, CLOCK, ASPECTS, STUNTS, GONE] = [
  'fate points',
  'refresh',
  'clock',
  'aspects',
  'stunts',
  'gone',
];

export function footprint(event: SheetEvent, sheet: FateSheet): Access[] {
  switch (event.type) {
    case 'fate.aspect-written':
      return [
        sets(`aspect ${event.aspect}`, [event.to, event.kind]),
        ...(sheet.aspects.has(event.aspect) ? [] : [adds(ASPECTS), reads(ASPECTS)]),
      ];
    case 'fate.aspect-removed':
      return [sets(`aspect ${event.aspect}`, 'gone'), adds(ASPECTS), reads(ASPECTS)];
    case 'fate.aspect-corrupted':
    case 'fate.benefit-noted':
      return [sets(`aspect ${event.aspect}`), adds(ASPECTS)];
    case 'fate.aspect-redeemed':
      return [sets(`aspect ${event.aspect}`), sets(`stunt ${event.corruption}`), adds(ASPECTS)];
    case 'fate.skill-set':
      return [sets(`skill ${event.skill}`, event.to), adds('boxes')];
    // What a stunt costs depends on how many there are.
    case 'fate.stunt-set':
      return [
        sets(`stunt ${event.stunt.id}`, event.stunt),
        ...(sheet.stunts.has(event.stunt.id) ? [] : [adds(STUNTS), reads(STUNTS)]),
      ];
    case 'fate.stunt-removed':
      return [sets(`stunt ${event.id}`, 'gone'), adds(STUNTS), reads(STUNTS)];
    case 'fate.corruption-stunt-written':
      return [sets(`stunt ${event.stunt.id}`)];
    case 'fate.points-changed':
      return [adds(POINTS, sheet.fatePoints + event.by >= 0)];
    case 'fate.points-set':
      return [sets(POINTS, event.to), reads(REFRESH)];
    case 'fate.refresh-set':
      return [sets(REFRESH, event.to)];
    case 'fate.stress-changed': {
      const to = (sheet.stress.scene === event.scene ? sheet.stress[event.track] : 0) + event.by;
      const fits = event.by > 0 && to <= boxesOf(sheet, event.track);
      return [adds(`stress ${event.track} ${event.scene}`, fits), reads('boxes'), reads(TIME)];
    }
    case 'fate.consequence-set':
      return [sets(`consequence ${event.slot}`, event.to)];
    case 'fate.marked':
      return [adds(CLOCK, !isFull(sheet)), reads(TIME)];
    case 'fate.clock-set':
      return [sets(CLOCK, event.to)];
    // Even where the end of a session changes neither, that is because of how they stood.
    case 'fate.session-attended':
      return [reads(CLOCK), reads(POINTS), reads(REFRESH)];
    case 'fate.clock-emptied':
    case 'fate.clean-session-ended':
      return [sets(CLOCK)];
    case 'fate.sacrificed':
    case 'fate.lost':
    case 'fate.returned':
      return [sets(GONE, event.type)];
    case 'fate.compel-offered':
    case 'fate.compel-closed':
      return [sets(`compel ${event.id}`)];
    case 'fate.taken-out':
      return [sets(`out ${event.scene}`, event.type), reads(TIME)];
    // Each is paid for, so two never agree.
    case 'fate.conceded':
      return [sets(`out ${event.scene}`), reads(TIME)];
    case 'fate.stunt-used':
    case 'fate.invoked':
    case 'fate.roll-stood':
      return [];
  }
}
