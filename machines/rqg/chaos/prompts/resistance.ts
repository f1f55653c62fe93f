import { dice } from '#dice/dice.ts';
import { type Term, work } from '#dice/working.ts';
import type { Values } from '#engine/field.ts';
import type { Grading, Prompt } from '#engine/prompt.ts';
import { listed } from '#engine/words.ts';
import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import type { ChaosContext } from '#games/rqg/chaos/define.ts';
import type { ChaosSheet } from '#games/rqg/chaos/state.ts';
import { hasFeatureFrom } from '#games/rqg/chaos/taint.ts';
import { describeManifestation } from '#games/rqg/chaos/wording.ts';
import { nameOnSheet, ratingOf } from '#games/rqg/core/abilities.ts';
import type { Subject } from '#games/rqg/core/chance.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import {
  bonusField,
  levelledRoll,
  preparationField,
  preparationOf,
  subjectFields,
  subjectWorking,
} from '../../core/prompts/rolls.ts';

export interface Struggle {
  /** The Runes that were corrupted when the roll was made, highest first. */
  readonly runes: readonly string[];
  readonly illuminated: boolean;
  /** What the Runes' own D6s came to. */
  readonly sum: number;
  /** Runes that have vanished and are still to be tested for. */
  readonly vanished: readonly string[];
}

type Now = ChaosContext<{ readonly manifestation: string }, Struggle>;

export const illuminationOf = (sheet: ChaosSheet): string => nameOnSheet(sheet, 'Illumination') ?? 'Illumination';

export function resistsWith(sheet: ChaosSheet, values: Values): Subject {
  return values.flag('illuminated') ? illuminationOf(sheet) : { characteristic: 'CHA', times: 1 };
}

export function askResistance(context: Now): Prompt {
  const { sheet } = context;
  return {
    kind: 'roll',
    id: 'roll',
    title: 'Hold Chaos back',
    help: `${describeManifestation(sheet.manifestations.get(context.input.manifestation)) ?? ''} A success ends it and lowers Chaos, but wears down your corrupted Runes too.`,
    fields: [
      {
        kind: 'toggle',
        key: 'illuminated',
        label: 'Roll Illumination, not CHA',
        hint: 'A success then costs your Runes nothing.',
        advanced: !sheet.abilities.has(illuminationOf(sheet)),
      },
      (above) => subjectFields(context, resistsWith(sheet, above)),
      preparationField(),
      bonusField('healer', 'A healer’s magic', { advanced: true }),
    ],
    roll: (values) =>
      levelledRoll(
        subjectWorking(context, resistsWith(sheet, values), values, preparationOf(values), {
          label: 'Healer',
          value: values.number('healer'),
        }),
        resistsWith(sheet, values),
      ),
  };
}

export function askPrice({ sheet, memo: { runes } }: Now): Prompt {
  const rated = runes.map((rune) => `${rune} ${ratingOf(sheet, rune)}%`);
  const risk = hasFeatureFrom(sheet, 'sum-test') ? '' : ', and you risk a Feature';
  const price =
    runes.length > 0
      ? `${listed(rated)} ${runes.length > 1 ? 'each lose' : 'loses'} 1D6${risk}`
      : 'No Rune is corrupted, so it costs nothing';
  return {
    kind: 'choice',
    id: 'price',
    title: 'It is too strong. What now?',
    choices: [
      { id: 'allow', label: 'Let it come', detail: 'The manifestation stays, and Chaos earns a check' },
      { id: 'force', label: 'Force it back', detail: price },
    ],
  };
}

export function askSoulDice({ memo: { runes } }: Now): Prompt {
  return {
    kind: 'roll',
    id: 'soul-dice',
    title: `${listed(runes)} ${runes.length > 1 ? 'pay' : 'pays'} the price`,
    ruling: 'These points are gone: the opposite Rune of a pair does not rise.',
    roll: () => ({ dice: dice(runes.length, 6), dieLabels: runes }),
  };
}

const FEATURE_TEST: Grading = {
  outcomes: [
    { id: 'feature', label: 'A Feature', tone: 'dire' },
    { id: 'spared', label: 'Spared', tone: 'good' },
  ],
  grade: ([roll = 0], chance) => (roll <= chance ? 'feature' : 'spared'),
};

function featureTest(id: string, title: string, under: Term): Prompt {
  return {
    kind: 'roll',
    id,
    title,
    ruling: 'A plain roll, with no automatic success or failure.',
    roll: () => ({ dice: [100], working: work([under]), grading: FEATURE_TEST }),
  };
}

export function askSumTest({ memo }: Now): Prompt {
  return featureTest('sum-test', 'Does the strain twist you?', { label: 'Points lost', value: memo.sum });
}

export function askVanishedTest({ sheet, memo }: Now): Prompt {
  return featureTest('vanished-test', `Does Chaos fill the place of ${memo.vanished[0]}?`, {
    label: CHAOS,
    value: chaosOf(sheet),
  });
}
