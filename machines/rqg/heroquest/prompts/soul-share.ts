import type { Field, Fields } from '#engine/field.ts';
import { optionsOf, type Values } from '#engine/field.ts';
import { namesOf } from '#games/rqg/core/abilities.ts';
import { abilityName } from '#games/rqg/core/names.ts';
import type { Share } from '#games/rqg/heroquest/events.ts';
import { countField } from '#games/rqg/heroquest/fields.ts';
import { notableRunes } from '#games/rqg/heroquest/mastery.ts';
import { lentWill, SOUL_PACTS, shareOf } from '#games/rqg/heroquest/pacts.ts';
import { HERO_RUNES, nameMastery } from '#games/rqg/heroquest/runes.ts';
import type { HeroSheet } from '#games/rqg/heroquest/state.ts';

// What each side puts into a Soul Pact: WILL, masteries, magic and skills.

const extentIn = (values: Values) => values.text('extent') as Share['extent'];

const itemsIn = (text: string): string[] =>
  text
    .split(/[,;\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

const RATED = /^(.*\S)\s+(\d{1,3})\s*%?$/;

function checkSkills(text: string): string | undefined {
  const unrated = itemsIn(text).find((item) => !RATED.test(item));
  return unrated && `“${unrated}” needs a rating. Write them like Orate 120, Sing 90.`;
}

export function offerFields(label: string): Fields {
  return [
    { kind: 'many', key: 'runes', label, options: optionsOf(HERO_RUNES), advanced: true },
    (above) =>
      above
        .list('runes')
        .map((rune) => countField(`rating ${rune}`, nameMastery(rune), 20, { max: 100, advanced: true })),
  ];
}

export const offered = (values: Values) =>
  values.list('runes').map((rune) => ({ rune, rating: values.number(`rating ${rune}`) }));

function allOf(key: string, label: string, names: readonly string[], advanced = false): Field | false {
  const initial = [...new Set(names)];
  return initial.length > 0 && { kind: 'many', key, label, options: optionsOf(initial), initial, advanced };
}

export function soulFields(sheet: HeroSheet, partner?: HeroSheet): Fields {
  const extents = Object.entries(SOUL_PACTS).map(([id, { label }]) => ({ id, label }));
  const shared: Fields = partner
    ? [
        allOf(
          'runes',
          'Runes shared',
          [sheet, partner].flatMap(({ hero }) => notableRunes(hero)),
        ),
        allOf(
          'skills',
          'Skills shared',
          [sheet, partner].flatMap((each) => namesOf(each, 'skill')),
          true,
        ),
      ]
    : [
        countField('will', 'Their WILL', 20),
        {
          kind: 'text',
          key: 'spells',
          label: 'Spells they share',
          hint: 'With commas between them.',
          optional: true,
          long: true,
        },
        {
          kind: 'text',
          key: 'their skills',
          label: 'Skills they share',
          hint: 'Such as Orate 120, Sing 90.',
          optional: true,
          long: true,
          check: checkSkills,
        },
        ...offerFields('Runes they share'),
      ];
  return [
    { kind: 'one', key: 'extent', label: 'How deep', options: extents },
    (above) => [countField('percent', 'WILL lent, in percent', SOUL_PACTS[extentIn(above)]?.percent, { max: 100 })],
    ...shared,
  ];
}

export function shareFrom(giver: HeroSheet | undefined, values: Values): Share {
  const [extent, percent, will] = [extentIn(values), values.number('percent'), values.number('will')];
  if (giver) {
    const skills = values.list('skills').filter((skill) => giver.abilities.has(skill));
    return shareOf(giver, extent, percent, { runes: values.list('runes'), skills });
  }
  const skills = itemsIn(values.text('their skills')).map((item) => {
    const [, name = '', rating] = RATED.exec(item) ?? [];
    return { name: abilityName('skill', name), rating: Number(rating) };
  });
  const formulas = itemsIn(values.text('spells'));
  return { extent, will, lends: lentWill(will, percent), masteries: offered(values), formulas, skills };
}
