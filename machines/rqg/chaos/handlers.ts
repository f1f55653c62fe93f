import type { Roll } from '#engine/prompt.ts';
import type { Handler } from '#engine/triggers.ts';
import { characterArrived } from '#engine/triggers.ts';
import { followUp, type Started } from '#engine/world.ts';
import { chaosOf, chaosWindow, nextTie, updateCorruption } from '#games/rqg/chaos/corruption.ts';
import type { ChaosHappening, ChaosWorld } from '#games/rqg/chaos/define.ts';
import { on, supply } from '#games/rqg/chaos/define.ts';
import { raiseManifestation } from '#games/rqg/chaos/manifestations.ts';
import { CHAOTIC, UPSHOTS } from '#games/rqg/chaos/phrases.ts';
import type { ChaosSheet } from '#games/rqg/chaos/state.ts';
import { owePowTest } from '#games/rqg/chaos/taint.ts';
import { isSuccess } from '#games/rqg/core/levels.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import {
  abilityRolled,
  aboutToRoll,
  copying,
  objectionsToLearning,
  ratingRose,
  ratingsChanged,
  rollWindow,
  runeMagicCircumstances,
} from '#games/rqg/core/triggers.ts';
import { aftermath } from './aftermath.ts';

// How Chaos reaches into the core's rolls.

/** The faces on which a roll of this ability lets Chaos through. The bar draws it, and the roll is judged by it. */
function intentionWindow({ sheet, table }: ChaosWorld, ability: string): Roll['window'] {
  const window = chaosWindow(sheet, table.day, ability);
  return (
    window && {
      label: 'Chaos manifests',
      has: (face, level) => isSuccess(level) && window.from <= face && face <= window.to,
    }
  );
}

function corruptIntention(
  opening: ChaosWorld & Started,
  ability: string,
  roll: number,
  level: string,
): ChaosHappening[] {
  const { run, sheet, table } = opening;
  const window = chaosWindow(sheet, table.day, ability);
  if (!window || !intentionWindow(opening, ability)?.has(roll, level)) return [];
  const why = UPSHOTS.inWindow(roll, ability, Math.max(1, window.from), window.to);
  return [
    raiseManifestation(run, table.day, 'd20', CHAOTIC.corrupted(ability), why),
    { upshot: { text: UPSHOTS.stirs(level), tone: 'bad' } },
  ];
}

const isUnsettled = (sheet: ChaosSheet): boolean => nextTie(sheet).length > 0 || updateCorruption(sheet).length > 0;

export const chaosHandlers: readonly Handler[] = [
  ...[characterArrived, aboutToRoll].map((trigger) =>
    on(trigger, ({ sheet }) => [isUnsettled(sheet) && followUp(aftermath, {})]),
  ),
  supply(rollWindow, intentionWindow),
  supply(runeMagicCircumstances, () => CHAOTIC.castingRuneMagic.id),
  supply(copying, ({ sheet }) =>
    [...sheet.features.values()].flatMap(({ id, source, text }) => [
      { type: 'chaos.feature-gained', id, source },
      ...(text === undefined ? [] : [{ type: 'chaos.feature-recorded', id, text }]),
    ]),
  ),
  on(abilityRolled, (opening, { ability, roll, level }) => corruptIntention(opening, ability, roll, level)),
  on(ratingRose, (opening, { ability }) => (ability === CHAOS ? owePowTest(opening, chaosOf(opening.sheet)) : [])),
  on(ratingsChanged, ({ sheet, run }) => [
    (sheet.powTests.has(run) || isUnsettled(sheet)) && followUp(aftermath, { powTest: run }),
  ]),
  supply(
    objectionsToLearning,
    ({ sheet }) => sheet.atonement && { reason: 'Experience and training wait until the atonement is over.' },
  ),
];
