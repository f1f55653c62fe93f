import { companionOf, isAfar, nameFor } from '#engine/companions.ts';
import { type Sent, sent } from '#engine/errand.ts';
import { Values } from '#engine/field.ts';
import type { Prompt, Reply } from '#engine/prompt.ts';
import { AGREED, awaiting, PASS } from '#engine/remote.ts';
import { done, is } from '#engine/statechart.ts';
import { listed } from '#engine/words.ts';
import { toOther } from '#engine/world.ts';
import { changePow } from '#games/rqg/heroquest/body.ts';
import type { HeroEvent } from '#games/rqg/heroquest/define.ts';
import { type HeroContext, type HeroHappening, procedure } from '#games/rqg/heroquest/define.ts';
import { joiningPact, sealApart } from '#games/rqg/heroquest/errands.ts';
import type { Pact } from '#games/rqg/heroquest/events.ts';
import { countField, fellowField } from '#games/rqg/heroquest/fields.ts';
import { grant } from '#games/rqg/heroquest/grants.ts';
import { warnOfRoom } from '#games/rqg/heroquest/mastery.ts';
import { jealousOf, pactMade, patronsOf } from '#games/rqg/heroquest/pacts.ts';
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

const MEANINGS: Readonly<Record<string, string>> = {
  word: 'A bargain. It costs nothing, and either of you can break it.',
  power: 'A link that costs POW for good. Whoever breaks it is cursed.',
  soul: 'Each of you uses the better of your masteries and skills, and can lend WILL. It is very hard to break.',
};

function askTerms(context: Now): Prompt {
  const { sheet, others } = context;
  const patrons = patronsOf(sheet);
  const max = Math.max(1, sheet.characteristics.POW ?? 0);
  return {
    kind: 'form',
    id: 'terms',
    title: TITLE,
    ruling:
      'For a Soul Pact, the rules say only that a more limited one shares less. Its percentages are ours, and you can change them.',
    submit: 'Seal it',
    fields: [
      (_, typed) => [
        { kind: 'one', key: 'kind', label: 'A pact of', options: KINDS, hint: MEANINGS[typed.text('kind') || 'word'] },
      ],
      fellowField(context, 'with', 'With'),
      (above) => [!above.text('with') && { kind: 'text', key: 'name', label: 'Their name' }],
      { kind: 'text', key: 'terms', label: 'Terms', optional: true },
      (above) => [above.text('kind') === 'power' && countField('pow', 'POW sacrificed', 1, { min: 1, max })],
      (above) =>
        above.text('kind') === 'soul'
          ? soulFields(sheet, above.text('with') ? (others.get(above.text('with')) ?? sheet) : undefined)
          : offerFields('Mastery they grant'),
      patrons.length > 0 && { kind: 'toggle', key: 'chaotic', label: 'They are known to be Chaotic' },
      patrons.length > 0 && {
        kind: 'toggle',
        key: 'associated',
        label: `They are a friend of ${listed(patrons)}`,
        hint: 'A patron resents any other pact of Power or Soul, and any pact with Chaos.',
      },
    ],
  };
}

const partnerIn = ({ memo }: Now): string => memo.values.text('with');

/** The pact as it stands on the sheet of whoever has `character` as their partner. */
function pactWith({ run, memo: { values } }: Now, character: string, partner: string, giver?: HeroSheet): Pact {
  return {
    id: run,
    kind: values.text('kind') as Pact['kind'],
    partner,
    character: character || undefined,
    terms: values.text('terms'),
    share: values.text('kind') === 'soul' ? shareFrom(giver, values) : undefined,
  };
}

function ownPact(context: Now): Pact {
  const { id = '', name = context.memo.values.text('name'), sheet } = companionOf(context, partnerIn(context)) ?? {};
  return pactWith(context, id, name, sheet);
}

const theirPact = (context: Now): Pact =>
  pactWith(context, context.owner, nameFor(context, partnerIn(context)), context.sheet);

/** The table can read an offer, so it holds no share. */
function offer(context: Now): Sent {
  const { share, ...pact } = theirPact(context);
  return sent(joiningPact, {
    pact,
    soul: share && { extent: share.extent, percent: context.memo.values.number('percent') },
  });
}

function askPartner(context: Now): Prompt {
  return awaiting(partnerIn(context), offer(context), {
    id: 'consent',
    title: `Will ${ownPact(context).partner} swear?`,
    choices: [
      { id: AGREED, label: 'They swear to it' },
      { id: PASS, label: 'They will not' },
    ],
  });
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
  const [refused, rivals] = [objection(context), jealous(context)];
  const isAffordable = context.memo.values.number('pow') <= (context.sheet.characteristics.POW ?? 0);
  return {
    kind: 'choice',
    id: 'seal',
    title: 'Before you swear',
    help: warnOfRoom(enticement(context)).join(' '),
    choices: [
      ...(rivals.length > 0 && isAffordable
        ? [
            {
              id: 'friend',
              label: `They are a friend of ${listed(rivals)}`,
              detail: 'Then nobody objects, and it is sealed',
            },
          ]
        : []),
      { id: 'seal', label: 'Seal it', refused },
      { id: 'leave', label: 'Walk away' },
    ],
  };
}

function seal(context: Now, { isHeard }: Reply): HeroHappening[] {
  const [own, theirs] = [ownPact(context), theirPact(context)];
  const price = [...changePow(context.sheet, -context.memo.values.number('pow')), ...enticement(context)];
  if (isHeard || isAfar(context, own.character))
    return [
      ...sealApart(context, own, theirs.share),
      ...price,
      ...toOther(own.character, isHeard ? [] : [offer(context)]),
    ];
  const partner = context.others.get(own.character ?? '');
  return [
    pactMade(context.sheet, own),
    ...price,
    ...toOther(own.character, partner ? [pactMade(partner, theirs)] : []),
  ];
}

export const pactMaking = procedure({
  id: 'hero.pact-making',
  agency: 'willed',
  title: () => TITLE,
  memo: { values: new Values() },
  actions: { noteTerms: (_, { values }) => [{ remember: { values } }], sealPact: seal },
  guards: {
    yourPartnerIsOnAnotherPhone: (context) => isAfar(context, partnerIn(context)),
    hasADrawback: (context) => objection(context) !== undefined || warnOfRoom(enticement(context)).length > 0,
  },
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
      always: [{ guard: 'hasADrawback', target: 'thinkingTwice' }, { target: 'offering' }],
    },
    thinkingTwice: {
      description: 'If so, you can still walk away.',
      meta: { ask: askSecondThoughts },
      on: {
        chosen: [
          { guard: is('seal', 'friend'), description: 'if you go ahead', target: 'offering' },
          { target: 'done' },
        ],
      },
    },
    offering: {
      description: 'Your partner must agree to it.',
      always: [{ guard: 'yourPartnerIsOnAnotherPhone', target: 'askingPartner' }, { target: 'sealed' }],
    },
    askingPartner: {
      description: 'A partner on another phone is asked there, and may refuse.',
      meta: { ask: askPartner },
      on: { chosen: [{ guard: is(AGREED), description: 'if they agree', target: 'sealed' }, { target: 'done' }] },
    },
    sealed: {
      description: 'You pay any POW, and take what the pact grants or shares.',
      type: 'final',
      entry: 'sealPact',
    },
    done,
  },
});
