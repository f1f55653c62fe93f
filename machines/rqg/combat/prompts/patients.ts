import { companionsOf } from '#engine/companions.ts';
import type { OneField } from '#engine/field.ts';
import { worldOf } from '#engine/world.ts';
import type { CombatWorld } from '#games/rqg/combat/define.ts';
import { orderOf } from '#games/rqg/combat/order.ts';
import { LOOKS, type Look, lookOf } from '#games/rqg/combat/wounds.ts';

export const ONESELF = 'self';

export const patientIn = (world: CombatWorld, id: string): string => (id === ONESELF ? world.owner : id);

/** The world of another character, if its numbers may be written on the owner's sheet, which its player reads. */
export function openTo(world: CombatWorld, id?: string): CombatWorld | undefined {
  const [reader, player] = [world.owner, id ?? ''].map((each) => world.table.players.get(each));
  return reader === undefined || reader === player ? worldOf(world, id) : undefined;
}

function isFoe(world: CombatWorld, id: string): boolean {
  return world.fight?.fighters.get(id)?.isFoe ?? worldOf(world, id)?.sheet.role === 'foe';
}

export const isAgainst = (world: CombatWorld, id?: string): boolean =>
  id !== undefined && isFoe(world, id) !== isFoe(world, world.owner);

/** Oneself and everyone at the table, each as they look. With `neediest`, it opens on the ally who looks worst. */
export function patientField(world: CombatWorld, { neediest = false } = {}): OneField {
  const fighters = orderOf(world);

  const all = [{ id: world.owner, name: 'Yourself' }, ...companionsOf(world)].map(({ id, name }) => {
    const theirs = worldOf(world, id);
    const look = theirs ? lookOf(theirs) : fighters.find((each) => each.id === id)?.look;
    return {
      id: id === world.owner ? ONESELF : id,
      label: name,
      detail: look,
      isAlly: !isAgainst(world, id),
    };
  });
  const need = (look: Look = 'unhurt'): number => (look === 'dead' ? 0 : LOOKS.indexOf(look));
  const [worst] = all.filter(({ isAlly }) => isAlly).sort((a, b) => need(b.detail) - need(a.detail));
  return { kind: 'one', key: 'target', label: 'On', options: all, initial: neediest ? worst?.id : ONESELF, chips: 12 };
}
