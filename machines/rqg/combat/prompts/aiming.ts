import { percent } from '#dice/odds.ts';
import { adding, formatWorking, type Working, work } from '#dice/working.ts';
import { type Companion, companionOf, companionsOf } from '#engine/companions.ts';
import type { OneField } from '#engine/field.ts';
import { type Fields, type Option, optionsOf, type Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { worldOf } from '#engine/world.ts';
import { HUMANOID } from '#games/rqg/combat/bodies.ts';
import { hitPointFields } from '#games/rqg/combat/body-commands.ts';
import { damageParts, type Part } from '#games/rqg/combat/damage.ts';
import { bestGuard, type Guard, guardWorking, weaponPointsOf } from '#games/rqg/combat/defences.ts';
import type { CombatWorld } from '#games/rqg/combat/define.ts';
import { oddsToGetPast, oddsToHit } from '#games/rqg/combat/odds.ts';
import { orderOf } from '#games/rqg/combat/order.ts';
import type { Strength } from '#games/rqg/combat/results.ts';
import { isUseless, lookOf, sitesOf } from '#games/rqg/combat/wounds.ts';
import { chanceOf, circumstancesOf, PARRYING } from '#games/rqg/core/chance.ts';
import { characteristicsBehind } from '#games/rqg/core/characteristics.ts';
import { knowing, learningFields } from '#games/rqg/core/learning.ts';
import { isMissile, type Use } from '#games/rqg/core/weapons.ts';
import {
  bonusField,
  characteristicNotes,
  circumstanceField,
  levelledRoll,
  OPPONENT,
  opponentField,
  overHundred,
} from '../../core/prompts/rolls.ts';
import { guardNamed, guardOptions, whyHelpless } from './guarding.ts';

export const ROLL_ON = 'Roll it all';
const ASK = 'ask';

/** An attack as its first form settles it. */
export interface Plan {
  readonly use: Use;
  readonly target?: string;
  readonly aim?: string;
  /** The attacker's chance before the over-100 rule, and after it. */
  readonly base: Working;
  readonly working: Working;
  /** The defence is chosen and rolled on the target's own phone. */
  readonly isAsked: boolean;
  readonly guard?: Guard & { readonly working: Working };
  /** It is fixed now, since the roll may spend a spell that adds to it. */
  readonly damage: Readonly<Record<Strength, readonly Part[] | undefined>>;
}

export const needsOf = ({ skill, addsBonus }: Use): string[] => [skill, ...(addsBonus ? ['STR', 'SIZ'] : [])];

/** The other side first, and those who are down last. Outside a fight, anyone at the table. */
function targetsOf(world: CombatWorld): (Option & { readonly isFair: boolean })[] {
  const fighters = orderOf(world);
  const own = fighters.find(({ id }) => id === world.owner);
  if (!own)
    return companionsOf(world).map(({ id, name, sheet }) => ({
      id,
      label: name,
      detail: sheet && lookOf({ ...world, sheet }),
      isFair: false,
    }));
  return fighters
    .filter((each) => each !== own)
    .map(({ id, name, look, isFoe }) => ({
      id,
      label: name,
      detail: look,
      isFair: isFoe !== own.isFoe && look !== 'dead' && look !== 'down',
    }))
    .sort((a, b) => Number(b.isFair) - Number(a.isFair) || a.label.localeCompare(b.label, 'en', { numeric: true }));
}

export function targetField(world: CombatWorld): OneField | false {
  const targets = targetsOf(world);
  const fair = targets.filter(({ isFair }) => isFair);
  const initial = (fair.find(({ id }) => id === world.sheet.lastTarget) ?? fair[0])?.id ?? '';
  const options = [...targets, { id: '', label: 'Someone with no sheet' }];
  return targets.length > 0 && { kind: 'one', key: 'target', label: 'Against', options, initial, chips: 12 };
}

function defenceFields(world: CombatWorld, use: Use, { id, hasOwnPhone }: Companion): Fields {
  const theirs = worldOf(world, id);
  const best = theirs && bestGuard(theirs, isMissile(use));
  const options = [
    ...(hasOwnPhone ? [{ id: ASK, label: 'Ask their phone' }] : []),
    ...(theirs ? guardOptions(theirs) : []),
    { id: 'none', label: 'No defence' },
  ];
  const look = theirs ? lookOf(theirs) : orderOf(world).find((each) => each.id === id)?.look;
  const isAsked = hasOwnPhone && look !== 'down' && look !== 'dead';
  return [
    ...(theirs ? hitPointFields(theirs, 'Their hit points when unhurt') : []),
    { kind: 'one', key: 'defence', label: 'Their defence', options, initial: isAsked ? ASK : (best?.id ?? 'none') },
    (above) => [
      theirs !== undefined &&
        guardNamed(theirs, above.text('defence')) !== undefined &&
        bonusField('their bonus', 'Their modifier', { advanced: true }),
    ],
  ];
}

export function locationsOf(world: CombatWorld, target = ''): readonly string[] {
  const seen = orderOf(world).find(({ id }) => id === target)?.locations;
  return seen?.length ? seen : (world.others.get(target)?.body ?? HUMANOID).map(({ name }) => name);
}

function fieldsOf(world: CombatWorld, use: Use): Fields {
  const circumstances = circumstancesOf(world, use.skill).filter((only) => only !== PARRYING);
  return [
    ...learningFields(world.sheet, needsOf(use)),
    targetField(world),
    (above) => {
      const target = companionOf(world, above.text('target'));
      const options = [{ id: '', label: 'Anywhere' }, ...optionsOf(locationsOf(world, target?.id))];
      return [
        ...(target ? defenceFields(world, use, target) : [opponentField(world, use.skill)]),
        { kind: 'one', key: 'aim', label: 'Aimed at, for half the chance', options, advanced: true },
      ];
    },
    circumstanceField(circumstances),
    bonusField('bonus', 'Modifier', { advanced: true, presets: [-40, -20, 0, 20, 40] }),
  ];
}

export function planOf(before: CombatWorld, use: Use, values: Values): Plan {
  const world = knowing(before, needsOf(use), values);
  const [target, aim] = [values.text('target') || undefined, values.text('aim') || undefined];
  const situation = {
    circumstances: values.list('circumstances'),
    opponent: target ?? values.text(OPPONENT),
    weapon: use.weapon,
  };
  const { terms, factors, additions } = chanceOf(world, use.skill, situation);
  const base = work(
    terms,
    [...factors, ...(aim ? [{ label: 'Aimed', by: '1/2' }] : [])],
    [...additions, { label: 'Modifier', value: values.number('bonus') }],
  );
  const [normal, special, critical] = (['normal', 'special', 'critical'] as const).map((each) =>
    damageParts(world, use, each),
  );
  const plan = {
    use,
    target,
    aim,
    base,
    working: base,
    isAsked: values.text('defence') === ASK,
    damage: { normal, special, critical },
  };

  const theirs = target ? worldOf(world, target) : undefined;
  const guard = theirs && guardNamed(theirs, values.text('defence'));
  if (plan.isAsked) return { ...plan, working: overHundred(world.table, base, base.result) };
  if (!guard) return plan;
  const defence = adding(guardWorking(theirs, guard, world.owner), {
    label: 'Modifier',
    value: values.number('their bonus'),
  });
  const highest = Math.max(base.result, defence.result);
  return {
    ...plan,
    working: overHundred(world.table, base, highest),
    guard: { ...guard, working: overHundred(world.table, defence, highest) },
  };
}

function gistOf(world: CombatWorld, { use, target = '', working, guard, damage }: Plan): string {
  const hits = `${percent(oddsToHit(working.result))} to hit`;
  const sheet = world.others.get(target);
  if (!guard || !sheet) return hits;
  const stops = weaponPointsOf(sheet, guard.weapon);
  const chances = [working.result, guard.working.result] as const;
  const past = oddsToGetPast({ chances, defence: guard.defence, isMissile: isMissile(use), stops, damage });
  const why = past > oddsToHit(working.result) ? ', since a fumbled one lets a miss through' : '';
  return `${hits}, ${percent(past)} to get past the ${guard.defence}${why}`;
}

export function askAttack(world: CombatWorld, use: Use): Prompt {
  return {
    kind: 'roll',
    id: 'roll',
    title: 'Attack',
    fields: fieldsOf(world, use),
    roll(values) {
      const plan = planOf(world, use, values);
      const { guard, isAsked, target } = plan;
      return {
        ...levelledRoll(plan.working, 'Attack', use.skill),
        gist: gistOf(world, plan),
        refused: guard && whyHelpless(worldOf(world, target) as CombatWorld),
        notes: [
          ...sitesOf(world)
            .filter(isUseless)
            .map(({ name }) => `${name} is useless. The gamemaster says what that costs.`),
          ...characteristicNotes(world, characteristicsBehind('weapons')),
          ...(guard ? [`Their ${guard.defence}: ${formatWorking(guard.working)}%.`] : []),
          ...(isAsked
            ? ['They pick their defence on their own phone. Whatever it has over 100% then comes off your chance.']
            : []),
        ],
      };
    },
    rollOn: ROLL_ON,
  };
}
