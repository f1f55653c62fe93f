import { Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { nameKey } from '#engine/words.ts';
import { bareWorking } from '#games/rqg/heroquest/attempt.ts';
import { BASELINE } from '#games/rqg/heroquest/mastery.ts';
import type { Station } from '#games/rqg/stations/station.ts';
import { levelledRoll, subjectPrompt, subjectWorking, windowOf } from '../core/prompts/rolls.ts';
import { changeTrial } from '../heroquest/prompts/attempt.ts';
import { foeOf } from '../heroquest/prompts/foes.ts';
import type { Trial } from '../heroquest/prompts/trial.ts';
import type { Contest } from '../heroquest/steps/contesting.ts';
import type { Strife } from '../heroquest/steps/striving.ts';

// A station's test, as the roll that it stands for with the foe's numbers already filled in.

type Now = Strife<{ readonly station: Station }>;
type Test<Kind> = Extract<Station['test'], { kind: Kind }>;

export function contestAt(context: Now): Contest {
  const { foe: name, test } = context.input.station;
  const { rune, will, mastery } = test as Test<'contest'>;
  const prepared = {
    'will foe': will,
    'spirit foe': will,
    'mastery foe': mastery,
    'trait foe': BASELINE.rating,
    'scope foe': 'defence',
    'magnitude foe': 'minor',
  };
  const title = `Contest with ${name}`;
  const preset = { purpose: title, runes: rune ? [rune] : undefined, isInstant: true, leavesOwnMark: true };
  return {
    ...changeTrial(context, title, preset),
    foes: (values) => [foeOf(context, { id: 'foe', name }, new Values({ ...values.all, ...prepared }))],
  };
}

export function courageAt({ sheet, input: { station } }: Now): Trial {
  const factor = { label: station.foe || station.name, by: (station.test as Test<'courage'>).times };
  return { title: 'Courage', effort: () => ({ working: bareWorking(sheet.hero, [factor]) }) };
}

/** The ability as this hero's sheet spells it, which whoever prepared the station may not have known. */
export function abilityAt({ sheet, input }: Now): string {
  const { ability } = input.station.test as Test<'ability'>;
  return [...sheet.abilities.keys()].find((name) => nameKey(name) === nameKey(ability)) ?? ability;
}

export function askAbility(context: Now): Prompt {
  const [ability, { foe, name, test }] = [abilityAt(context), context.input.station];
  const term = { label: foe || name, value: (test as Test<'ability'>).modifier };
  return {
    ...subjectPrompt(context, ability, ability),
    roll: (values) => ({
      ...levelledRoll(subjectWorking(context, ability, values, term), ability),
      window: windowOf(context, ability),
    }),
  };
}
