import { formatNotation, NO_DICE, type Notation, parseNotation } from '#dice/notation.ts';
import { companionOf, isAfar } from '#engine/companions.ts';
import type { Field, Fields, Values } from '#engine/field.ts';
import { categoryOf, namesOf } from '#games/rqg/core/abilities.ts';
import { spiritDamage } from '#games/rqg/core/attributes.ts';
import { chanceOf, characteristicsOf } from '#games/rqg/core/chance.ts';
import { isShield } from '#games/rqg/core/skills.ts';
import { isDisembodied, magicPointsOf, overcomingWorking, powOf } from '#games/rqg/heroquest/body.ts';
import type { HeroWorld } from '#games/rqg/heroquest/define.ts';
import { countField, fellowField } from '#games/rqg/heroquest/fields.ts';
import type { Present } from '#games/rqg/heroquest/state.ts';

export const SIDES = ['own', 'foe'] as const;
export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === 'own' ? 'foe' : 'own');

export interface Fighter {
  readonly name: string;
  /** Missing for a foe with no sheet. */
  readonly present?: Present;
  readonly pow: number;
  readonly magicPoints: number;
  readonly isSpirit: boolean;
  /** Its sheet is on another phone. Its POW is unknown, and so are its magic points until they are gone. */
  readonly isAfar?: boolean;
}

/** `drained` is what a foe with no sheet has lost so far, or `Infinity` once one on another phone has lost all. */
export function fighterOf(world: HeroWorld, plan: Values, side: Side, drained = 0): Fighter {
  const sheet = side === 'own' ? world.sheet : world.others.get(plan.text('foe'));
  const isSpirit = [side, 'both'].includes(plan.text('spirit'));
  const name = side === 'own' ? world.sheet.name : (companionOf(world, plan.text('foe'))?.name ?? 'The foe');
  if (!sheet && isAfar(world, plan.text('foe')))
    return { name, pow: 0, magicPoints: drained === Infinity ? 0 : Infinity, isSpirit, isAfar: true };
  if (!sheet) return { name, pow: plan.number('pow'), magicPoints: plan.number('pow') - drained, isSpirit };
  const present = { sheet, table: world.table };
  return { name, present, pow: powOf(present), magicPoints: magicPointsOf(present), isSpirit };
}

export function bestAttack(present: Present): number {
  const { sheet } = present;
  const attacks = namesOf(sheet, 'skill').filter((name) => categoryOf(sheet, name) === 'weapons' && !isShield(name));
  return Math.max(...['Fist', ...attacks].map((name) => chanceOf(present, name).result));
}

function checkDamage(text: string): string | undefined {
  const damage = parseNotation(text);
  return 'error' in damage ? damage.error : undefined;
}

export function damageOf(plan: Values, side: Side): Notation {
  const damage = parseNotation(plan.text(`damage ${side}`));
  return 'error' in damage ? NO_DICE : damage;
}

export function damageField(side: Side, name: string, isSpirit: boolean, present?: Present): Field {
  const drain = present && spiritDamage(characteristicsOf(present));
  const damage = { kind: 'text', key: `damage ${side}`, check: checkDamage } as const;
  return isSpirit
    ? { ...damage, label: `${name}: damage`, initial: drain ? formatNotation(drain) : '1D3' }
    : {
        ...damage,
        label: `${name}: magic damage`,
        hint: 'Only a weapon’s magic hurts a spirit, such as 4D6. At 0 it strikes no blow.',
        initial: '0',
      };
}

function sideFields(world: HeroWorld, plan: Values, side: Side): Fields {
  const [{ name, present, pow, isSpirit, isAfar }, other] = [side, otherSide(side)].map((each) =>
    fighterOf(world, plan, each),
  ) as [Fighter, Fighter];
  const attacks = countField(`attacks ${side}`, `${name}: attacks a round`, 1, { max: 9, advanced: !isSpirit });
  if (isAfar)
    return [attacks, !other.isSpirit && { kind: 'toggle', key: 'parries', label: 'You parry with a magic shield' }];
  const skill = present ? bestAttack(present) : 50;
  const chance = isSpirit ? overcomingWorking(pow, other.pow).result : skill;
  return [
    attacks,
    !(isSpirit && other.isAfar) && countField(`chance ${side}`, `${name}: chance to hit`, chance, { max: 9999 }),
    damageField(side, name, isSpirit, present),
  ];
}

export function fighterFields(world: HeroWorld): Fields {
  const spirits = [
    { id: 'foe', label: 'The foe' },
    { id: 'own', label: 'Me' },
    { id: 'both', label: 'Both' },
  ];
  return [
    fellowField(world, 'foe', 'Against', { isHostile: true }),
    (above) => [!above.text('foe') && countField('pow', 'The foe’s POW', 10, { min: 1 })],
    (above) => {
      const { present } = fighterOf(world, above, 'foe');
      const ifBodiless = present && isDisembodied(present) ? 'both' : 'own';
      return [
        {
          kind: 'one',
          key: 'spirit',
          label: 'Who is a spirit',
          options: spirits,
          initial: isDisembodied(world) ? ifBodiless : 'foe',
        },
      ];
    },
    (above) => (['foe', 'own'] as const).flatMap((side) => sideFields(world, above, side)),
  ];
}

/** The blows of one round: spirits strike first. A weapon with no magic strikes none. */
export function roundOf(world: HeroWorld, plan: Values): Side[] {
  const order = fighterOf(world, plan, 'own').isSpirit ? SIDES : SIDES.toReversed();
  return order
    .filter((side) => fighterOf(world, plan, side).isAfar || formatNotation(damageOf(plan, side)) !== '0')
    .flatMap((side) => Array.from({ length: plan.number(`attacks ${side}`) }, () => side));
}
