import { sum } from '#dice/dice.ts';
import { listed, nameKey } from '#engine/words.ts';
import { HUMANOID, type Location, PARTS, usualPart } from '../../combat/bodies.ts';
import type { Adventurer } from '../common/adventurer.ts';
import type { Fields, Item } from './schema.ts';

function locationOf({
  name,
  dieFrom = 0,
  dieTo = dieFrom,
  hitLocationType,
  naturalAp = 0,
  baseHpDelta,
}: Item): Location {
  const part = PARTS.find((each) => each === hitLocationType) ?? usualPart(name);
  return {
    name,
    from: dieFrom,
    to: dieTo,
    part,
    armour: Math.max(0, naturalAp),
    ...(baseHpDelta && { offset: baseHpDelta }),
  };
}

/** Armour names the locations that it covers, by their ids or in old files by their names. */
function covers(
  { hitLocationRqidLinks = [], hitLocations = [] }: Item,
  name: string,
  rqid = `i.hit-location.${name}`,
): boolean {
  const keys = [name, rqid].map(nameKey);
  return [...hitLocationRqidLinks.map((link) => link?.rqid ?? ''), ...hitLocations].some((each) =>
    keys.includes(nameKey(each)),
  );
}

/** A location's armour is its own, and that of every piece which is worn there. */
export function readBody(items: readonly Item[], found: Adventurer): void {
  const own = items.filter(({ type }) => type === 'hitlocation');
  const worn = items.filter(
    ({ type, equippedStatus = 'equipped' }) => type === 'armor' && equippedStatus === 'equipped',
  );
  const armoured = (location: Location, rqid?: string): Location => {
    const pieces = worn.filter((piece) => covers(piece, location.name, rqid));
    return { ...location, armour: location.armour + sum(pieces.map(({ absorbs = 0 }) => Math.max(0, absorbs))) };
  };
  const body =
    own.length > 0 ? own.map((item) => armoured(locationOf(item), item.rqid)) : HUMANOID.map((each) => armoured(each));
  found.body = body.sort((a, b) => a.from - b.from);
  const hurt = own.filter(({ wounds = [] }) => wounds.length > 0).map(({ name }) => name);
  if (hurt.length > 0) found.assumed.push(`The wounds in ${listed(hurt)} come as general damage.`);
}

/** Old files have one number. */
export function moveOf(move: NonNullable<Fields['attributes']>['move']): string {
  const { walk, swim, fly, value } = typeof move === 'number' ? { value: move } : (move ?? {});
  const others = Object.entries({ swim, fly }).flatMap(([way, pace]) => (pace?.value ? `${way} ${pace.value}` : []));
  return [walk?.value || value || [], others].flat().join(', ');
}
