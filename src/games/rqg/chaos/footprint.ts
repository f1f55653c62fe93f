import type { Access } from '#engine/footprint.ts';
import { adds, reads, sets, TIME } from '#engine/footprint.ts';
import type { RqgEvent } from '../core/define.ts';
import { abilityKey, checkKey } from '../core/footprint.ts';
import { CHAOS } from '../core/runes.ts';
import type { ChaosEvent } from './events.ts';

const ATONEMENT = 'atonement';

export function chaosFootprint(event: ChaosEvent): Access[] {
  switch (event.type) {
    case 'chaos.taboo-broken':
      return [adds('taboos')];
    case 'chaos.taboos-set':
      return [sets('taboos', event.to)];
    case 'chaos.corruption-picked':
    case 'chaos.corruption-settled':
      return [adds('corruption')];
    case 'chaos.shelter-began':
      return [sets('shelter', event.to)];
    case 'chaos.manifestation-raised':
      return [sets(`manifestation ${event.id}`), reads(TIME), reads('shelter')];
    case 'chaos.manifestation-resisted':
    case 'chaos.manifestation-averted':
    case 'chaos.manifestation-combined':
    case 'chaos.manifested':
      return [sets(`manifestation ${event.id}`)];
    case 'chaos.rune-vanished':
      return [sets(abilityKey(event.ability), 0), sets(checkKey(event.ability), false)];
    case 'chaos.pow-test-owed':
    case 'chaos.pow-test-made':
      return [sets(`POW test ${event.id}`)];
    // Some tests give only one in a lifetime.
    case 'chaos.feature-gained':
      return [sets(`feature ${event.id}`), sets(`features from ${event.source}`)];
    case 'chaos.feature-recorded':
    case 'chaos.feature-reworded':
      return [sets(`feature ${event.id}`, event.text)];
    case 'chaos.fright-unleashed':
      return [sets(`fright ${event.scene}`)];
    case 'chaos.atonement-began':
      return [sets(ATONEMENT), reads(checkKey(CHAOS))];
    case 'chaos.atonement-week-passed':
      return [sets(ATONEMENT)];
    case 'chaos.atonement-ended':
      return [sets(ATONEMENT, event)];
    case 'chaos.awakened':
    case 'chaos.obsessed':
    case 'chaos.fright-graded':
      return [];
  }
}

/** What follows a change of Chaos depends on where it then stands, so two such changes do not simply add up. */
export function taintFootprint(event: RqgEvent): Access[] {
  if (event.type === 'rqg.experience-rolled') return [reads(ATONEMENT)];
  return event.type === 'rqg.rating-changed' && event.ability === CHAOS ? [reads(abilityKey(CHAOS))] : [];
}
