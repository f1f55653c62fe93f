import { handfulOf, type Notation } from '#dice/notation.ts';
import type { Fields, Values } from '#engine/field.ts';
import { firmly } from '#engine/procedure.ts';
import { LAST_ROLLED_ON, type Prompt, type Reply } from '#engine/prompt.ts';
import { done, type Remember } from '#engine/statechart.ts';
import { counted, nameKey } from '#engine/words.ts';
import { namesOf } from '#games/rqg/core/abilities.ts';
import { type Editable, editable, editableDice } from '#games/rqg/core/editables.ts';
import { knowing, learned, learningFields } from '#games/rqg/core/learning.ts';
import { RQG } from '#games/rqg/core/phrases.ts';
import { ceilingOf, maximumOf, pointsOf, poolName, regain } from '#games/rqg/core/points.ts';
import { isWorship } from '#games/rqg/core/skills.ts';
import { type MagicContext, type MagicHappening, type MagicWorld, procedure } from '#games/rqg/magic/define.ts';
import { payMagic } from '#games/rqg/magic/paying.ts';
import { earned } from '../core/prompts/opposing-sides.ts';
import { levelledRoll, subjectFields, subjectRolled, subjectWorking, succeeded } from '../core/prompts/rolls.ts';

const LEAST_OFFERING = 2;
const FOR_EACH_FURTHER = 10;
const ROLL_ON = 'Roll it all';

const DAYS = [
  { id: 'worship-seasonal', label: 'Seasonal' },
  { id: 'worship-high', label: 'High', detail: 'every point' },
  { id: 'worship-minor', label: 'Minor' },
];

interface Memo {
  readonly cult: string;
  readonly day: Editable;
}

type Now = MagicContext<object, Memo>;

const cultsOf = ({ sheet }: MagicWorld): string[] =>
  [...sheet.cults.values()].flatMap(({ name, runePoints }) => (runePoints > 0 ? name : []));
const needsOf = (world: MagicWorld): string[] => (maximumOf(world, 'magic') ? [] : ['POW']);

function skillFor({ sheet }: MagicWorld, values: Values): string {
  const [cult, skills] = [values.text('cult'), namesOf(sheet, 'skill').filter(isWorship)];
  const named = skills.find((skill) => nameKey(skill).includes(nameKey(cult.split(' ')[0] ?? '')));
  return named ?? skills.find((skill) => skill === 'Worship') ?? `Worship (${cult})`;
}

function fieldsOf(context: Now): Fields {
  const spent = (cult: string): number => (maximumOf(context, { cult })?.result ?? 0) - pointsOf(context, { cult });
  const cults = cultsOf(context)
    .sort((a, b) => spent(b) - spent(a))
    .map((id) => ({ id, label: id, detail: `${spent(id)} spent` }));
  const days = DAYS.map((day) => ({ detail: editable(context.table, day.id as Editable), ...day }));
  return [
    { kind: 'one', key: 'cult', label: 'Cult', options: cults, advanced: cults.length === 1 },
    { kind: 'one', key: 'day', label: 'Holy day, and the Rune points that it gives back', options: days },
    ...learningFields(context.sheet, needsOf(context)),
    {
      kind: 'number',
      key: 'offered',
      label: 'Magic points offered',
      min: LEAST_OFFERING,
      max: 99,
      initial: LEAST_OFFERING,
      presets: [2, 3, 4, 6],
    },
    (above) => subjectFields(context, skillFor(context, above)),
  ];
}

function askRoll(context: Now): Prompt {
  return {
    kind: 'roll',
    id: 'roll',
    title: 'Worship',
    fields: fieldsOf(context),
    roll(values) {
      const [world, offered] = [knowing(context, needsOf(context), values), values.number('offered')];
      const further = { label: 'Further magic points', value: FOR_EACH_FURTHER * (offered - LEAST_OFFERING) };
      const left = pointsOf(world, 'magic');
      return {
        ...levelledRoll(
          subjectWorking(world, skillFor(context, values), values, further),
          'Worship',
          skillFor(context, values),
        ),
        refused: offered > left ? `You have ${counted(left, 'magic point')}.` : undefined,
      };
    },
    rollOn: ROLL_ON,
  };
}

function offer(context: Now, reply: Reply): (MagicHappening | Remember<Memo>)[] {
  const { values } = reply;
  const [cult, skill] = [values.text('cult'), skillFor(context, values)];
  return [
    { remember: { cult, day: values.text('day') as Editable } },
    ...learned(context.sheet, needsOf(context), values),
    ...subjectRolled(context, skill, values),
    { type: 'magic.worshipped', cult },
    ...payMagic(knowing(context, needsOf(context), values), values.number('offered')),
    ...earned(context, skill, reply),
  ];
}

const amountOf = ({ table, memo }: Now): Notation => editableDice(table, memo.day);

/** The dice can give more than was spent. */
function giveBack(context: Now, most: number): MagicHappening[] {
  const pool = { cult: context.memo.cult };
  const from = pointsOf(context, pool);
  const to = Math.min(from + most, ceilingOf(context, pool));
  return [
    ...regain(context, pool, most),
    {
      upshot:
        to > from
          ? { text: RQG.numberMoved(poolName(pool), from, to), tone: 'good' }
          : { text: RQG.unchanged(poolName(pool)) },
    },
  ];
}

export const worship = procedure({
  id: 'magic.worship',
  title: () => 'Worship',
  refusal: (world) =>
    cultsOf(world).length > 0 ? undefined : firmly('There is no cult with Rune points on the sheet.'),
  memo: { cult: '', day: 'worship-seasonal' } as Memo,
  actions: {
    offer,
    goUnheard: () => [{ type: 'magic.came-to-nothing', why: 'unheard' }],
    regainFixed: (context) => giveBack(context, amountOf(context).plus),
    regainRolled: (context, { total }) => giveBack(context, total),
  },
  guards: { amountIsRolled: (context) => handfulOf(amountOf(context)).dice.length > 0 },
  initial: 'worshipping',
  states: {
    worshipping: {
      description: 'Offer 2 magic points, and roll Worship. Each further point adds 10.',
      meta: { ask: askRoll },
      exit: 'offer',
      on: {
        rolled: [
          { guard: succeeded, target: 'heard' },
          { target: 'done', actions: 'goUnheard' },
        ],
      },
    },
    heard: {
      description: 'A high holy day gives back every Rune point.',
      always: [
        { guard: 'amountIsRolled', target: 'rollingPoints' },
        { target: 'done', actions: 'regainFixed' },
      ],
    },
    rollingPoints: {
      description: 'A lesser one gives back what its dice say.',
      meta: {
        ask: (context) => ({
          kind: 'roll',
          id: 'points',
          title: 'Rune points',
          roll: () => handfulOf(amountOf(context)),
          rollOn: LAST_ROLLED_ON,
        }),
      },
      on: { rolled: { target: 'done', actions: 'regainRolled' } },
    },
    done,
  },
});
