import { companionOf, isAfar, nameFor } from '#engine/companions.ts';
import { type Sent, sent } from '#engine/errand.ts';
import { type Fields, optionsOf, Values } from '#engine/field.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { AGREED, awaiting, PASS } from '#engine/remote.ts';
import { done, is } from '#engine/statechart.ts';
import { toOther } from '#engine/world.ts';
import { whileConcentrating } from '#games/rqg/heroquest/concentration.ts';
import { type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import { losingPrize, prizeNamed } from '#games/rqg/heroquest/errands.ts';
import { countField, fellowField } from '#games/rqg/heroquest/fields.ts';
import { warnOfRoom } from '#games/rqg/heroquest/mastery.ts';
import { PRIZES, type Prize, type PrizeRoll, type Taking } from '#games/rqg/heroquest/prizes.ts';
import { HERO_RUNES } from '#games/rqg/heroquest/runes.ts';
import { changeTrial } from './prompts/attempt.ts';
import { foeFields, foeOf } from './prompts/foes.ts';
import { type Contest, contesting } from './steps/contesting.ts';
import { STRIVING, type Strife, wasAchieved } from './steps/striving.ts';

type Now = Strife;

const TITLE = 'Prize of victory';

const prizeIn = (plan: Values): Prize => prizeNamed(plan.text('prize'));
const victimIn = ({ memo }: Now): string => memo.plan.text('victim');
const rollOf = ({ memo }: Now): PrizeRoll | undefined => prizeIn(memo.plan).rolls[memo.stage];

function mostOf({ others, table }: Now, plan: Values): number {
  const sheet = others.get(plan.text('victim'));
  return (sheet && prizeIn(plan).most?.({ sheet, table }, plan.text('rune'))) ?? 999;
}

/** The plan with no more in it than the victim has at this moment, and than the victor can hold. */
function withinReach(context: Now, most = Infinity): Values {
  const { plan, stage } = context.memo;
  if (stage > 0) return plan;
  const limits = [plan.number('amount'), mostOf(context, plan), prizeIn(plan).room?.(context) ?? most, most];
  return new Values({ ...plan.all, amount: Math.min(...limits) });
}

function particulars(context: Now, { thing, rune, amount, rolls }: Prize): Fields {
  return [
    thing !== undefined && { kind: 'text', key: 'thing', label: thing },
    rune !== undefined && { kind: 'one', key: 'rune', label: rune, options: optionsOf(HERO_RUNES) },
    (above) => {
      const max = rune ? mostOf(context, above) : 999;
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
      fellowField(context, 'victim', 'From', { isHostile: true }),
      (above) => [!above.text('victim') && { kind: 'text', key: 'name', label: 'The victim', initial: 'Foe' }],
      (above) => particulars(context, prizeIn(above)),
    ],
  };
}

function takingOf(context: Now): Taking {
  const { run, table, memo } = context;
  const { plan } = memo;
  const { id = '', name = plan.text('name'), sheet } = companionOf(context, victimIn(context)) ?? {};
  return {
    id: run,
    victor: context,
    victim: sheet && { sheet, table },
    victorName: nameFor(context, id),
    victimName: name,
    thing: plan.text('thing'),
    rune: plan.text('rune'),
    amount: plan.number('amount'),
  };
}

function lossOf(context: Now): Sent {
  const { id, victorName, thing, rune, amount } = takingOf(context);
  return sent(losingPrize, { prize: context.memo.plan.text('prize'), id, victorName, thing, rune, amount });
}

function askVictim(context: Now): Prompt {
  const max = context.memo.plan.number('amount');
  return awaiting(victimIn(context), lossOf(context), {
    id: 'measure',
    title: `How much has ${takingOf(context).victimName} to give?`,
    fields: [countField('amount', 'They give', max, { max })],
    choices: [
      { id: AGREED, label: 'It is taken' },
      { id: PASS, label: 'There is nothing to take' },
    ],
  });
}

/** Only the first thing that a prize does touches its victim, whose own sheet decides what is lost. */
function share(context: Now, gives: PrizeRoll['gives'], isLost = false): HeroHappening[] {
  if (!gives) return [];
  const isOwed = context.memo.stage === 0 && !isLost;
  return [...gives(takingOf(context)).victor, ...toOther(victimIn(context), isOwed ? [lossOf(context)] : [])];
}

function take(context: Now, { prompt, isHeard }: Reply): HeroHappening[] {
  const { gives, held } = rollOf(context) ?? {};
  if (!held || context.memo.values.text('permanence')) return share(context, gives, prompt === 'measure' && isHeard);
  // A concentration must know the very mark that it holds up, which is the same on any sheet.
  const { victor = [], victim = [] } = gives?.({ ...takingOf(context), victim: context }) ?? {};
  return whileConcentrating([...victor, ...toOther(victimIn(context), victim)]);
}

function contestOf(context: Now): Contest {
  const { plan } = context.memo;
  const { title, magnitude, permanent, unopposed, held, gives } = rollOf(context) as PrizeRoll;
  const taking = takingOf(context);
  const named =
    unopposed || !plan.flag('resists')
      ? []
      : [
          {
            id: plan.text('victim') || 'victim',
            name: taking.victimName,
            isRemote: isAfar(context, victimIn(context)),
          },
        ];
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
    ruling: magnitude ? undefined : 'The rules give this prize a Rune but no magnitude. We suggest minor.',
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
    hearVictim: (context, { values }) => [{ remember: { plan: withinReach(context, values.number('amount')) } }],
    takePrize: (context, reply) => [...take(context, reply), { remember: { stage: context.memo.stage + 1 } }],
  },
  guards: {
    wasAchieved,
    victimsPhoneMustMeasureIt: (context) =>
      context.memo.stage === 0 && prizeIn(context.memo.plan).most !== undefined && isAfar(context, victimIn(context)),
    needsAnotherRoll: (context) => rollOf(context) !== undefined,
  },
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
      onDone: [{ guard: 'wasAchieved', target: 'measuring' }, { target: 'done' }],
    },
    measuring: {
      description: 'You can take no more than they have.',
      entry: 'measurePrize',
      always: [
        {
          guard: 'victimsPhoneMustMeasureIt',
          description: 'if the amount is on the victim’s phone',
          target: 'askingVictim',
        },
        { target: 'taking' },
      ],
    },
    askingVictim: {
      description: 'A victim on another phone gives it up there, and says how much that was.',
      meta: { ask: askVictim },
      on: {
        chosen: [
          { guard: is(AGREED), description: 'if they agree', target: 'taking', actions: 'hearVictim' },
          { target: 'done' },
        ],
      },
    },
    taking: {
      description: 'It is yours. Some prizes take a second roll to use.',
      entry: 'takePrize',
      always: [{ guard: 'needsAnotherRoll', target: 'wresting' }, { target: 'done' }],
    },
    done,
  },
});
