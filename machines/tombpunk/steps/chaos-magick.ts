import { dice } from '#dice/dice.ts';
import { sent } from '#engine/errand.ts';
import type { Reply } from '#engine/prompt.ts';
import { amount, type Prompt } from '#engine/prompt.ts';
import type { State } from '#engine/statechart.ts';
import { done, is } from '#engine/statechart.ts';
import { toOther } from '#engine/world.ts';
import { begin, change, slay } from '#games/tombpunk/changes.ts';
import type { TombpunkHappening } from '#games/tombpunk/define.ts';
import { sharedStep } from '#games/tombpunk/define.ts';
import { isDown } from '#games/tombpunk/due.ts';
import { slaying } from '#games/tombpunk/errands.ts';
import type { Affliction } from '#games/tombpunk/events.ts';
import { DIRECTIONS } from '#games/tombpunk/events.ts';
import { wholeHands } from '#games/tombpunk/marks.ts';
import { UPSHOTS } from '#games/tombpunk/phrases.ts';
import type { RowNumber } from '#games/tombpunk/rows.ts';
import type { Hand, TombpunkSheet } from '#games/tombpunk/state.ts';
import { turnAt } from '#games/tombpunk/table.ts';
import { alliesIn, askAllies, askLot, askSwing, askToll } from '../prompts/casting.ts';
import type { Spell } from '../prompts/spell.ts';
import { afflict, type Casting, caught, hasAny } from '../prompts/spell.ts';

type Befalling = (victim: TombpunkSheet, context: Casting, total: number) => readonly Affliction[];

/** The item that a die names. The Narrator's total may be past either end. */
const nth = <Item>(items: readonly Item[], total: number): Item =>
  items[Math.min(items.length, Math.max(1, total)) - 1] as Item;

/** An action that befalls the row's victim. It is given the total of the dice that were last rolled. */
const befalls =
  (befall: Befalling) =>
  (context: Casting, { total }: Reply): TombpunkHappening[] =>
    afflict(context, (victim) => befall(victim, context, total));

const vigour = (sheet: TombpunkSheet, by: number): Affliction[] => [
  change(sheet, 'Might', by),
  change(sheet, 'Deftness', by),
];

const handAt = (caster: TombpunkSheet, face: number): Hand | undefined => wholeHands(caster).at(face <= 3 ? 0 : -1);

const actions = {
  pickHand: ({ sheet }: Casting, { total }: Reply) => [
    { remember: { first: total } },
    { upshot: { text: UPSHOTS.hand(handAt(sheet, total) ?? 'neither'), tone: 'bad' } } as const,
  ],
  tellIfDown: ({ sheet, memo, owner, recorded }: Casting): TombpunkHappening[] => [
    isDown(sheet) &&
      recorded.some(({ thread, event }) => thread === owner && event.type === 'tombpunk.score-changed') && {
        upshot: { text: UPSHOTS.down(memo.row), detail: UPSHOTS.narrators, tone: 'dire' },
      },
  ],
  noteFirstRoll: (_: Casting, { total }: Reply) => [{ remember: { first: total } }],
  wound: befalls((victim, _, total) => [change(victim, 'Lifeblood', -total)]),
  burnEyes: befalls((_, { run, table }) => [
    begin({ id: run, kind: 'lost-turn', on: turnAt(table, 1) }),
    { type: 'tombpunk.marked', mark: { id: run, kind: 'flame-eyes', after: turnAt(table, 1) } },
  ]),
  loseWill: befalls((caster) => [change(caster, 'Will', -1)]),
  lightWitchfire: befalls((_, { run }) => [begin({ id: run, kind: 'flames' })]),
  growTalons: befalls((caster, { run, table, memo }, days) => {
    const hand = handAt(caster, memo.first);
    return hand ? [begin({ id: run, kind: 'talons', hand, day: table.day + days, kills: 0 })] : [];
  }),
  takeGoberriesOn: befalls((_, { run, table, memo }, days) => [
    begin({ id: run, kind: 'goberries', count: memo.first, day: table.day + days }),
  ]),
  fling(context: Casting, { total }: Reply): TombpunkHappening[] {
    const [yards, direction] = [context.memo.first, nth(DIRECTIONS, total)];
    return [
      ...afflict(context, () => [{ type: 'tombpunk.teleported', yards, direction }]),
      { upshot: { text: UPSHOTS.flung(yards, direction), tone: 'bad' } },
    ];
  },
  loseVigour: ({ sheet }: Casting) => vigour(sheet, -1),
  noteAllies: (context: Casting, { values }: Reply) => [{ remember: { allies: alliesIn(context, values) } }],
  pickOnlyAlly: ({ memo }: Casting) => [{ remember: { victim: memo.allies[0] } }],
  pickAlly: ({ memo }: Casting, { total }: Reply) => [{ remember: { victim: nth(memo.allies, total) } }],
  gainVigour: befalls((ally) => vigour(ally, 1)),
  turnBloodAcid: befalls((_, { run, table }) => [
    begin({ id: run, kind: 'acid', burntOn: turnAt(table), burns: 0, dealt: 0 }),
  ]),
  slowTime: befalls((_, { run, table }) => [begin({ id: run, kind: 'slowed-time', on: turnAt(table), actions: 3 })]),
  heal: befalls((target, { run, table }, total) => [
    change(target, 'Lifeblood', total),
    begin({ id: run, kind: 'free-action', on: turnAt(table), actions: 1 }),
  ]),
  slay: (context: Casting) =>
    context.memo.victim?.thread
      ? [...caught(context), ...toOther(context.memo.victim.thread, [sent(slaying, {})])]
      : afflict(context, slay),
  leaveGold: ({ run }: Casting, { total }: Reply) => [begin({ id: run, kind: 'treasure', worth: total })],
  setThingsAmiss: befalls((_, { run }) => [begin({ id: run, kind: 'omen', of: 'wrong' })]),
  drawNotice: befalls((_, { run }) => [begin({ id: run, kind: 'omen', of: 'coming' })]),
  sproutLimb: befalls((target, { run, table }, total) => [
    change(target, 'Lifeblood', -total),
    begin({ id: run, kind: 'lost-turn', on: turnAt(table, 1) }),
  ]),
  gainWill: befalls((caster) => [change(caster, 'Will', 2)]),
};

