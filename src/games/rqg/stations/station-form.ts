import { type Fields, optionsOf, type Values } from '#engine/field.ts';
import { abilityName, kindOf } from '../core/names.ts';
import { RUNES } from '../core/runes.ts';
import { STANDARD_SKILLS } from '../core/skills.ts';
import { countField } from '../heroquest/fields.ts';
import { times } from '../heroquest/multiple.ts';
import { HERO_RUNES } from '../heroquest/runes.ts';
import { COURAGE } from '../heroquest/will.ts';
import type { Station } from './station.ts';

const TESTS = [
  { id: 'contest', label: 'WILL contest' },
  { id: 'ability', label: 'Ability' },
  { id: 'courage', label: 'Courage' },
];

const PRIZES = [
  { id: 'none', label: 'None' },
  { id: 'thing', label: 'A gift' },
  { id: 'will', label: 'WILL' },
  { id: 'mastery', label: 'Mastery' },
];

function testFields(kind: string, test?: Station['test']): Fields {
  if (kind === 'courage') {
    const options = [...COURAGE].map(([id, detail]) => ({ id, label: times(id), detail }));
    return [
      { kind: 'one', key: 'times', label: 'As hard as', options, initial: test?.kind === kind ? test.times : '5' },
    ];
  }
  if (kind === 'ability') {
    const { ability, modifier = 0 } = test?.kind === kind ? test : {};
    const suggestions = [...STANDARD_SKILLS.map(({ name }) => name).sort(), ...RUNES];
    return [
      { kind: 'text', key: 'ability', label: 'Skill, Rune or Passion', initial: ability, suggestions },
      countField('modifier', 'Modifier', modifier, { min: -999 }),
    ];
  }
  const { rune, will = 10, mastery = 10 } = test?.kind === 'contest' ? test : {};
  const options = [{ id: '', label: 'Any Rune' }, ...optionsOf(HERO_RUNES)];
  return [
    { kind: 'one', key: 'rune', label: 'The Rune to will through', options, initial: rune },
    countField('will', 'Their WILL', will),
    countField('mastery', 'Their mastery, to resist with', mastery),
  ];
}

function prizeFields(above: Values, prize?: Station['prize']): Fields {
  const kind = above.text('prize');
  const was: { name?: string; rune?: string; amount?: number } =
    prize?.kind === kind && prize.kind !== 'none' ? prize : {};
  return [
    kind === 'thing' && { kind: 'text', key: 'gift', label: 'The gift', initial: was.name },
    kind === 'will' && countField('will gained', 'WILL gained', was.amount ?? 1, { min: 1 }),
    kind === 'mastery' && {
      kind: 'one',
      key: 'mastered',
      label: 'Of',
      options: optionsOf(HERO_RUNES),
      initial: was.rune ?? (above.text('rune') || undefined),
    },
    kind === 'mastery' && countField('mastery gained', 'Mastery gained', was.amount ?? 10, { min: 1 }),
  ];
}

export function stationFields({ name, scene, foe, test, prize }: Partial<Station> = {}): Fields {
  return [
    { kind: 'text', key: 'name', label: 'Name', initial: name },
    { kind: 'one', key: 'test', label: 'Test', options: TESTS, initial: test?.kind },
    (above) => [
      { kind: 'text', key: 'foe', label: 'Foe', initial: foe, optional: above.text('test') !== 'contest' },
      ...testFields(above.text('test'), test),
    ],
    {
      kind: 'one',
      key: 'prize',
      label: 'Prize',
      options: PRIZES,
      initial: prize?.kind,
      hint: 'Each hero who passes wins it.',
    },
    (above) => prizeFields(above, prize),
    { kind: 'text', key: 'scene', label: 'What they find there', initial: scene, long: true, optional: true },
  ];
}

const spelled = (ability: string): string => abilityName(kindOf(ability) ?? 'skill', ability);

function testIn(values: Values): Station['test'] {
  const kind = values.text('test');
  if (kind === 'courage') return { kind, times: values.text('times') };
  if (kind === 'ability')
    return { kind, ability: spelled(values.text('ability')), modifier: values.number('modifier') };
  return { kind: 'contest', rune: values.text('rune'), will: values.number('will'), mastery: values.number('mastery') };
}

function prizeIn(values: Values): Station['prize'] {
  const kind = values.text('prize');
  if (kind === 'thing') return { kind, name: values.text('gift') };
  if (kind === 'will') return { kind, amount: values.number('will gained') };
  return kind === 'mastery'
    ? { kind, rune: values.text('mastered'), amount: values.number('mastery gained') }
    : { kind: 'none' };
}

export function stationIn(id: string, values: Values): Station {
  const [name, foe, scene] = [values.text('name'), values.text('foe'), values.text('scene')];
  return { id, name, foe, scene, test: testIn(values), prize: prizeIn(values) };
}
