import { nameKey } from '#engine/words.ts';
import { crosses } from '../format/check-loops.ts';
import { applies, armedAt, concerns } from './armed.ts';
import { titleOf } from './compile.ts';
import type { PackWorld } from './host.ts';
import type { Due } from './tracked.ts';

export type Holder = 'sheet' | 'table';

/** What rules have left, and the triggers that no phone fired because it took two phones' changes to set them off. */
export function duesOn(world: PackWorld, holder: Holder): Due[] {
  const unfired = world[holder].crossings.unseen.flatMap(({ id, track, at, isUp, settled }) => {
    const [from, to] = isUp ? [at - 0.5, at + 0.5] : [at + 0.5, at - 0.5];
    return armedAt(
      world,
      (each) => each.when === 'track' && nameKey(String(each.of)) === track && crosses(each, from, to),
    )
      .filter((each) => (holder === 'table' || concerns(world, each.trigger)) && applies(world, each))
      .map(({ edition: { pack, hash }, key }) => ({
        id: `${id} ${holder} ${nameKey(pack.pack)} ${key}`,
        title: titleOf(pack, key),
        rule: { pack: hash, key },
      }))
      .filter((due) => !settled.includes(due.id));
  });
  return [...world[holder].dues.values(), ...unfired];
}

export const holderOf = (world: PackWorld, id: string): Holder =>
  duesOn(world, 'sheet').some((due) => due.id === id) ? 'sheet' : 'table';

export const dueIn = (world: PackWorld, id = ''): Due | undefined =>
  duesOn(world, holderOf(world, id)).find((due) => due.id === id);