type Name = keyof typeof actions;

/** A row that needs no more dice. */
const atOnce = (description: string, entry: Name): State<Casting, Name> => ({ description, entry, always: 'done' });

/** One of a row's rolls, and what comes of it. */
function byDice(description: string, prompt: Prompt, exit: Name, next = 'done'): State<Casting, Name> {
  return { description, meta: { ask: () => prompt }, exit, on: { rolled: next } };
}

const row = (params: RowNumber, target: string) =>
  ({ guard: { type: 'row', params }, description: `on row ${params}`, target }) as const;
const onASwing = [{ guard: is('hit'), description: 'on a hit', target: 'swordBiting' }, { target: 'done' }];

export const chaosMagick = sharedStep<object, Spell>('The row decides whether the spell works, and what else happens.')(
  {
    actions,
    guards: {
      row: ({ memo }, _, number: RowNumber) => memo.row === number,
      hasAny,
      hasAWholeHand: ({ sheet }) => wholeHands(sheet).length > 0,
      hasAllies: ({ memo }, _, least: number) => memo.allies.length >= least,
    },
    initial: 'readingRow',
    states: {
      readingRow: {
        description: 'Read the row. Some leave a lasting mark, and most do more.',
        always: [
          row(3, 'eyesBurning'),
          row(4, 'owingToll'),
          row(5, 'wreathedInFire'),
          row(6, 'countingHands'),
          row(8, 'countingGoberries'),
          row(10, 'measuringThrow'),
          row(12, 'gatheringAllies'),
          row(13, 'bloodTurningAcid'),
          row(15, 'timeSlowing'),
          row(16, 'healing'),
          row(17, 'burstingIntoGold'),
          row(18, 'swordSwinging'),
          row(19, 'goingAmiss'),
          row(20, 'beingNoticed'),
          row(21, 'sproutingLimb'),
          row(24, 'willSwelling'),
          { target: 'done' },
        ],
      },

      eyesBurning: atOnce('On 3, you lose your next turn, and then have flames for eyes.', 'burnEyes'),

      owingToll: {
        description: 'On 4, a toll is owed.',
        always: [{ guard: { type: 'hasAny', params: 'Will' }, target: 'choosingToll' }, { target: 'payingInBlood' }],
      },
      choosingToll: {
        description: 'If you have any Will, you choose how to pay it.',
        meta: { ask: askToll },
        on: {
          chosen: [
            { guard: is('will'), description: 'if you pay in Will', target: 'payingInWill' },
            { target: 'payingInBlood' },
          ],
        },
      },
      payingInWill: atOnce('It takes 1 Will.', 'loseWill'),
      payingInBlood: byDice(
        'Or it takes 3D3 Lifeblood.',
        amount('damage', 'The toll in Lifeblood', dice(3, 3)),
        'wound',
      ),

      wreathedInFire: atOnce('On 5, attacks on the target have advantage.', 'lightWitchfire'),

      countingHands: {
        description: 'On 6, a hand that still has fingers loses them.',
        always: [{ guard: 'hasAWholeHand', target: 'losingFingers' }, { target: 'done' }],
      },
      losingFingers: byDice(
        'A D6 says which.',
        amount('hand', 'Which hand?', [6], {
          help: '1–3: the left. 4–6: the right.',
          ruling: 'If that hand has no fingers to lose, it is the other. With neither, nothing more happens.',
        }),
        'pickHand',
        'awaitingTalons',
      ),
      awaitingTalons: byDice(
        'Talons grow there in 1D4 days.',
        amount('days', 'Days until the talons grow', [4], {
          ruling: 'They need their first kill on the day that they grow.',
        }),
        'growTalons',
      ),

      countingGoberries: byDice(
        'On 8, 1D3 goberries turn up.',
        amount('goberries', 'How many goberries?', [3]),
        'noteFirstRoll',
        'agreeingService',
      ),
      agreeingService: byDice(
        'They serve for 3D3 days.',
        amount('days', 'Days of service', dice(3, 3)),
        'takeGoberriesOn',
      ),

      measuringThrow: byDice(
        'On 10, the target is flung 1D100 yards.',
        amount('yards', 'How many yards?', [100]),
        'noteFirstRoll',
        'findingBearing',
      ),
      findingBearing: byDice(
        'A D4 says which way.',
        amount('direction', 'Which way?', [4], { ruling: '1 is north, 2 east, 3 south and 4 west.' }),
        'fling',
      ),

      gatheringAllies: {
        description: 'On 12, you lose 1 Might and 1 Deftness.',
        entry: 'loseVigour',
        meta: { ask: askAllies },
        exit: 'noteAllies',
        on: { entered: 'countingAllies' },
      },
      countingAllies: {
        description: 'They go to an ally, if one is with you.',
        always: [
          { guard: { type: 'hasAllies', params: 2 }, description: 'if you have several allies', target: 'drawingLots' },
          {
            guard: { type: 'hasAllies', params: 1 },
            description: 'if you have one ally',
            target: 'allyGaining',
            actions: 'pickOnlyAlly',
          },
          { target: 'done' },
        ],
      },
      drawingLots: {
        description: 'Among several, a die decides.',
        meta: { ask: askLot },
        exit: 'pickAlly',
        on: { rolled: 'allyGaining' },
      },
      allyGaining: atOnce('That ally keeps them.', 'gainVigour'),

      bloodTurningAcid: atOnce('On 13, acid burns the target each turn until they die.', 'turnBloodAcid'),
      timeSlowing: atOnce('On 15, you take three actions at once.', 'slowTime'),
      healing: byDice(
        'On 16, the target heals 2D3, and acts.',
        amount('healing', 'Lifeblood regained', dice(2, 3)),
        'heal',
      ),
      burstingIntoGold: {
        ...byDice(
          'On 17, the target dies, and leaves 2D3 of cursed gold.',
          amount('treasure', 'Worth of the gold', dice(2, 3)),
          'leaveGold',
        ),
        entry: 'slay',
      },

      swordSwinging: {
        description: 'On 18, a phantom sword swings at you.',
        meta: { ask: askSwing },
        on: { rolled: onASwing, chosen: onASwing },
      },
      swordBiting: byDice('If it hits, it does 2D4.', amount('damage', 'The sword’s damage', dice(2, 4)), 'wound'),

      goingAmiss: atOnce('On 19, the Narrator decides what has gone wrong.', 'setThingsAmiss'),
      beingNoticed: atOnce('On 20, the Narrator decides what is coming.', 'drawNotice'),
      sproutingLimb: byDice(
        'On 21, a new limb costs the target 1D4 Lifeblood and a turn.',
        amount('damage', 'Damage from the new limb', [4]),
        'sproutLimb',
      ),
      willSwelling: atOnce('On 24, you gain 2 Will.', 'gainWill'),

      done: { ...done, entry: 'tellIfDown' },
    },
  },
);
