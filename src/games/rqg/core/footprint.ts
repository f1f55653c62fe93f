import type { Access } from '#engine/footprint.ts';
import { adds, reads, sets, TIME } from '#engine/footprint.ts';
import { ratingOf } from './abilities.ts';
import { highestRating } from './changes.ts';
import type { CoreEvent } from './events.ts';
import { oppositeOf } from './runes.ts';
import type { RqgSheet } from './state.ts';

export const abilityKey = (name: string): string => `ability ${name}`;
export const checkKey = (name: string): string => `check ${name}`;
export const effectKey = (id: string): string => `effect ${id}`;
export const characteristicKey = (name: string): string => `characteristic ${name}`;

/** Each Rune of a pair is moved in the light of the other. */
const besideOpposite = (ability: string): Access[] =>
  [oppositeOf(ability) ?? []].flat().map((rune) => reads(abilityKey(rune)));

export function coreFootprint(event: CoreEvent, sheet: RqgSheet): Access[] {
  switch (event.type) {
    case 'rqg.characteristic-set':
      return [sets(characteristicKey(event.name), event.to)];
    case 'rqg.rating-set':
      return [sets(abilityKey(event.ability), event.to), ...besideOpposite(event.ability)];
    case 'rqg.skill-set':
      return [sets(abilityKey(event.ability), [event.to, event.category])];
    case 'rqg.skill-built':
      return [sets(abilityKey(event.ability), event)];
    case 'rqg.rating-changed': {
      const to = ratingOf(sheet, event.ability) + event.by;
      return [
        adds(abilityKey(event.ability), to >= 0 && to <= highestRating(event.ability)),
        ...besideOpposite(event.ability),
      ];
    }
    case 'rqg.ability-renamed':
      return [event.from, event.to].flatMap((name) => [sets(abilityKey(name), event), sets(checkKey(name), event)]);
    case 'rqg.ability-removed':
      return [sets(abilityKey(event.ability), 'removed'), sets(checkKey(event.ability), false)];
    case 'rqg.check-set':
      return [sets(checkKey(event.ability), event.checked), reads(abilityKey(event.ability))];
    case 'rqg.check-kept':
      return [];
    case 'rqg.experience-rolled':
      return [sets(checkKey(event.ability)), reads(abilityKey(event.ability))];
    case 'rqg.effect-began': {
      const { id, augment, changes, scene } = event.effect;
      const augmented = augment ? changes.map(({ target }) => sets(`augment ${scene} ${JSON.stringify(target)}`)) : [];
      return [sets(effectKey(id)), ...augmented, reads(TIME)];
    }
    case 'rqg.effect-ended':
      return [sets(effectKey(event.id), 'ended')];
    case 'rqg.inspiration-tried':
      return [sets(`inspiration ${event.scene}`)];
    case 'rqg.opposition-settled':
    case 'rqg.resistance-settled':
    case 'rqg.damage-rolled':
      return [];
  }
}
