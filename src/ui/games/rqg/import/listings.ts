import { capitalised } from '#engine/words.ts';
import { nameFaces } from '#games/rqg/combat/bodies.ts';
import { type Bodily, sitesOf } from '#games/rqg/combat/wounds.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { maximumHitPoints, maximumMagicPoints } from '#games/rqg/core/attributes.ts';
import { maximumOf, pointsOf, withoutEffects } from '#games/rqg/core/points.ts';
import { moveField } from '#games/rqg/core/sheet-commands.ts';
import { bonusOf, type Use, usesOf } from '#games/rqg/core/weapons.ts';
import { KIND_NAMES, LIMITS, type Rated } from '#games/rqg/import/common/adventurer.ts';
import { weaponOf } from '#games/rqg/import/derive.ts';
import { lunars } from '#games/rqg/possessions/layer.ts';
import { printedRank, printedWeaponPoints } from '#games/rqg/stat-tables.ts';
import { abilityForm, bodyForm, type Draft, numberField, numberIn, poolForm, valueForm, weaponForm } from './forms.ts';
import { type Listing, PLAIN_LISTS, type Row } from './lists.ts';

function poolRow(draft: Draft, pool: 'hit' | 'magic'): Row {
  const natural = withoutEffects(draft.sheet);
  const [full, left] = [maximumOf(natural, pool)?.result, pointsOf(natural, pool)];
  const derived = (pool === 'hit' ? maximumHitPoints : maximumMagicPoints)(draft.found.characteristics)?.result;
  return {
    name: `${capitalised(pool)} points`,
    value: full === undefined ? '?' : `${left < full ? `${left} of ` : ''}${full}`,
    form: () => poolForm(draft, pool, derived),
  };
}

function attributes(draft: Draft): Listing {
  const { move, reputation = 0, money, ransom } = draft.found;
  const single = (
    name: string,
    value: string,
    ...form: [Parameters<typeof valueForm>[2], Parameters<typeof valueForm>[3]]
  ): Row => ({
    name,
    value,
    form: () => valueForm(draft, name, ...form),
  });
  const inLunars = { max: LIMITS.money, optional: true };
  const rows = [
    poolRow(draft, 'hit'),
    poolRow(draft, 'magic'),
    single('Move', move || '?', moveField(move), (values) => ({ move: values.text('move') })),
    single('Reputation', `${reputation}%`, numberField('to', 'In percent', reputation), (values) => ({
      reputation: values.number('to'),
    })),
    single('Money', lunars(money), numberField('to', 'Lunars', money, inLunars), (values) => ({
      money: values.number('to'),
    })),
    single(
      'Ransom',
      ransom === undefined ? '—' : lunars(ransom),
      numberField('to', 'Lunars', ransom, inLunars),
      (values) => ({
        ransom: numberIn(values, 'to'),
      }),
    ),
  ];
  return { title: 'Attributes', rows };
}

function abilities(draft: Draft, kind: Rated['kind']): Listing {
  const rowOf = (ability: Rated): Row => ({
    name: ability.name,
    detail: ability.checked ? 'Checked' : undefined,
    value: `${ratingOf(draft.sheet, ability.name)}%`,
    form: () => abilityForm(draft, kind, ability),
  });
  return {
    title: `${capitalised(KIND_NAMES[kind])}s`,
    add: { label: `Add a ${KIND_NAMES[kind]}`, form: () => abilityForm(draft, kind) },
    rows: draft.found.abilities.filter((ability) => ability.kind === kind).map(rowOf),
  };
}

const SHARES = { whole: ' and the bonus', half: ' and half the bonus', none: '' };

function weapons(draft: Draft): Listing {
  const { found, sheet } = draft;
  const known = (label: string, cell: string): string[] => (/\w/.test(cell) ? [`${label} ${cell}`] : []);
  function tell(use: Use): string {
    const opening = use.place > 0 ? `Also ${use.grip}, ${ratingOf(sheet, use.skill)}%: ` : '';
    const skill = use.skill === use.weapon ? [] : [`with ${use.skill}`];
    return (
      opening +
      [use.damage + SHARES[bonusOf(use)], use.type, ...known('SR', printedRank(sheet, use)), ...skill].join(', ')
    );
  }
  const rows = found.weapons.map((old): Row => {
    const weapon = weaponOf(old, found);
    return {
      name: weapon.name,
      detail: [...usesOf(weapon).map(tell), ...known('Hit points', printedWeaponPoints(sheet, weapon))].join('. '),
      value: `${ratingOf(sheet, weapon.skill)}%`,
      form: () => weaponForm(draft, old),
    };
  });
  return { title: 'Weapons', add: { label: 'Add a weapon', form: () => weaponForm(draft) }, rows };
}

function locations(draft: Draft): Listing {
  const rows = sitesOf(withoutEffects(draft.sheet) as Bodily).map(
    (site): Row => ({
      name: site.name,
      detail: `D20 ${nameFaces(site)}, armour ${site.armour}`,
      value: `${site.full ?? '?'} HP`,
      form: () => bodyForm(draft),
    }),
  );
  return { title: 'Hit locations', rows };
}

/** Everything that will be imported but the characteristics and the notes. */
export function listingsOf(draft: Draft): Listing[] {
  return [
    attributes(draft),
    ...(['rune', 'passion', 'skill'] as const).map((kind) => abilities(draft, kind)),
    weapons(draft),
    locations(draft),
    ...PLAIN_LISTS.map((list) => list(draft)),
  ];
}
