import { adding, formatWorking, signed, type Term, type Working } from '#dice/working.ts';
import type { Field, Fields, NumberField, Option, Values } from '#engine/field.ts';
import type { Message } from '#engine/message.ts';
import { idOf, say } from '#engine/message.ts';
import type { Reply, Roll, RollPrompt } from '#engine/prompt.ts';
import { is } from '#engine/statechart.ts';
import { playsWith, type Table } from '#engine/table.ts';
import { capitalised, listed } from '#engine/words.ts';
import type { Raised } from '#engine/world.ts';
import { categoryOf, ratingOf } from '#games/rqg/core/abilities.ts';
import {
  chanceOf,
  characteristicOf,
  circumstancesOf,
  effectsOn,
  PARRYING,
  type Subject,
} from '#games/rqg/core/chance.ts';
import { endEffect } from '#games/rqg/core/changes.ts';
import { type Characteristic, characteristicsBehind } from '#games/rqg/core/characteristics.ts';
import type { RqgWorld } from '#games/rqg/core/define.ts';
import type { CoreEvent } from '#games/rqg/core/events.ts';
import { EXCESS_SPARES_HIGHEST } from '#games/rqg/core/house-rules.ts';
import { knowing, learned, learningFields } from '#games/rqg/core/learning.ts';
import { excessOver100, FIVE_LEVELS } from '#games/rqg/core/levels.ts';
import { PREPARATIONS } from '#games/rqg/core/ritual.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { abilityRolled, rollWindow } from '#games/rqg/core/triggers.ts';

export const succeeded = is('success', 'special', 'critical');

export function windowOf(world: RqgWorld, subject: Subject): Roll['window'] {
  return typeof subject === 'string' ? rollWindow.ask(world, subject)[0] : undefined;
}

export function rolledAbility(ability: string, { total, outcome }: Reply): Raised {
  return abilityRolled.raise({ ability, roll: total, level: outcome });
}

function namesOf(subject: Subject): string[] {
  if (typeof subject === 'string') return [subject];
  return 'characteristic' in subject ? [subject.characteristic, `${subject.characteristic}×${subject.times}`] : [];
}

/** `subjects` say what a character's roll is of, for the house rules that follow it. */
export function levelledRoll(working: Working, ...subjects: readonly Subject[]): Roll {
  return {
    dice: [100],
    working,
    grading: FIVE_LEVELS,
    of: subjects.length > 0 ? subjects.flatMap(namesOf) : undefined,
  };
}

export function abilityOptions(sheet: RqgSheet, names: readonly string[]): Option[] {
  return names.map((name) => ({ id: name, label: name, detail: `${ratingOf(sheet, name)}%` }));
}

export function bonusField(key: string, label: string, more: Partial<NumberField> = {}): NumberField {
  return { kind: 'number', key, label, min: -999, max: 999, initial: 0, ...more };
}

/** Its value is the bonus, as text. */
export function preparationField(initial = 0): Field {
  const options = PREPARATIONS.map(([time, bonus]) => ({ id: String(bonus), label: time, detail: signed(bonus) }));
  return {
    kind: 'one',
    key: 'preparation',
    label: 'Ritual preparation',
    initial: String(initial),
    options: [{ id: '0', label: 'None' }, ...options],
  };
}

export function preparationOf(values: Values): Term {
  return { label: 'Ritual preparation', value: Number(values.text('preparation')) };
}

function needsOf(subject: Subject): string[] {
  if (typeof subject === 'string') return [subject];
  return 'terms' in subject ? [] : [subject.characteristic];
}

export const OPPONENT = 'opponent';

/** Those against whom a roll of this subject has a modifier. */
export function opponentOptions(world: RqgWorld, subject: Subject): Option[] {
  const options = effectsOn(world, subject).flatMap(({ opponent, changes }) =>
    opponent ? { id: opponent.id, label: say(opponent.name), detail: signed(changes[0]?.add ?? 0) } : [],
  );
  return [...new Map(options.map((option) => [option.id, option])).values()];
}

/** It is not asked when the only such modifier counts on every roll. */
export function opponentField(world: RqgWorld, subject: Subject): Field | false {
  const options = opponentOptions(world, subject);
  const isPicked = options.length > 1 || effectsOn(world, subject).some(({ opponent, only }) => opponent && only);
  return (
    isPicked && {
      kind: 'one',
      key: OPPONENT,
      label: 'Against',
      options: [{ id: '', label: 'Anyone else' }, ...options],
    }
  );
}

export function circumstanceField(circumstances: readonly Message[]): Field | false {
  const options = circumstances.map((only) => ({ id: idOf(only), label: capitalised(say(only)) }));
  return options.length > 0 && { kind: 'many', key: 'circumstances', label: 'This roll is', options };
}

/** What any roll of a subject can be told: its rating if unknown, its situation, and a modifier. */
export function subjectFields(world: RqgWorld, subject: Subject, { asksOpponent = true, bonus = 0 } = {}): Fields {
  return [
    ...learningFields(world.sheet, needsOf(subject)),
    asksOpponent && opponentField(world, subject),
    circumstanceField(circumstancesOf(world, subject)),
    bonusField('bonus', 'Modifier', { advanced: true, initial: bonus, presets: [-40, -20, 0, 20, 40] }),
  ];
}

export function subjectWorking(world: RqgWorld, subject: Subject, values: Values, ...more: readonly Term[]): Working {
  const situation = { circumstances: values.list('circumstances'), opponent: values.text(OPPONENT) };
  const chance = chanceOf(knowing(world, needsOf(subject), values), subject, situation);
  return adding(chance, ...more, { label: 'Modifier', value: values.number('bonus') });
}

/** How effects made these characteristics what they are, where they did. */
export function characteristicNotes(world: RqgWorld, names: readonly Characteristic[]): string[] {
  return names.flatMap((name) => {
    const working = characteristicOf(world, name);
    const effects = [...working.factors, ...working.additions].map(({ label }) => label);
    const isChanged = effects.length > 0 && world.sheet.characteristics[name];
    return isChanged ? `${name} is ${formatWorking(working)}, with ${listed(effects)}.` : [];
  });
}

export function subjectPrompt(world: RqgWorld, subject: Subject, title: string): RollPrompt {
  const behind = typeof subject === 'string' ? characteristicsBehind(categoryOf(world.sheet, subject)) : [];
  const notes = characteristicNotes(world, behind);
  return {
    kind: 'roll',
    id: 'roll',
    title,
    ruling: circumstancesOf(world, subject).includes(PARRYING)
      ? 'A spell or situation that changes attacks does not change a parry or a shield.'
      : undefined,
    fields: subjectFields(world, subject),
    roll: (values) => ({ ...levelledRoll(subjectWorking(world, subject, values), subject), notes }),
  };
}

/** Ends the effects that last for one roll of this subject. */
export function spentOn(world: RqgWorld, subject: Subject): CoreEvent[] {
  return effectsOn(world, subject)
    .filter(({ lasts }) => lasts === 'roll')
    .map(endEffect);
}

/** What rolling a subject does whatever the result: it keeps what was learned, and spends a one-roll augment. */
export function subjectRolled(world: RqgWorld, subject: Subject, values: Values): CoreEvent[] {
  return [...learned(world.sheet, needsOf(subject), values), ...spentOn(world, subject)];
}

/** A chance once the over-100 rule has been applied across everyone who rolls. */
export function overHundred(table: Table, own: Working, highest: number): Working {
  const [excess = 0] = excessOver100([own.result, highest], playsWith(table, EXCESS_SPARES_HIGHEST));
  return adding(own, { label: 'Highest chance over 100', value: -excess });
}
