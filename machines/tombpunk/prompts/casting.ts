import { dice } from '#dice/dice.ts';
import type { Values } from '#engine/field.ts';
import { amount, type Outcome, type Prompt, type Reply } from '#engine/prompt.ts';
import { isDown } from '#games/tombpunk/due.ts';
import { rowAt } from '#games/tombpunk/rows.ts';
import { awryUpTo, describePlace, resourceDie } from '#games/tombpunk/table.ts';
import { effectsOnRoll } from '#packs/play/effects.ts';
import { EDGE, edgeIn, missing, resourceRuling, rollUnder, scoreOf } from './rolls.ts';
import { type Casting, livingOthers, type Someone } from './spell.ts';

const CAST: readonly Outcome[] = [
  { id: 'awry', label: 'Awry', tone: 'dire' },
  { id: 'works', label: 'Works', tone: 'good' },
  { id: 'fails', label: 'Fails', tone: 'bad' },
];

export function askWill({ sheet, table }: Casting): Prompt {
  const awry = awryUpTo(table.place);
  return {
    kind: 'roll',
    id: 'will',
    title: 'Will check',
    help: `${describePlace(table.place)}.${isDown(sheet) ? ' You have no Lifeblood left: ask the Narrator first.' : ''}`,
    ruling: `${resourceRuling(table)}${awry > 0 ? ' If you roll two dice, only the one you keep can go awry.' : ''}`,
    fields: [...missing(sheet, ['Will']), EDGE],
    roll: (values) =>
      rollUnder({
        die: resourceDie(table),
        label: 'Will',
        value: scoreOf(sheet, 'Will', values),
        effects: effectsOnRoll({ sheet, table }, 'Will'),
        edge: edgeIn(values),
        outcomes: CAST,
        read(face, passes) {
          if (face <= awry) return 'awry';
          return passes ? 'works' : 'fails';
        },
      }),
  };
}

export function askCourage({ sheet }: Casting): Prompt {
  const { Courage = 0 } = sheet.scores;
  return {
    kind: 'choice',
    id: 'courage',
    title: 'Spend Courage to stop it?',
    choices: [
      {
        id: 'avoid',
        label: 'Spend 1 Courage',
        isUntold: true,
        detail: `Courage ${Courage} → ${Courage - 1}. The spell fails, and nothing worse.`,
      },
      {
        id: 'face',
        label: 'Face the chaos',
        detail: 'Roll 2D12 on the Chaos Magick table.',
        isUntold: true,
        also: 'rolls',
      },
    ],
  };
}

export const askRow = ({ sheet }: Casting): Prompt =>
  amount('row', 'Chaos Magick', dice(2, 12), {
    help: `${sheet.scores.Courage ? '' : 'You have no Courage left to stop it. '}The total says what goes wrong, and whether the spell still works.`,
  });

const STRANGER = 'stranger';

export function askTarget(context: Casting): Prompt {
  return {
    kind: 'choice',
    id: 'target',
    title: 'Who was the target?',
    fields: [{ kind: 'text', key: 'name', label: 'Name, if a foe or bystander', optional: true }],
    choices: [
      { id: STRANGER, label: 'That foe or bystander', detail: 'Whatever ends in time is tracked on your sheet.' },
      ...livingOthers(context).map(({ thread, name }) => ({ id: thread, label: name })),
      { id: context.owner, label: context.sheet.name, detail: 'The caster' },
    ].map((choice) => ({ ...choice, isUntold: true })),
  };
}

export function targetIn(context: Casting, { outcome, values }: Reply): Someone {
  if (outcome === STRANGER) return { name: values.text('name') || 'The target' };
  return (
    livingOthers(context).find(({ thread }) => thread === outcome) ?? { thread: outcome, name: context.sheet.name }
  );
}

export function askConfirmation({ memo }: Casting): Prompt {
  return {
    kind: 'choice',
    id: 'confirm',
    title: `${rowAt(memo.row).name} is fatal. Is that the right target?`,
    choices: [
      { id: 'yes', label: `${memo.victim?.name} it is`, isUntold: true },
      { id: 'no', label: 'Pick again', isUntold: true },
    ],
  };
}

export function askToll({ sheet }: Casting): Prompt {
  const { Will = 0, Lifeblood } = sheet.scores;
  return {
    kind: 'choice',
    id: 'toll',
    title: 'Pay the toll',
    choices: [
      { id: 'will', label: 'Spend 1 Will', detail: `Will ${Will} → ${Will - 1}` },
      { id: 'lifeblood', label: 'Lose 3D3 Lifeblood', detail: `That is 3 to 9. You have ${Lifeblood}.`, also: 'rolls' },
    ],
  };
}

export function askAllies(context: Casting): Prompt {
  const options = livingOthers(context).map(({ thread, name }) => ({ id: thread, label: name }));
  return {
    kind: 'form',
    id: 'allies',
    title: 'Which allies are with you?',
    ruling: 'You lose the Might and Deftness even if no ally is there to gain them.',
    fields: [
      options.length > 0 && {
        kind: 'many',
        key: 'allies',
        label: 'At the table',
        options,
        initial: options.map(({ id }) => id),
      },
      {
        kind: 'number',
        key: 'strangers',
        label: 'Allies with no sheet',
        min: 0,
        max: 99,
        initial: 0,
        presets: [0, 1, 2],
      },
    ],
    submit: 'That is everyone',
  };
}

export function alliesIn(context: Casting, values: Values): Someone[] {
  return [
    ...livingOthers(context).filter(({ thread }) => values.list('allies').includes(thread)),
    ...Array.from({ length: values.number('strangers') }, (_, index) => ({ name: `Unnamed ally ${index + 1}` })),
  ];
}

export function askLot({ memo: { allies } }: Casting): Prompt {
  const help = allies.map(({ name }, index) => `${index + 1}: ${name}`).join(', ');
  return amount('ally', 'Which ally gains?', [allies.length], { help });
}

const SWING: readonly Outcome[] = [
  { id: 'hit', label: 'It hits', tone: 'dire' },
  { id: 'miss', label: 'It misses', tone: 'good' },
];

export function askSwing(): Prompt[] {
  const ruling = 'The Narrator says whether the sword hits, or gives it a number to roll under with advantage.';
  return [
    { kind: 'choice', id: 'swing-told', title: 'The Narrator says', ruling, choices: SWING },
    {
      kind: 'roll',
      id: 'swing',
      title: 'The sword rolls',
      ruling,
      fields: [{ kind: 'number', key: 'attack', label: 'It hits on or under', min: 0, max: 12 }],
      roll: (values) => ({
        ...rollUnder({
          die: 12,
          label: 'The sword',
          value: values.number('attack'),
          edge: { advantage: true, disadvantage: false },
          outcomes: SWING,
          read: (_, passes) => (passes ? 'hit' : 'miss'),
        }),
        by: '',
      }),
    },
  ];
}
