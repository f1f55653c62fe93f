import { type Fields, optionsOf, Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import { toOther } from '#engine/world.ts';
import { whileConcentrating } from '#games/rqg/heroquest/concentration.ts';
import { type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import { countField, fellowField } from '#games/rqg/heroquest/fields.ts';
import { warnOfRoom } from '#games/rqg/heroquest/mastery.ts';
import { PRIZES, type Prize, type PrizeRoll, type Spoils, type Taking } from '#games/rqg/heroquest/prizes.ts';
import { HERO_RUNES } from '#games/rqg/heroquest/runes.ts';
import { changeTrial } from './prompts/attempt.ts';
import { foeFields, foeOf } from './prompts/foes.ts';
import { type Contest, contesting } from './steps/contesting.ts';
import { STRIVING, type Strife, wasAchieved } from './steps/striving.ts';

type Now = Strife;

const TITLE = 'Prize of victory';

const prizeIn = (plan: Values): Prize => PRIZES.find(({ id }) => id === plan.text('prize')) as Prize;
const rollOf = ({ memo }: Now): PrizeRoll | undefined => prizeIn(memo.plan).rolls[memo.stage];

function mostOf({ others, table }: Now, plan: Values): number {
  const sheet = others.get(plan.text('victim'));
  return (sheet && prizeIn(plan).most?.({ sheet, table }, plan.text('rune'))) ?? 999;
}

/** The plan with no more in it than the victim has at this moment. */
function withinReach(context: Now): Values {
  const { plan, stage } = context.memo;
  return stage > 0 ? plan : new Values({ ...plan.all, amount: Math.min(plan.number('amount'), mostOf(context, plan)) });
}

function particulars(context: Now, { thing, rune, amount, rolls }: Prize): Fields {
  return [
    thing !== undefined && { kind: 'text', key: 'thing', label: thing },
    rune !== undefined && { kind: 'one', key: 'rune', label: rune, options: optionsOf(HERO_RUNES) },
    (above) => {
      const max = mostOf(context, above);
      const hint = `The gamemaster’s call${max < 999 ? `, up to the ${max}% that they have` : ''}.`;
      return [amount !== undefined && countField('amount', amount.label, Math.min(max, amount.initial), { max, hint })];
    },
    rolls.some(({ unopposed }) => !unopposed) && {
      kind: 'toggle',
      key: 'resists',
      label: 'They resist',
      initial: true,
    },
  ];
}

function askPrize(context: Now): Prompt {
  const myth = context.sheet.hero.quest?.myth;
  return {
    kind: 'form',
    id: 'prize',
    title: TITLE,
    help: myth && `To take more than was won in ${myth} goes against the myth.`,
    submit: 'Claim it',
    fields: [
      {
        kind: 'one',
        key: 'prize',
        label: 'Prize',
        options: PRIZES.map(({ id, label }) => ({ id, label })),
        initial: 'recruit',
      },
      fellowField(context, 'victim', 'From'),
      (above) => [!above.text('victim') && { kind: 'text', key: 'name', label: 'The victim', initial: 'Foe' }],
      (above) => particulars(context, prizeIn(above)),
    ],
  };
}

function takingOf(context: Now): Taking {
  const { run, others, table, memo } = context;
  const { plan } = memo;
  const sheet = others.get(plan.text('victim'));
  return {
    id: run,
    victor: context,
    victim: sheet && { sheet, table },
    victimName: sheet?.name ?? plan.text('name'),
    thing: plan.text('thing'),
    rune: plan.text('rune'),
    amount: plan.number('amount'),
  };
}

function share(context: Now, gives?: (taking: Taking) => Spoils): HeroHappening[] {
  const { victor = [], victim = [] } = gives?.(takingOf(context)) ?? {};
  return [...victor, ...toOther(context.memo.plan.text('victim'), victim)];
}

function take(context: Now): HeroHappening[] {
  const roll = rollOf(context);
  const spoils = share(context, roll?.gives);
  return roll?.held && !context.memo.values.text('permanence') ? whileConcentrating(spoils) : spoils;
}

function contestOf(context: Now): Contest {
  const { plan } = context.memo;
  const { title, magnitude, permanent, unopposed, held, gives } = rollOf(context) as PrizeRoll;
  const taking = takingOf(context);
  const named =
    unopposed || !plan.flag('resists') ? [] : [{ id: plan.text('victim') || 'victim', name: taking.victimName }];
  const trial = changeTrial(context, title, {
    purpose: title,
    isInstant: !held,
    leavesOwnMark: true,
    runes: prizeIn(plan).runes,
    magnitude: magnitude ?? 'minor',
    permanence: permanent ? '1/2' : undefined,
  });
  return {
    ...trial,
    help: warnOfRoom(gives?.(taking).victor ?? []).join(' '),
    ruling: magnitude ? undefined : 'The text gives this prize a Rune but no magnitude. We start from minor.',
    fields: [...(trial.fields ?? []), ...foeFields(context, named)],
    foes: (values) => named.map((victim) => foeOf(context, victim, values)),
  };
}

export const prize = procedure({
  id: 'hero.prize',
  agency: 'willed',
  title: () => TITLE,
  memo: STRIVING,
  actions: {
    notePrize: (_, { values }) => [{ remember: { plan: values } }],
    seize: (context) => share(context, prizeIn(context.memo.plan).seizes),
    measurePrize: (context) => [{ remember: { plan: withinReach(context) } }],
    takePrize: (context) => [...take(context), { remember: { stage: context.memo.stage + 1 } }],
  },
  guards: { wasAchieved, needsAnotherRoll: (context) => rollOf(context) !== undefined },
  initial: 'choosing',
  states: {
    choosing: {
      description: 'Pick a prize, and the foe that it is taken from.',
      meta: { ask: askPrize },
      exit: ['notePrize', 'seize'],
      on: { entered: 'wresting' },
    },
    wresting: {
      ...contesting('Will it, against them if they resist.', contestOf),
      onDone: [{ guard: 'wasAchieved', target: 'taking' }, { target: 'done' }],
    },
    taking: {
      description: 'It is yours. Some prizes take a second roll to use.',
      entry: ['measurePrize', 'takePrize'],
      always: [{ guard: 'needsAnotherRoll', target: 'wresting' }, { target: 'done' }],
    },
    done,
  },
});
