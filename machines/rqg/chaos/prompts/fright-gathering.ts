import { adding, type Working, work } from '#dice/working.ts';
import { type Companion, companionsOf } from '#engine/companions.ts';
import type { Fields, Option, Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';

import { chaosOf } from '#games/rqg/chaos/corruption.ts';
import type { ChaosWorld } from '#games/rqg/chaos/define.ts';
import type { Throw } from '#games/rqg/chaos/fright.ts';
import type { ChaosSheet } from '#games/rqg/chaos/state.ts';
import { highestFirst, namesOf } from '#games/rqg/core/abilities.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import type { CoreEvent } from '#games/rqg/core/events.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { inspirationRefusal } from '../../core/prompts/inspiration.ts';
import { abilityOptions } from '../../core/prompts/rolls.ts';
import { newPassionFields, passionIn } from './new-passion.ts';

/** Someone in a Fright. The first is always Chaos. */
export interface Side {
  readonly id: string;
  readonly name: string;
  /** Their thread, if they have a sheet. */
  readonly character?: string;
  readonly passion?: string;
  /** What writes that Passion on a sheet that had none. */
  readonly learned?: readonly CoreEvent[];
  /** They learn how it ended from the table's thread, for they were asked there or have no sheet here. */
  readonly isTold?: boolean;
  /** Their roll has yet to come from their own phone. */
  readonly isRemote?: boolean;
  /** Before the over-100 rule. Missing for someone who does not resist. */
  readonly working?: Working;
  readonly thrown?: Throw;
  /** For a roll that was graded on its own phone: the highest chance in the Fright, as far as that phone knew. */
  readonly readAt?: number;
}

const MOST_NAMELESS = 100;
const [ABSENT, PASSIVE, REMOTE, TYPED] = ['(absent)', '(passive)', '(afar)', '(typed)'];

const passionsOf = (sheet: ChaosSheet) => abilityOptions(sheet, highestFirst(sheet, namesOf(sheet, 'passion')));
const resistancesOf = (sheet: ChaosSheet): Option[] =>
  passionsOf(sheet).length > 0 ? passionsOf(sheet) : [{ id: TYPED, label: 'A Passion' }];
const numbered = (values: Values): number[] =>
  Array.from({ length: values.number('nameless') }, (_, index) => index + 1);

function companionFields(world: ChaosWorld, { id, name, sheet, hasOwnPhone }: Companion<ChaosSheet>): Fields {
  const isSpent = sheet !== undefined && inspirationRefusal({ ...world, sheet }) !== undefined;
  const leave = `leave ${id}`;
  return [
    isSpent && { kind: 'toggle', key: leave, label: `Gamemaster allows ${name} a second inspiration`, advanced: true },
    (above) => {
      const canResist = !isSpent || above.flag(leave);
      const options = [
        { id: ABSENT, label: 'Not here' },
        ...(hasOwnPhone ? [{ id: REMOTE, label: 'Ask their phone' }] : []),
        ...(sheet && canResist ? resistancesOf(sheet) : []),
        { id: PASSIVE, label: 'Does not resist' },
      ];
      const hint = canResist ? undefined : `${name} has had this scene’s inspiration, so no Passion can resist.`;
      const usual = options.find((option) => option.id !== ABSENT && option.id !== TYPED)?.id;
      const initial = sheet && world.game.identity?.endOf(sheet, world.table) ? ABSENT : usual;
      return [{ kind: 'one', key: id, label: `${name} resists with`, options, initial, hint }];
    },
    (above) => (sheet && above.text(id) === TYPED ? newPassionFields(sheet, id, `${name}’s`) : []),
  ];
}

function namelessFields(above: Values): Fields {
  const options = numbered(above).map((number) => ({ id: String(number), label: `Opponent ${number}` }));
  return [
    options.length > 0 && { kind: 'many', key: 'passive', label: 'Not resisting', options, advanced: true },
    (values) =>
      options.flatMap(
        ({ id, label }): Fields => [
          !values.list('passive').includes(id) && {
            kind: 'number',
            key: `rating ${id}`,
            label: `${label}’s Passion`,
            min: 0,
            max: 999,
            initial: 60,
          },
          { kind: 'text', key: `name ${id}`, label: `${label}’s name`, optional: true, advanced: true },
        ],
      ),
  ];
}

export function askSides(world: ChaosWorld): Prompt {
  const spent = inspirationRefusal(world);
  const options = [{ id: '', label: 'Chaos alone' }, ...(spent ? [] : passionsOf(world.sheet))];
  // The tainted are listed too, though it has no hold on them: a gap would show who they are.
  const companions = companionsOf(world);
  return {
    kind: 'form',
    id: 'sides',
    title: 'Who faces you?',
    help: 'It works once an encounter, and shows everyone what you are.',
    fields: [
      {
        kind: 'one',
        key: 'passion',
        label: 'Frighten with',
        options,
        hint: spent?.reason ?? 'With a Passion, this is the scene’s Chaotic Inspiration.',
      },
      ...companions.flatMap((companion) => companionFields(world, companion)),
      (above) => {
        // With nobody else to frighten, the player must say how many there are.
        const isAlone = companions.every(({ id }) => above.text(id) === ABSENT);
        return [
          {
            kind: 'number',
            key: 'nameless',
            label: 'Opponents with no sheet',
            min: isAlone ? 1 : 0,
            max: MOST_NAMELESS,
            initial: isAlone ? undefined : 0,
            presets: isAlone ? [1, 2, 3, 4] : [0, 1, 2, 3],
          },
        ];
      },
      namelessFields,
    ],
    submit: 'Unleash it',
  };
}

function chaosSide(world: ChaosWorld, passion: string): Side {
  if (!passion) return { id: 'chaos', name: CHAOS, working: chanceOf(world, CHAOS) };
  return {
    id: 'chaos',
    name: CHAOS,
    passion,
    working: adding(chanceOf(world, passion), { label: CHAOS, value: chaosOf(world.sheet) }),
  };
}

function companionSides(world: ChaosWorld, values: Values): Side[] {
  return companionsOf(world).flatMap(({ id, name, sheet }) => {
    const picked = values.text(id);
    if (picked === ABSENT) return [];
    const side = { id, name, character: id, isRemote: picked === REMOTE, isTold: picked === REMOTE || !sheet };
    if (!sheet || picked === PASSIVE || picked === REMOTE) return side;
    const { passion, learned, sheet: theirs } = passionIn(world, sheet, values, id);
    const working = chanceOf({ sheet: theirs, table: world.table }, passion, { opponent: world.owner });
    return { ...side, passion, learned, working };
  });
}

function namelessSides(values: Values): Side[] {
  return numbered(values).map((number) => ({
    id: `opponent ${number}`,
    name: values.text(`name ${number}`) || `Opponent ${number}`,
    working: values.list('passive').includes(String(number))
      ? undefined
      : work([{ label: 'Passion', value: values.number(`rating ${number}`) }]),
  }));
}

export function sidesOf(world: ChaosWorld, values: Values): Side[] {
  const sides = [chaosSide(world, values.text('passion')), ...companionSides(world, values), ...namelessSides(values)];
  return sides.map((side, index) => ({
    ...side,
    // Chaos's modifiers are told apart by the opponent's name.
    name: index > 0 && sides.filter(({ name }) => name === side.name).length > 1 ? `${side.name} ${index}` : side.name,
  }));
}
