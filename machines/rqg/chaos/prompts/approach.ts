import { oddsOf, percent } from '#dice/odds.ts';
import { adding, type Working } from '#dice/working.ts';
import type { Fields, Values } from '#engine/field.ts';
import { counted } from '#engine/words.ts';
import type { ChaosWorld } from '#games/rqg/chaos/define.ts';
import type { Approach, ChaosSheet } from '#games/rqg/chaos/state.ts';
import { highestFirst, nameOnSheet, namesOf } from '#games/rqg/core/abilities.ts';
import { WEEK } from '#games/rqg/core/calendar.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import type { CoreEvent } from '#games/rqg/core/events.ts';
import { knowing, learned, learningFields } from '#games/rqg/core/learning.ts';
import { isSuccess, levelOf } from '#games/rqg/core/levels.ts';
import { isWorship } from '#games/rqg/core/skills.ts';
import { abilityOptions, bonusField, preparationField, preparationOf } from '../../core/prompts/rolls.ts';

// How the weeks of an atonement are spent, and the two chances that follow from it.

const meditateOf = (sheet: ChaosSheet): string => nameOnSheet(sheet, 'Meditate') ?? 'Meditate';
const worshipsOf = (sheet: ChaosSheet): string[] => highestFirst(sheet, namesOf(sheet, 'skill').filter(isWorship));
const skillsOf = (sheet: ChaosSheet): string[] => [meditateOf(sheet), worshipsOf(sheet)[0] ?? 'Worship'];

export function approachFields({ sheet }: ChaosWorld): Fields {
  const last = sheet.atonement?.approach;
  const worships = worshipsOf(sheet);
  const initial = worships.find((name) => name === last?.worship);
  return [
    ...learningFields(sheet, skillsOf(sheet)),
    worships.length > 1 && {
      kind: 'one',
      key: 'worship',
      label: 'Worship',
      options: abilityOptions(sheet, worships),
      initial,
    },
    preparationField(last?.preparation),
    bonusField('bonus', 'Sacrifices and other bonuses', { initial: last?.bonus ?? 0, advanced: !last?.bonus }),
  ];
}

export function approachOf({ sheet }: ChaosWorld, values: Values): Approach {
  const worship = values.text('worship') || (worshipsOf(sheet)[0] ?? 'Worship');
  return { worship, preparation: preparationOf(values).value, bonus: values.number('bonus') };
}

export function approachLearned({ sheet }: ChaosWorld, values: Values): CoreEvent[] {
  return learned(sheet, skillsOf(sheet), values);
}

/** A week's chance in a skill. Nothing that ends with this scene or this day lasts long enough to count. */
export function weekChance({ sheet, table }: ChaosWorld, skill: string, { preparation, bonus }: Approach): Working {
  const weekLater = { ...table, scene: table.scene + 1, day: table.day + WEEK };
  return adding(
    chanceOf({ sheet, table: weekLater }, skill),
    { label: 'Ritual preparation', value: preparation },
    { label: 'Sacrifices', value: bonus },
  );
}

export interface Outlook {
  readonly meditate: Working;
  /** The probability that both of a week's rolls succeed. */
  readonly odds: number;
}

export function outlookOf(unknowing: ChaosWorld, values: Values): Outlook {
  const world = knowing(unknowing, skillsOf(unknowing.sheet), values);
  const approach = approachOf(world, values);
  const meditate = weekChance(world, meditateOf(world.sheet), approach);
  const succeeds = ({ result }: Working): number =>
    oddsOf([100], ([roll = 0]) => isSuccess(levelOf(roll, result))).get(true) ?? 0;
  return { meditate, odds: succeeds(meditate) * succeeds(weekChance(world, approach.worship, approach)) };
}

/** How long it should take, with a warning if that runs past a manifestation. */
export function tellOutlook({ sheet, table }: ChaosWorld, { odds }: Outlook, weeksToCount: number): string[] {
  const weeks = Math.round(weeksToCount / odds);
  const daysLeft = Math.min(...[...sheet.manifestations.values()].map(({ deadline }) => deadline - table.day));
  const due = daysLeft > 0 ? `within ${counted(daysLeft, 'day')}` : 'now';
  return [
    `A week counts ${percent(odds)} of the time. Expect about ${counted(weeks, 'week')}.`,
    ...(daysLeft < weeks * WEEK ? [`A manifestation is due ${due}. Settle it before the weeks run past it.`] : []),
  ];
}
