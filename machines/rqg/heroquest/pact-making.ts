import { Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { done, is } from '#engine/statechart.ts';
import { listed } from '#engine/words.ts';
import { toOther } from '#engine/world.ts';
import { changePow } from '#games/rqg/heroquest/body.ts';
import type { HeroEvent } from '#games/rqg/heroquest/define.ts';
import { type HeroContext, type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import type { Pact } from '#games/rqg/heroquest/events.ts';
import { countField, fellowField } from '#games/rqg/heroquest/fields.ts';
import { grant } from '#games/rqg/heroquest/grants.ts';
import { warnOfRoom } from '#games/rqg/heroquest/mastery.ts';
import { jealousOf, patronsOf } from '#games/rqg/heroquest/pacts.ts';
import { HERO } from '#games/rqg/heroquest/phrases.ts';
import type { HeroSheet } from '#games/rqg/heroquest/state.ts';
import { offered, offerFields, shareFrom, soulFields } from './prompts/soul-share.ts';

type Now = HeroContext<unknown, { readonly values: Values }>;

const TITLE = 'Make a pact';

const KINDS = [
  { id: 'word', label: 'Word' },
  { id: 'power', label: 'Power' },
  { id: 'soul', label: 'Soul' },
];

function askTerms(context: Now): Prompt {
  const { sheet, others } = context;
  const patrons = patronsOf(sheet);
  const max = Math.max(1, sheet.characteristics.POW ?? 0);
  return {
    kind: 'form',
    id: 'terms',
    title: TITLE,
    ruling: 'The text says only that a more limited Soul Pact shares less. The percentages are our defaults.',
    submit: 'Seal it',
    fields: [
      { kind: 'one', key: 'kind', label: 'A pact of', options: KINDS },
      fellowField(context, 'with', 'With'),
      (above) => [!above.text('with') && { kind: 'text', key: 'name', label: 'Their name' }],
      { kind: 'text', key: 'terms', label: 'Terms', optional: true },
      (above) => [above.text('kind') === 'power' && countField('pow', 'POW sacrificed', 1, { min: 1, max })],
      (above) =>
        above.text('kind') === 'soul'
          ? soulFields(sheet, others.get(above.text('with')))
          : offerFields('Mastery they grant'),
      patrons.length > 0 && { kind: 'toggle', key: 'chaotic', label: 'They are Chaotic' },
      patrons.length > 0 && { kind: 'toggle', key: 'associated', label: `They are a friend of ${listed(patrons)}` },
    ],
  };
}

function pactWith({ run, memo: { values } }: Now, character: string, partner?: HeroSheet): Pact {
  return {
    id: run,
    kind: values.text('kind') as Pact['kind'],
    partner: partner?.name ?? values.text('name'),
    character: partner && character,
    terms: values.text('terms'),
    share: values.text('kind') === 'soul' ? shareFrom(partner, values) : undefined,
  };
}

function ownPact(context: Now): Pact {
  const other = context.memo.values.text('with');
  return pactWith(context, other, context.others.get(other));
}

/** What a Word or Power Pact gives outright. A Soul Pact only shares, for as long as it lasts. */
function enticement(context: Now): HeroEvent[] {
  const pact = ownPact(context);
  const grants = offered(context.memo.values).map((each) => ({ ...each, reason: HERO.pact(pact.kind, pact.partner) }));
  return pact.share ? [] : grant(context.sheet, grants);
}

function jealous(context: Now): string[] {
  const { values } = context.memo;
  const { kind, partner } = ownPact(context);
  return jealousOf(context.sheet, kind, {
    name: partner,
    chaotic: values.flag('chaotic'),
    associated: values.flag('associated'),
  });
}

function objection(context: Now): string | undefined {
  const [rivals, { POW = 0 }] = [jealous(context), context.sheet.characteristics];
  if (context.memo.values.number('pow') > POW) return `There is only ${POW} POW to sacrifice.`;
  return rivals.length > 0 ? `${listed(rivals)} would be jealous, and few can talk a patron round.` : undefined;
}

function askSecondThoughts(context: Now): Prompt {
  const refused = objection(context);
  return {
    kind: 'choice',
    id: 'seal',
    title: 'Before you swear',
    help: warnOfRoom(enticement(context)).join(' '),
    choices: [
      { id: 'seal', label: 'Seal it', refused },
      { id: 'leave', label: 'Walk away' },
    ],
  };
}

function seal(context: Now): HeroHappening[] {
  const { owner, sheet, memo } = context;
  const pact = ownPact(context);
  return [
    { type: 'hero.pact-made', pact },
    ...changePow(sheet, -memo.values.number('pow')),
    ...enticement(context),
    ...toOther(pact.character, [{ type: 'hero.pact-made', pact: pactWith(context, owner, sheet) }]),
  ];
}

export const pactMaking = procedure({
  id: 'hero.pact-making',
  agency: 'willed',
  title: () => TITLE,
  memo: { values: new Values() },
  actions: { noteTerms: (_, { values }) => [{ remember: { values } }], sealPact: seal },
  guards: { hasADrawback: (context) => objection(context) !== undefined || warnOfRoom(enticement(context)).length > 0 },
  initial: 'bargaining',
  states: {
    bargaining: {
      description: 'Agree on a pact of Word, Power or Soul.',
      meta: { ask: askTerms },
      exit: 'noteTerms',
      on: { entered: 'weighing' },
    },
    weighing: {
      description: 'A patron may be jealous, or a Rune may have to give way.',
      always: [{ guard: 'hasADrawback', target: 'thinkingTwice' }, { target: 'sealed' }],
    },
    thinkingTwice: {
      description: 'If so, you can still walk away.',
      meta: { ask: askSecondThoughts },
      on: { chosen: [{ guard: is('seal'), target: 'sealed' }, { target: 'done' }] },
    },
    sealed: {
      description: 'You pay any POW, and take what the pact grants or shares.',
      type: 'final',
      entry: 'sealPact',
    },
    done,
  },
});
