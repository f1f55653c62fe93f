import { type Die, dice } from '#dice/dice.ts';
import { amount, type Prompt } from '#engine/prompt.ts';
import { begin, change, slay } from '#games/tombpunk/changes.ts';
import type { Affliction } from '#games/tombpunk/events.ts';
import { DIRECTIONS } from '#games/tombpunk/events.ts';
import { wholeHands } from '#games/tombpunk/marks.ts';
import type { RowNumber } from '#games/tombpunk/rows.ts';
import type { TombpunkSheet } from '#games/tombpunk/state.ts';
import { turnAt } from '#games/tombpunk/table.ts';
import { alliesIn, askAllies, askLot, askSwing, askToll } from '../prompts/casting.ts';
import { afflict, type Casting, chart } from '../prompts/spell.ts';

type Befalling = (victim: TombpunkSheet, context: Casting, total: number) => readonly Affliction[];

/** The item that a die names. The Narrator's total may be past either end. */
const nth = <Item>(items: readonly Item[], total: number): Item =>
  items[Math.min(items.length, Math.max(1, total)) - 1] as Item;

/** A row that needs no more dice. */
const atOnce = (befall: Befalling) =>
  chart.createStateConfig({
    entry: { type: 'record', params: ({ context }) => afflict(context, (victim) => befall(victim, context, 0)) },
    always: 'spent',
  });

/** A row's last roll, and what comes of its total. */
const byDice = (prompt: Prompt, befall: Befalling) =>
  chart.createStateConfig({
    meta: { ask: () => prompt },
    exit: {
      type: 'record',
      params: ({ context, event }) => afflict(context, (victim) => befall(victim, context, event.total)),
    },
    on: { rolled: 'spent' },
  });

/** The first of a row's two rolls. */
const firstly = (prompt: Prompt, next: string) =>
  chart.createStateConfig({
    meta: { ask: () => prompt },
    exit: { type: 'remember', params: ({ event }) => ({ first: event.total }) },
    on: { rolled: next },
  });

const wounding = (title: string, thrown: readonly Die[]) =>
  byDice(amount('damage', title, thrown), (victim, _, total) => [change(victim, 'Lifeblood', -total)]);

const vigour = (sheet: TombpunkSheet, by: number): Affliction[] => [
  change(sheet, 'Might', by),
  change(sheet, 'Deftness', by),
];

const row = (params: RowNumber, target: string) => ({ guard: { type: 'row', params }, target }) as const;

