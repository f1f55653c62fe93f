import { sum } from '#dice/dice.ts';
import { type Adventurer, addItem, type FoundStore, poolOf } from '../common/adventurer.ts';
import type { Item } from './schema.ts';

/** Older files make a crystal with an effect on its owner's magic points. One that is not identified is a secret. */
function storeOf({ name, storedMagicPoints: stored, changes }: Item): FoundStore | undefined {
  const added = changes.filter(({ key = '' }) => key.endsWith('magicPoints.max')).map(({ value = 0 }) => value);
  const points = stored?.max || sum(added);
  if (points <= 0 || (stored?.max && stored.identified === false)) return undefined;
  return { name, kind: 'crystal', points, ...poolOf(points, points, stored?.max ? stored.value : undefined) };
}

/** Coins count at what their owner takes them to be worth. */
function lunarsIn({ physicalItemType, quantity = 1, price }: Item): number | undefined {
  const each = price?.estimated || price?.real;
  return physicalItemType === 'currency' && each && each > 0 ? each * quantity : undefined;
}

/** `gear` is every item that is carried and is no weapon on the sheet. Any item at all may hold magic points. */
export function readPossessions(items: readonly Item[], gear: readonly Item[], found: Adventurer): void {
  found.stores = items.flatMap((item) => storeOf(item) ?? []);
  const lunars = Math.round(100 * sum(gear.map((item) => lunarsIn(item) ?? 0))) / 100;
  found.money = Math.floor(lunars);
  if (found.money < lunars) found.assumed.push(`The coins come to ${lunars} L, and the sheet keeps whole Lunars.`);
  for (const item of gear)
    if (lunarsIn(item) === undefined && !storeOf(item)) addItem(found, item.name, item.quantity ?? 1);
}
