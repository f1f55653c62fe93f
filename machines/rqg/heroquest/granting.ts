import { type Field, type Fields, optionsOf, Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { highestFirst, namesOf } from '#games/rqg/core/abilities.ts';
import { type HeroContext, procedure } from '#games/rqg/heroquest/define.ts';
import { countField } from '#games/rqg/heroquest/fields.ts';
import { evolveHero } from '#games/rqg/heroquest/fold.ts';
import {
  ALLIED,
  CULT_GRANTS,
  cultGrants,
  type Grant,
  grant,
  RACES,
  raceGrants,
  shamanGrants,
  sorceryGrant,
  sorceryLimit,
  TIED,
} from '#games/rqg/heroquest/grants.ts';
import { masteryOf, warnOfRoom } from '#games/rqg/heroquest/mastery.ts';
import { pactedCults } from '#games/rqg/heroquest/pacts.ts';
import { REASONS } from '#games/rqg/heroquest/phrases.ts';
import { HERO_RUNES } from '#games/rqg/heroquest/runes.ts';
import type { HeroSheet } from '#games/rqg/heroquest/state.ts';

type Now = HeroContext<unknown, { readonly values: Values }>;

const RUNES = optionsOf(HERO_RUNES);
const manyRunes = (key: string, label: string, advanced = false): Field => ({
  kind: 'many',
  key,
  label,
  options: RUNES,
  advanced,
});
const oneRune: Field = { kind: 'one', key: 'rune', label: 'Rune', options: RUNES };

interface Source {
  readonly label: string;
  fields(sheet: HeroSheet): Fields;
  grants(values: Values): Grant[];
}

const race: Source = {
  label: 'Race',
  fields: () => [
    {
      kind: 'one',
      key: 'race',
      label: 'Race',
      options: [...optionsOf([...RACES.keys()]), { id: '', label: 'Another' }],
    },
    (above) =>
      above.text('race') ? [] : [{ kind: 'text', key: 'people', label: 'Its name' }, manyRunes('tied', 'Tied to')],
  ],
  grants: (values) =>
    raceGrants(values.text('race') || values.text('people'), RACES.get(values.text('race')) ?? values.list('tied')),
};

const cult: Source = {
  label: 'Rank in a cult',
  fields(sheet) {
    const { cults } = sheet;
    // An initiate's strongest Runes are most often their god's.
    const own = highestFirst(sheet, namesOf(sheet, 'rune')).filter((rune) => HERO_RUNES.includes(rune));
    const options = optionsOf([...new Set([...own, ...HERO_RUNES])]);
    return [
      {
        kind: 'text',
        key: 'god',
        label: 'God',
        initial: pactedCults(sheet)[0] ?? [...cults.keys()][0],
        suggestions: [...cults.keys()],
      },
      (above) => {
        const initial = CULT_GRANTS.find(({ id }) => id === cults.get(above.text('god'))?.rank)?.id;
        return [{ kind: 'one', key: 'rank', label: 'Rank', options: CULT_GRANTS, initial }];
      },
      { kind: 'many', key: 'major', label: 'The god’s major Runes', hint: 'Your own Runes are listed first.', options },
      manyRunes('minor', 'The god’s minor Runes', true),
      manyRunes('embodied', 'Runes that the god embodies', true),
    ];
  },
  grants: (values) => cultGrants(values.text('god'), values.text('rank'), (aspect) => values.list(aspect)),
};

const SOURCES: Record<string, Source> = {
  origins: {
    label: 'Race and cult',
    fields: (sheet) => [...race.fields(sheet), ...(pactedCults(sheet).length > 0 ? cult.fields(sheet) : [])],
    grants: (values) => [...race.grants(values), ...cult.grants(values)],
  },
  race,
  cult,
  shaman: {
    label: 'Being a shaman',
    fields: () => [
      { kind: 'text', key: 'spirit', label: 'An allied Great Spirit, if any', optional: true },
      (above) => [above.text('spirit') !== '' && manyRunes('major', 'Its major Runes')],
    ],
    grants: (values) => shamanGrants(values.text('spirit'), values.list('major')),
  },
  sorcery: {
    label: 'A sorcery spell',
    fields: ({ spells }) => [
      { kind: 'text', key: 'spell', label: 'Spell', suggestions: [...spells.keys()] },
      countField('skill', 'Skill in it', 100),
      oneRune,
    ],
    grants: (values) => [sorceryGrant(values.text('spell'), values.text('rune'), values.number('skill'))],
  },
  found: {
    label: 'Finding the Rune itself',
    fields: () => [
      oneRune,
      {
        kind: 'one',
        key: 'bond',
        label: 'Bond',
        options: [
          { id: 'Tied', label: 'Tied', detail: `${TIED}%` },
          { id: 'Allied', label: 'Allied', detail: `${ALLIED}%` },
        ],
      },
    ],
    grants: (values) => {
      const bond = values.text('bond');
      return [
        {
          rune: values.text('rune'),
          rating: bond === 'Allied' ? ALLIED : TIED,
          reason: REASONS.found(bond),
        },
      ];
    },
  },
};

function askSource({ sheet }: Now): Prompt {
  const options = Object.entries(SOURCES).map(([id, { label }]) => ({ id, label }));
  return {
    kind: 'form',
    id: 'source',
    title: 'Gain Rune mastery',
    help: 'Mastery is not your Rune affinity. It starts at 10% in every Rune, and multiplies your WILL. Only the highest grant counts.',
    ruling: 'A Rune that a god embodies counts as one of its major Runes too. No grant restores a Severed Rune.',
    submit: 'Take the grant',
    fields: [
      {
        kind: 'one',
        key: 'source',
        label: 'Through',
        options,
        initial: sheet.hero.hasOrigins ? 'cult' : 'origins',
      },
      (above) => SOURCES[above.text('source')]?.fields(sheet) ?? [],
      {
        kind: 'toggle',
        key: 'twisted',
        label: 'Twisted by Chaos',
        hint: 'Its opposite need not give way.',
        advanced: true,
      },
    ],
  };
}

function granted({ sheet, memo: { values } }: Now) {
  const grants = SOURCES[values.text('source')]?.grants(values) ?? [];
  return grant(
    sheet,
    grants.map((each) => ({ ...each, twisted: values.flag('twisted') })),
  );
}

function warnings(context: Now): string[] {
  const { values } = context.memo;
  const events = granted(context);
  const limit = sorceryLimit(masteryOf(events.reduce(evolveHero, context.sheet).hero, values.text('rune')).rating);
  const overreach = values.number('skill') > limit ? [`That mastery lets a spell reach only ${limit}%.`] : [];
  const isGodless = values.text('source') === 'origins' && values.has('god') && cult.grants(values).length === 0;
  const unticked = isGodless
    ? [`No Rune of ${values.text('god')} is ticked, so your rank gives nothing. Undo to tick some.`]
    : [];
  return [...warnOfRoom(events), ...overreach, ...unticked, ...(events.length === 0 ? ['This raises no Rune.'] : [])];
}

export const granting = procedure({
  id: 'hero.granting',
  agency: 'clerical',
  title: () => 'Gain Rune mastery',
  memo: { values: new Values() },
  actions: { noteSource: (_, { values }) => [{ remember: { values } }], raiseMasteries: granted },
  guards: { thereIsACatch: (context) => warnings(context).length > 0 },
  initial: 'namingSource',
  states: {
    namingSource: {
      description: 'Say where the mastery comes from.',
      meta: { ask: askSource },
      exit: 'noteSource',
      on: { entered: 'weighing' },
    },
    weighing: {
      description: 'Opposite Runes share 100%.',
      always: [{ guard: 'thereIsACatch', target: 'warning' }, { target: 'granted' }],
    },
    warning: {
      description: 'You are told first if one must give way.',
      meta: {
        ask: (context) => ({
          kind: 'form',
          id: 'warning',
          title: 'Be warned',
          help: warnings(context).join(' '),
          submit: 'So be it',
        }),
      },
      on: { entered: 'granted' },
    },
    granted: { description: 'Each Rune takes the highest of its grants.', type: 'final', entry: 'raiseMasteries' },
  },
});