/** What each row does, beyond its mark and the spell's success or failure. */
export const chaosMagick = chart.createStateConfig({
  initial: 'readingRow',
  states: {
    readingRow: {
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
        { target: 'spent' },
      ],
    },

    eyesBurning: atOnce((_, { run, table }) => [
      begin({ id: run, kind: 'lost-turn', on: turnAt(table, 1) }),
      { type: 'tombpunk.marked', mark: { id: run, kind: 'flame-eyes', after: turnAt(table, 1) } },
    ]),

    owingToll: {
      always: [{ guard: { type: 'hasAny', params: 'Will' }, target: 'choosingToll' }, { target: 'payingInBlood' }],
    },
    choosingToll: {
      meta: { ask: askToll },
      on: {
        chosen: [{ guard: { type: 'is', params: ['will'] }, target: 'payingInWill' }, { target: 'payingInBlood' }],
      },
    },
    payingInWill: atOnce((caster) => [change(caster, 'Will', -1)]),
    payingInBlood: wounding('The toll in Lifeblood', dice(3, 3)),

    wreathedInFire: atOnce((_, { run }) => [begin({ id: run, kind: 'flames' })]),

    countingHands: {
      always: [{ guard: 'hasAWholeHand', target: 'losingFingers' }, { target: 'spent' }],
    },
    losingFingers: firstly(
      amount('hand', 'Which hand?', [6], {
        help: '1–3: the left. 4–6: the right.',
        ruling: 'If that hand has no fingers to lose, it is the other. With neither, nothing more happens.',
      }),
      'awaitingTalons',
    ),
    awaitingTalons: byDice(
      amount('days', 'Days until the talons grow', [4], { ruling: 'The daily kill is owed from the day they grow.' }),
      (caster, { run, table, memo }, days) => {
        const hand = wholeHands(caster).at(memo.first <= 3 ? 0 : -1);
        return hand ? [begin({ id: run, kind: 'talons', hand, day: table.day + days, kills: 0 })] : [];
      },
    ),

    countingGoberries: firstly(amount('goberries', 'How many goberries?', [3]), 'agreeingService'),
    agreeingService: byDice(amount('days', 'Days of service', dice(3, 3)), (_, { run, table, memo }, days) => [
      begin({ id: run, kind: 'goberries', count: memo.first, day: table.day + days }),
    ]),

    measuringThrow: firstly(amount('yards', 'How many yards?', [100]), 'findingBearing'),
    findingBearing: byDice(
      amount('direction', 'Which way?', [4], { ruling: '1 is north, 2 east, 3 south and 4 west.' }),
      (_, { memo }, face) => [{ type: 'tombpunk.teleported', yards: memo.first, direction: nth(DIRECTIONS, face) }],
    ),

    gatheringAllies: {
      entry: { type: 'record', params: ({ context }) => vigour(context.sheet, -1) },
      meta: { ask: askAllies },
      exit: { type: 'remember', params: ({ context, event }) => ({ allies: alliesIn(context, event.values) }) },
      on: { entered: 'countingAllies' },
    },
    countingAllies: {
      always: [
        { guard: { type: 'hasAllies', params: 2 }, target: 'drawingLots' },
        {
          guard: { type: 'hasAllies', params: 1 },
          target: 'allyGaining',
          actions: { type: 'remember', params: ({ context }) => ({ victim: context.memo.allies[0] }) },
        },
        { target: 'spent' },
      ],
    },
    drawingLots: {
      meta: { ask: askLot },
      exit: { type: 'remember', params: ({ context, event }) => ({ victim: nth(context.memo.allies, event.total) }) },
      on: { rolled: 'allyGaining' },
    },
    allyGaining: atOnce((ally) => vigour(ally, 1)),

    bloodTurningAcid: atOnce((_, { run, table }) => [
      begin({ id: run, kind: 'acid', burntOn: turnAt(table), burns: 0, dealt: 0 }),
    ]),

    timeSlowing: atOnce((_, { run, table }) => [
      begin({ id: run, kind: 'slowed-time', on: turnAt(table), actions: 3 }),
    ]),

    healing: byDice(amount('healing', 'Lifeblood regained', dice(2, 3)), (target, { run, table }, total) => [
      change(target, 'Lifeblood', total),
      begin({ id: run, kind: 'free-action', on: turnAt(table), actions: 1 }),
    ]),

    burstingIntoGold: {
      entry: { type: 'record', params: ({ context }) => afflict(context, slay) },
      meta: { ask: () => amount('treasure', 'Worth of the gold', dice(2, 3)) },
      exit: {
        type: 'record',
        params: ({ context, event }) => [begin({ id: context.run, kind: 'treasure', worth: event.total })],
      },
      on: { rolled: 'spent' },
    },

    swordSwinging: {
      meta: { ask: askSwing },
      on: { '*': [{ guard: { type: 'is', params: ['hit'] }, target: 'swordBiting' }, { target: 'spent' }] },
    },
    swordBiting: wounding('The sword’s damage', dice(2, 4)),

    goingAmiss: atOnce((_, { run }) => [begin({ id: run, kind: 'omen', of: 'wrong' })]),
    beingNoticed: atOnce((_, { run }) => [begin({ id: run, kind: 'omen', of: 'coming' })]),

    sproutingLimb: byDice(amount('damage', 'The limb’s damage', [4]), (target, { run, table }, total) => [
      change(target, 'Lifeblood', -total),
      begin({ id: run, kind: 'lost-turn', on: turnAt(table, 1) }),
    ]),

    willSwelling: atOnce((caster) => [change(caster, 'Will', 2)]),

    spent: { type: 'final' },
  },
});
