import { adding, type Working } from '#dice/working.ts';
import { chanceOf, characteristicsOf, type Subject } from '#games/rqg/chance.ts';
import { isCharacteristic } from '#games/rqg/characteristics.ts';
import { playsWith } from '#games/rqg/house-rules.ts';
import { excessOver100 } from '#games/rqg/levels.ts';
import { rollable } from '#games/rqg/search.ts';
import type { Fields, Option, Values } from '../field.ts';
import { bonusField, subjectFields, subjectWorking } from './rolls.ts';
import type { RqgWorld } from './setup.ts';

/** One side of an opposed roll. */
export interface Side {
  readonly name: string;
  /** The thread of an opponent who has a sheet. */
  readonly character?: string;
  readonly subject: Subject;
  readonly working: Working;
}

const TYPED: Option = { id: '', label: 'A chance that I type' };

function subjectOptions(world: RqgWorld): Option[] {
  const characteristics = Object.keys(characteristicsOf(world));
  return [...rollable(world.sheet), ...characteristics].map((id) => ({
    id,
    label: isCharacteristic(id) ? `${id} × 5` : id,
    detail: `${chanceOf(world, subjectNamed(id)).result}%`,
  }));
}

function subjectNamed(name: string): Subject {
  return isCharacteristic(name) ? { characteristic: name, times: 5 } : name;
}

/** What is picked under a key, or the chance typed in its place. */
function subjectIn(values: Values, key: 'own' | 'their'): Subject {
  const name = values.text(`${key} ability`);
  if (name) return subjectNamed(name);
  return { terms: [{ label: 'Chance', value: values.number(`${key} chance`) }], foreign: key === 'their' };
}

/** The world as another character at the table has it. */
export function worldOf(world: RqgWorld, character = ''): RqgWorld | undefined {
  const sheet = world.others.get(character);
  return sheet && { ...world, owner: character, sheet };
}

function opponentFields(world: RqgWorld, above: Values): Fields {
  const theirs = worldOf(world, above.text('opponent'));
  if (!theirs) return [{ kind: 'number', key: 'their chance', label: 'Their chance', min: 0, max: 9999, initial: 50 }];
  return [
    { kind: 'one', key: 'their ability', label: 'They roll', options: subjectOptions(theirs) },
    bonusField('their bonus', 'Their modifier', { tucked: true }),
  ];
}

export function sideFields(world: RqgWorld, ability?: string): Fields {
  const options = [...subjectOptions(world), TYPED];
  const company = [...world.others].map(([id, { name }]) => ({ id, label: name }));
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
      ...subjectFields(world, subjectIn(above, 'own')),
    ],
    company.length > 0 && {
      kind: 'one',
      key: 'opponent',
      label: 'Against',
      options: [{ id: '', label: 'Someone with no sheet' }, ...company],
    },
    (above) => opponentFields(world, above),
  ];
}

/** Both chances, with the over-100 rule applied. */
export function sidesOf(world: RqgWorld, values: Values): [own: Side, opponent: Side] {
  const theirs = worldOf(world, values.text('opponent'));
  const [mine, other] = [subjectIn(values, 'own'), subjectIn(values, 'their')];
  const own = subjectWorking(world, mine, values);
  const their = adding(chanceOf(theirs ?? world, other), {
    label: 'Modifier',
    value: values.number('their bonus'),
  });
  const [ownExcess = 0, theirExcess = 0] = excessOver100(
    [own.result, their.result],
    playsWith(world.table, 'excess-spares-highest'),
  );
  const less = (working: Working, excess: number): Working =>
    adding(working, { label: 'Highest chance over 100', value: -excess });
  return [
    { name: world.sheet.name, subject: mine, working: less(own, ownExcess) },
    {
      name: theirs?.sheet.name ?? 'The opponent',
      character: theirs?.owner,
      subject: other,
      working: less(their, theirExcess),
    },
  ];
}
