import type { Term } from '#dice/working.ts';
import { adding, signed, type Working } from '#dice/working.ts';
import { companionsOf, isAfar } from '#engine/companions.ts';
import type { Fields, Option, Values } from '#engine/field.ts';
import { say } from '#engine/message.ts';
import type { Reply } from '#engine/prompt.ts';
import { playsWith } from '#engine/table.ts';
import { type Raised, worldOf } from '#engine/world.ts';
import { chanceOf, characteristicsOf, type Subject } from '#games/rqg/core/chance.ts';
import { check } from '#games/rqg/core/changes.ts';
import type { RqgEvent, RqgWorld } from '#games/rqg/core/define.ts';
import { activeEffects } from '#games/rqg/core/effects.ts';
import { EXCESS_SPARES_HIGHEST } from '#games/rqg/core/house-rules.ts';
import { excessOver100, isSuccess } from '#games/rqg/core/levels.ts';
import { rollable } from '#games/rqg/core/search.ts';
import { abilityList, subjectNamed } from './ability-list.ts';
import { bonusField, OPPONENT, opponentOptions, rolledAbility, subjectFields, subjectWorking } from './rolls.ts';

/** One side of an opposed roll. */
export interface Side {
  readonly name: string;
  /** The thread of an opponent who rolls from a sheet. */
  readonly character?: string;
  readonly subject: Subject;
  readonly working: Working;
  /** The chance before the over-100 rule. */
  readonly base: Working;
  /** Their own phone is asked for the roll. */
  readonly isAsked?: boolean;
}

const TYPED: Option = { id: '', label: 'Type a chance' };

function subjectOptions(world: RqgWorld): Option[] {
  return abilityList(world, [...rollable(world.sheet), ...Object.keys(characteristicsOf(world))]);
}

/** What is picked under a key, or the chance typed in its place. */
export function subjectIn(values: Values, key: 'own' | 'their'): Subject {
  const name = values.text(`${key} ability`);
  if (name) return subjectNamed(name);
  return { terms: [{ label: 'Chance', value: values.number(`${key} chance`) }], foreign: key === 'their' };
}

/** The table's other characters, then those with no sheet who are known from this scene's effects. */
function opponentsOf(world: RqgWorld): Option[] {
  const known = opponentOptions(world, { terms: [] });
  const seated = companionsOf(world).map(({ id, name }) => ({
    ...known.find((each) => each.id === id),
    id,
    label: name,
  }));
  return [...seated, ...known.filter(({ id }) => !seated.some((each) => each.id === id))];
}

/** What an opponent with no sheet here adds, from what passed between the two earlier in the scene. */
function earlierTerms({ sheet, table }: RqgWorld, id: string): Term[] {
  const effect = activeEffects(sheet.effects, table).findLast(({ opponent }) => opponent?.id === id);
  return effect ? [{ label: say(effect.name), value: effect.opponent?.theirs ?? 0 }] : [];
}

function opponentFields(world: RqgWorld, above: Values): Fields {
  const theirs = worldOf(world, above.text(OPPONENT));
  if (!theirs) {
    const [earlier] = earlierTerms(world, above.text(OPPONENT));
    const hint = earlier?.value ? `Before the ${signed(earlier.value)} of the ${earlier.label}.` : undefined;
    const blank = isAfar(world, above.text(OPPONENT))
      ? { optional: true, advanced: true, hint: 'Leave it blank, and they roll on their own phone.' }
      : { initial: 50, hint };
    return [{ kind: 'number', key: 'their chance', label: 'Their chance', min: 0, max: 9999, ...blank }];
  }
  return [
    { kind: 'one', key: 'their ability', label: 'They roll', options: subjectOptions(theirs) },
    bonusField('their bonus', 'Their modifier', { advanced: true }),
  ];
}

export function ownFields(world: RqgWorld, ability?: string): Fields {
  const options = [...subjectOptions(world), TYPED];
  return [
    {
      kind: 'one',
      key: 'own ability',
      label: 'You roll',
      options,
      initial: options.find(({ id }) => id === ability)?.id,
    },
    (above) => [
      above.text('own ability') === '' && {
        kind: 'number',
        key: 'own chance',
        label: 'Your chance',
        min: 0,
        max: 9999,
      },
      ...subjectFields(world, subjectIn(above, 'own'), { asksOpponent: false }),
    ],
  ];
}

export function sideFields(world: RqgWorld, ability?: string): Fields {
  const opponents = opponentsOf(world);
  return [
    ...ownFields(world, ability),
    opponents.length > 0 && {
      kind: 'one',
      key: OPPONENT,
      label: 'Against',
      options: [{ id: '', label: 'Someone with no sheet' }, ...opponents],
    },
    (above) => opponentFields(world, above),
  ];
}

/** Both chances, with the over-100 rule applied. */
export function sidesOf(world: RqgWorld, values: Values): [own: Side, opponent: Side] {
  const opponent = values.text(OPPONENT);
  const theirs = worldOf(world, opponent);
  const isAsked = isAfar(world, opponent) && !values.has('their chance');
  const [mine, other] = [subjectIn(values, 'own'), subjectIn(values, 'their')];
  const own = subjectWorking(world, mine, values);
  const their = adding(
    chanceOf(theirs ?? world, other, { opponent: world.owner }),
    ...(theirs ? [] : earlierTerms(world, opponent)),
    {
      label: 'Modifier',
      value: values.number('their bonus'),
    },
  );
  const [ownExcess = 0, theirExcess = 0] = excessOver100(
    [own.result, their.result],
    playsWith(world.table, EXCESS_SPARES_HIGHEST),
  );
  const less = (working: Working, excess: number): Working =>
    adding(working, { label: 'Highest chance over 100', value: -excess });
  return [
    { name: world.sheet.name, subject: mine, working: less(own, ownExcess), base: own },
    {
      name: opponentsOf(world).find(({ id }) => id === opponent)?.label ?? 'The opponent',
      character: isAsked ? opponent : theirs?.owner,
      isAsked,
      base: their,
      subject: other,
      working: less(their, theirExcess),
    },
  ];
}

/** Win or lose, a success checks the ability. */
export function earned({ sheet }: RqgWorld, subject: Subject, reply: Reply, checking = check): (RqgEvent | Raised)[] {
  if (typeof subject !== 'string') return [];
  return [...(isSuccess(reply.outcome) ? checking(sheet, subject) : []), rolledAbility(subject, reply)];
}
