import { sum } from '#dice/dice.ts';
import { signed } from '#dice/working.ts';
import { byCell, linesIn, numbersOf } from '#engine/cells.ts';
import { type Fields, optionsOf, type Values } from '#engine/field.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { CHARACTERISTICS } from '#games/rqg/core/characteristics.ts';
import {
  diceFor,
  ELEMENT_STARTS,
  GAINS,
  PAIR,
  tallyCharacteristics,
  tallyGains,
  tallyRunes,
} from '#games/rqg/creation/allowances.ts';
import { type Decisions, giftsOf, HIGHEST_START, PASSION, withOpposites } from '#games/rqg/creation/plan.ts';
import { startMove } from '#games/rqg/creation/writing.ts';
import {
  characteristicCells,
  elementCells,
  linesOf,
  moreRunes,
  moreSkills,
  otherRuneCells,
  pairCells,
  passionCells,
  skillCells,
} from './lists.ts';
import { decide, foresee, type Making, type MakingPage } from './page.ts';

const STARTING = { max: HIGHEST_START, usual: 99 };
const DICE_FOR = CHARACTERISTICS.flatMap((name) => Array<string>(diceFor(name).count).fill(name));

function nameThrow(name: string, faces?: readonly number[]): string {
  const { count, plus } = diceFor(name);
  return [...(faces ?? [`${count}D6`]), ...(plus ? [plus] : [])].join('+');
}

function characteristicsIn({ memo }: Making, values: Values): Pick<Decisions, 'characteristics' | 'faces'> {
  const characteristics = numbersOf(linesIn(values));
  const kept = [...memo.faces].filter(([name]) => characteristics.get(name) === memo.characteristics.get(name));
  return { characteristics, faces: new Map(kept) };
}

export const characteristics: MakingPage = {
  description: 'Roll 3D6 for STR, CON, DEX, POW and CHA, and 2D6+6 for SIZ and INT, or type them.',
  ask: (context) => ({
    title: 'Characteristics',
    help: 'As they were rolled. What Runes and a homeland give is added for you.',
    fields: characteristicCells(context.memo.characteristics),
    preview(values) {
      const { characteristics, faces } = characteristicsIn(context, values);
      const notes = byCell(linesIn(values), (name) => nameThrow(name, faces.get(name)));
      return { ...tallyCharacteristics(characteristics), notes };
    },
  }),
  save: (context, { values }) => [...startMove(context.sheet), ...decide(context, characteristicsIn(context, values))],
  dice: {
    prompt: {
      kind: 'roll',
      id: 'dice',
      title: 'Roll them',
      help: '3D6 for STR, CON, DEX, POW and CHA, and 2D6+6 for SIZ and INT.',
      roll: () => ({ dice: DICE_FOR.map(() => 6), dieLabels: DICE_FOR, apart: true }),
    },
    save(context, reply) {
      const faces = new Map(
        CHARACTERISTICS.map((name) => [name, reply.faces.filter((_, at) => DICE_FOR[at] === name)]),
      );
      const totals = [...faces].map(([name, own]) => [name, sum(own) + diceFor(name).plus] as const);
      return decide(context, { faces, characteristics: new Map(totals) });
    },
  },
};

function runesIn({ sheet }: Making, values: Values): Pick<Decisions, 'runes' | 'toCharisma'> {
  const runes = withOpposites(numbersOf(linesOf(sheet, 'rune', values)), PAIR.start);
  const elements = giftsOf(runes).map(({ element }) => element);
  return { runes, toCharisma: elements.filter((element) => values.text(`gift of ${element}`) === 'CHA') };
}

function giftFields({ memo }: Making, above: Values): Fields {
  return giftsOf(numbersOf(linesIn(above))).map(({ element, to, by }) => ({
    kind: 'one',
    key: `gift of ${element}`,
    label: `${element} gives ${signed(by)} to`,
    options: optionsOf([to, 'CHA']),
    initial: memo.toCharisma.includes(element) ? 'CHA' : to,
  }));
}

export const runes: MakingPage = {
  description: 'Put three elements at 60, 40 and 20 and two paired Runes at 75, then spread 50 more points.',
  ask: (context) => ({
    title: 'Runes',
    help: 'Three elements start at 60, 40 and 20, and two paired Runes at 75. Then spread 50 more points.',
    ruling: 'Either element’s bonus may go to CHA.',
    fields: [
      ...elementCells(context.memo.runes, { ...STARTING, presets: ELEMENT_STARTS }),
      (above) => giftFields(context, above),
      ...pairCells(context.memo.runes, { ...STARTING, presets: [PAIR.raised] }),
      ...otherRuneCells(context.memo.runes, STARTING),
      moreRunes(context.sheet, STARTING),
    ],
    preview(values) {
      const { runes } = runesIn(context, values);
      return { ...tallyRunes(runes), blanks: byCell(linesIn(values), (name) => runes.get(name)) };
    },
  }),
  save: (context, { values }) => decide(context, runesIn(context, values)),
};

export const passions: MakingPage = {
  description: 'Passions start at 60, and one that is gained again adds 10.',
  ask: ({ sheet, memo }) => ({
    title: 'Passions',
    help: 'Each starts at 60, and a repeat adds 10. Those of a homeland, occupation or cult come next.',
    fields: passionCells(sheet, memo.passions, {
      ...STARTING,
      presets: [PASSION.start, PASSION.start + PASSION.repeat],
    }),
  }),
  save: (context, { values }) =>
    decide(context, { passions: numbersOf(linesOf(context.sheet, 'passion', values), () => PASSION.start) }),
};

const GAIN = { ...STARTING, presets: [GAINS.large, GAINS.small] };

export const skills: MakingPage = {
  description: 'Four skills gain 25 and five gain 10. None starts over 100.',
  ask: (context) => ({
    title: 'Skills',
    help: 'Four gain 25 and five gain 10. Beside each is its total, which stops at 100.',
    fields: [...skillCells(context.sheet, context.memo.gains, GAIN), moreSkills(context.sheet, GAIN)],
    preview(values) {
      const lines = linesOf(context.sheet, 'skill', values);
      const gains = numbersOf(lines, () => 0);
      const sheet = foresee(context, { gains });
      return { ...tallyGains(gains), notes: byCell(lines, (name) => `${ratingOf(sheet, name)}%`) };
    },
  }),
  save: (context, { values }) =>
    decide(context, { gains: numbersOf(linesOf(context.sheet, 'skill', values), () => 0) }),
};
