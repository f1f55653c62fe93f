import { dice, sum } from '#dice/dice.ts';
import { signed } from '#dice/working.ts';
import { type Fields, type OneField, optionsOf, Values } from '#engine/field.ts';
import type { Prompt, Reply, Roll } from '#engine/prompt.ts';
import { is } from '#engine/statechart.ts';
import { learned, learningFields } from '#games/rqg/core/learning.ts';
import { RANKS, type Rank } from '#games/rqg/core/particulars.ts';
import { type HeroContext, type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import { countField } from '#games/rqg/heroquest/fields.ts';
import { UPSHOTS } from '#games/rqg/heroquest/phrases.ts';
import { fullSpirit } from '#games/rqg/heroquest/spirit.ts';
import {
  highestRank,
  investedPow,
  leastWill,
  masteredSkills,
  RANK_BONUSES,
  type Standing,
  willBonuses,
  willOf,
} from '#games/rqg/heroquest/will.ts';

type Now = HeroContext<unknown, { readonly values: Values }>;

function standingIn(values: Values): Standing {
  return {
    player: values.flag('player'),
    rank: values.text('rank') as Rank,
    masteredSkills: values.number('mastered'),
    investedPow: values.number('invested'),
  };
}

function willRoll(values: Values): Roll {
  const standing = standingIn(values);
  const [bonuses, least] = [willBonuses(standing), leastWill(standing)];
  const plus = sum(bonuses.map(({ value }) => value));
  return {
    dice: dice(3, 6),
    plus,
    headline: { figure: `3D6${plus > 0 ? signed(plus) : ''}`, caption: 'is your WILL' },
    notes: [bonuses.map(({ label, value }) => `${label} ${signed(value)}`).join(' · ') || 'No bonus applies.'],
    grading: {
      outcomes: [
        { id: 'stands', label: 'High enough to keep', tone: 'good' },
        { id: 'short', label: `Under ${least}: roll again`, tone: 'neutral' },
      ],
      grade: (faces) => (sum(faces) + plus >= least ? 'stands' : 'short'),
    },
  };
}

function askWill({ sheet }: Now): Prompt[] {
  const skills = masteredSkills(sheet);
  const options = RANKS.map((id) => ({ id, label: RANK_BONUSES[id].label, detail: `adds ${RANK_BONUSES[id].bonus}` }));
  const rank: OneField = { kind: 'one', key: 'rank', label: 'Highest rank', options, initial: highestRank(sheet) };
  // Every WILL roll takes a magic point, and those come from POW.
  const pow = learningFields(sheet, ['POW']);
  const standing: Fields = [
    { kind: 'toggle', key: 'player', label: 'A player character', initial: true },
    skills.length > 0 && {
      kind: 'many',
      key: 'natural',
      label: 'Natural skills, which do not count',
      options: optionsOf(skills),
      advanced: true,
    },
    (above) => [countField('mastered', 'Skills at 90% or more', skills.length - above.list('natural').length)],
    countField('invested', 'POW invested', investedPow(sheet), { hint: 'In Rune spells and enchantments.' }),
  ];
  return [
    { kind: 'roll', id: 'roll', title: 'Roll for WILL', fields: [...pow, rank, ...standing], roll: willRoll },
    {
      kind: 'form',
      id: 'type',
      title: 'Type it',
      submit: 'Save',
      fields: [{ kind: 'number', key: 'will', label: 'WILL', min: 1, max: 999 }, ...pow, rank],
    },
  ];
}

function takeWill({ sheet, memo }: Now, { type, total, faces, values }: Reply): HeroHappening[] {
  const { opted, will, spirit } = sheet.hero;
  const to = type === 'entered' ? values.number('will') : total;
  const [bonus, withStakes] = [to - sum(faces), willOf({ ...sheet.hero, will: to })];
  return [
    { upshot: { text: UPSHOTS.will(to), detail: withStakes > to ? UPSHOTS.onQuest(withStakes) : undefined } },
    !opted && { type: 'hero.opted', on: true },
    ...learned(sheet, ['POW'], memo.values),
    {
      type: 'hero.will-set',
      from: will || undefined,
      to,
      rank: standingIn(memo.values).rank,
      ...(type === 'rolled' && bonus >= 0 && { bonus }),
    },
    { type: 'hero.spirit-set', from: will ? spirit : undefined, to: fullSpirit({ ...sheet.hero, will: to }) },
  ];
}

/** Finding a character's WILL, which is how it takes up heroquesting. */
export const generation = procedure({
  id: 'hero.generation',
  agency: 'clerical',
  title: () => 'WILL',
  memo: { values: new Values() },
  actions: { noteStanding: (_, { values }) => [{ remember: { values } }], takeWill },
  initial: 'rolling',
  states: {
    rolling: {
      description: 'Roll 3D6, and add your bonuses for rank, mastered skills and invested POW. Or type it in.',
      meta: { ask: askWill },
      exit: 'noteStanding',
      on: { rolled: 'checkingMinimum', entered: 'found' },
    },
    checkingMinimum: {
      description: 'A player character’s rank sets a minimum WILL.',
      always: [
        { guard: is('short'), description: 'if it is under the minimum', target: 'rerolling' },
        { target: 'found' },
      ],
    },
    rerolling: {
      description: 'Under that, roll again.',
      meta: {
        ask: ({ memo }) => ({
          kind: 'roll',
          id: 'again',
          title: 'Roll again',
          rollOn: 'Roll until it is enough',
          roll: () => willRoll(memo.values),
        }),
      },
      on: { rolled: 'checkingMinimum' },
    },
    found: { description: 'That is your WILL, and your Spirit starts full.', type: 'final', entry: 'takeWill' },
  },
});
