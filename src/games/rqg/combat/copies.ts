import { type Random, rollDie } from '#dice/dice.ts';
import { handfulOf, parseNotation, totalOf } from '#dice/notation.ts';
import { ratingOf } from '../core/abilities.ts';
import { maximumHitPoints } from '../core/attributes.ts';
import { CHARACTERISTICS, type Characteristics } from '../core/characteristics.ts';
import { maximumOf, withoutEffects } from '../core/points.ts';
import { type Body, shareOf } from './bodies.ts';
import type { BodilyEvent } from './define.ts';
import type { CombatSheet } from './state.ts';

function rolled({ characteristics, characteristicDice }: CombatSheet, random: Random): Characteristics {
  const thrown = Object.entries(characteristicDice).flatMap(([name, text]) => {
    const notation = parseNotation(text);
    if ('error' in notation) return [];
    const handful = handfulOf(notation);
    return [
      [
        name,
        Math.max(
          1,
          totalOf(
            handful,
            handful.dice.map((die) => rollDie(die, random)),
          ),
        ),
      ],
    ];
  });
  return { ...characteristics, ...Object.fromEntries(thrown) };
}

/** The hit points that were written are those of the average creature, and move as far as this one's differ. */
function resized(sheet: CombatSheet, characteristics: Characteristics): { body: Body; hitPoints?: number } {
  const [usual = 0, own = 0] = [sheet.characteristics, characteristics].map((each) => maximumHitPoints(each)?.result);
  const written = maximumOf(withoutEffects(sheet), 'hit')?.result ?? own;
  const total = Math.max(1, usual ? written + own - usual : written);
  const body = sheet.body.map(({ hitPoints, ...location }) =>
    hitPoints ? { ...location, hitPoints: Math.max(1, hitPoints + shareOf(total) - shareOf(written)) } : location,
  );
  return { body, hitPoints: sheet.maxima.hit && total };
}

/** The first events of an unhurt creature like this one. Its skills are as written, whatever it rolls. */
export function likeness(sheet: CombatSheet, random?: Random): BodilyEvent[] {
  const characteristics = random ? rolled(sheet, random) : sheet.characteristics;
  const { body, hitPoints } = resized(sheet, characteristics);
  const maxima = [
    ['hit', hitPoints],
    ['magic', sheet.maxima.magic],
  ] as const;
  return [
    ...CHARACTERISTICS.flatMap((name): BodilyEvent[] => {
      const to = characteristics[name];
      return to === undefined ? [] : [{ type: 'rqg.characteristic-set', name, to }];
    }),
    ...[...sheet.abilities].map(([ability, each]): BodilyEvent => {
      const to = ratingOf(sheet, ability);
      return each.kind === 'skill'
        ? { type: 'rqg.skill-set', ability, category: each.category, to }
        : { type: 'rqg.rating-set', ability, kind: each.kind, to };
    }),
    ...[...sheet.cults.values()].map((cult): BodilyEvent => ({ type: 'rqg.cult-set', cult })),
    ...[...sheet.weapons.values()].map((weapon): BodilyEvent => ({ type: 'rqg.weapon-set', weapon })),
    ...[...sheet.spells.values()].map((spell): BodilyEvent => ({ type: 'rqg.spell-set', spell })),
    ...maxima.flatMap(([pool, to]): BodilyEvent[] => (to ? [{ type: 'rqg.maximum-set', pool, to }] : [])),
    ...(sheet.move ? [{ type: 'rqg.move-set', to: sheet.move } as const] : []),
    ...(sheet.notes ? [{ type: 'rqg.notes-set', to: sheet.notes } as const] : []),
    { type: 'combat.body-set', body },
  ];
}
