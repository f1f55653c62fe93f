import { companionOf } from '#engine/companions.ts';
import type { Fields, Values } from '#engine/field.ts';
import { evolved } from '#engine/world.ts';
import { isArea, type Magnitude, type Scope } from '#games/rqg/heroquest/attempt.ts';
import { powOf } from '#games/rqg/heroquest/body.ts';
import type { HeroEvent, HeroWorld } from '#games/rqg/heroquest/define.ts';
import { countField, runeOptions } from '#games/rqg/heroquest/fields.ts';
import { nameMastery, oppositeRune } from '#games/rqg/heroquest/runes.ts';
import type { HeroSheet, Present } from '#games/rqg/heroquest/state.ts';
import { MAGNITUDE_OPTIONS, type Preset, SCOPE_OPTIONS, usualAttempt } from './attempt-fields.ts';

export interface Foe {
  /** Its thread, if it has one. */
  readonly id: string;
  /** Given where it is the reader's own character. */
  readonly name?: string;
  /** For one with no thread, a sheet that lasts as long as the run. */
  readonly standIn?: HeroSheet;
  /** Its name, if its rolls are made on its own phone. */
  readonly remote?: string;
  /** Its thread, where a stand-in can also roll for it here. */
  readonly character?: string;
  /** Left out, it resists with bare WILL. */
  readonly defence?: Preset;
  /** Its POW, if that must be overcome too. */
  readonly pow?: number;
  /** Its own phone is asked whether its POW is overcome, once the die says how much that would be at most. */
  readonly keepsPow?: boolean;
  readonly mostPow?: number;
  readonly triedToDefy?: boolean;
  /** How its rolls have gone against the latest attempt. */
  readonly byWill?: 'held' | 'overcome';
  /** What its defence scored, if that was rolled here. */
  readonly score?: number;
  readonly byPow?: 'held' | 'overcome';
}

export function standIn(world: HeroWorld, name: string, will: number, ...more: readonly HeroEvent[]): HeroSheet {
  const events: HeroEvent[] = [{ type: 'hero.will-set', to: will }, { type: 'hero.spirit-set', to: will }, ...more];
  return evolved(world, { ...(world.game.character.initial as HeroSheet), name }, events);
}

/** A foe who left the table while the run was parked stands there with a blank sheet. */
export function presentOf(world: HeroWorld, { id, standIn: own, remote }: Foe): Present {
  return { sheet: own ?? world.others.get(id) ?? standIn(world, remote ?? 'Someone', 0), table: world.table };
}

export const threadOf = ({ id, character }: Foe): string => character ?? id;

export function nameOf(world: HeroWorld, foe: Foe): string {
  return foe.name ?? companionOf(world, foe.id)?.name ?? presentOf(world, foe).sheet.name;
}

/** A foe by its thread, or by a key of the run's own. */
export interface Named {
  readonly id: string;
  readonly name: string;
  readonly isRemote?: boolean;
  /** The name is only a number, and the player may give a better one. */
  readonly isUnnamed?: boolean;
}

function usualScope({ owner, others, table }: HeroWorld, id: string, attack: Values): Scope {
  if (isArea(attack.text('scope'))) return 'target';
  return others.get(id)?.hero.defences.get(owner) === table.scene ? 'repeat-defence' : 'defence';
}

const ASKED = {
  initial: undefined,
  optional: true,
  advanced: true,
  hint: 'Leave it blank, and they answer on their own phone.',
};

/** Enough of each foe's defence to count the odds before anyone rolls. Typed foes start as copies of the one before. */
export function foeFields(world: HeroWorld, foes: readonly Named[]): Fields {
  return foes.map(({ id, name, isRemote, isUnnamed }, index) => (above: Values): Fields => {
    const [attacking, resisting] = [above.text('rune'), oppositeRune(above.text('rune'))];
    const sheet = world.others.get(id);
    const like = (key: string, otherwise: number): number => above.number(`${key} ${foes[index - 1]?.id}`) || otherwise;
    const pow = sheet ? powOf({ sheet, table: world.table }) : like('pow', 10);
    const rune = sheet && usualAttempt({ sheet, table: world.table }, { rune: resisting }).rune;
    const own: Fields = sheet
      ? [
          {
            kind: 'one',
            key: `rune ${id}`,
            label: `${name} resists with`,
            options: runeOptions(sheet.hero),
            initial: rune,
            advanced: true,
          },
        ]
      : [
          isUnnamed === true && {
            kind: 'text',
            key: `name ${id}`,
            label: `${name}: name`,
            optional: true,
            advanced: true,
          },
          countField(`will ${id}`, `${name}: WILL`, like('will', 10)),
          countField(
            `mastery ${id}`,
            `${name}: ${nameMastery(resisting ?? attacking)}, to resist with`,
            like('mastery', 10),
          ),
          resisting !== undefined &&
            countField(`trait ${id}`, `${name}: ${nameMastery(attacking)}`, like('trait', 10), {
              advanced: true,
              hint: 'Above its WILL, that trait may take hold of it.',
            }),
          (typed) => [countField(`spirit ${id}`, `${name}: Spirit`, typed.number(`will ${id}`), { advanced: true })],
          { kind: 'toggle', key: `bodiless ${id}`, label: `${name} is a spirit`, advanced: true },
        ];
    return [
      ...(isRemote ? [] : own),
      above.flag('ranged') &&
        countField(`pow ${id}`, `${name}: POW`, pow, isRemote && !sheet ? ASKED : { advanced: sheet && pow > 0 }),
      {
        kind: 'one',
        key: `scope ${id}`,
        label: `${name}: scope`,
        options: SCOPE_OPTIONS,
        initial: usualScope(world, id, above),
        advanced: true,
      },
      {
        kind: 'one',
        key: `magnitude ${id}`,
        label: `${name}: magnitude`,
        options: MAGNITUDE_OPTIONS,
        initial: 'minor',
        advanced: true,
      },
    ];
  });
}

export function foeOf(world: HeroWorld, { id, name, isRemote }: Named, values: Values): Foe {
  const resisting = values.text('rune');
  const rune = values.text(`rune ${id}`) || (oppositeRune(resisting) ?? resisting);
  const defence: Preset = {
    defending: true,
    resisting,
    rune,
    scope: values.text(`scope ${id}`) as Scope,
    magnitude: values.text(`magnitude ${id}`) as Magnitude,
    withinTime: values.list('is').includes('withinTime'),
  };
  const pow = values.has(`pow ${id}`) ? values.number(`pow ${id}`) : undefined;
  if (isRemote) return { id, remote: name, defence, pow, keepsPow: values.flag('ranged') && pow === undefined };
  if (values.text(`rune ${id}`)) return { id, defence, pow };
  const [will, spirit] = [values.number(`will ${id}`), values.number(`spirit ${id}`)];
  const sheet = standIn(
    world,
    values.text(`name ${id}`) || name,
    will,
    { type: 'hero.spirit-changed', from: will, by: spirit - will, cause: spirit > will ? 'hate' : 'spent' },
    { type: 'hero.mastery-set', rune: resisting, from: 0, to: values.number(`trait ${id}`), reason: '' },
    { type: 'hero.mastery-set', rune, from: 0, to: values.number(`mastery ${id}`), reason: '' },
  );
  const asSpirit = values.flag(`bodiless ${id}`) ? 'living' : undefined;
  return { id, standIn: sheet, defence: { ...defence, runes: [rune], asSpirit }, pow };
}
