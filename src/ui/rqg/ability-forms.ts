import { abilityOf, nameOnSheet, ratingOf } from '#games/rqg/abilities.ts';
import { highestRating } from '#games/rqg/changes.ts';
import { CATEGORIES, type Category, isCharacteristic } from '#games/rqg/characteristics.ts';
import type { RqgEvent, RqgSheet } from '#games/rqg/rules.ts';
import { CHAOS, oppositeOf, RUNES } from '#games/rqg/runes.ts';
import { STANDARD_SKILLS, standardSkill } from '#games/rqg/skills.ts';
import type { Ability } from '#games/rqg/state.ts';
import { capitalised, plain } from '#games/words.ts';
import type { Field, Fields, Values } from '#machines/field.ts';
import { rating } from '#machines/rqg/rating.ts';
import { ask } from '../parts/FormDialog.tsx';
import type { RqgSeat } from './seat.ts';

type Kind = Ability['kind'];

export const KIND_NAMES: Record<Kind, string> = { rune: 'Rune', passion: 'Passion', skill: 'Skill' };

const SUGGESTIONS: Record<Kind, readonly string[]> = {
  rune: [...RUNES, CHAOS],
  passion: ['Devotion', 'Fear', 'Hate', 'Honor', 'Love (Family)', 'Loyalty (Clan)', 'Loyalty (Temple)'],
  skill: STANDARD_SKILLS.map(({ name }) => name),
};

/** A typed name in the spelling that the sheet or the rules already have for it. */
function spelled(sheet: RqgSheet, kind: Kind, typed: string): string {
  return (
    nameOnSheet(sheet, typed) ??
    [...SUGGESTIONS.rune, ...SUGGESTIONS[kind]].find((name) => plain(name) === plain(typed)) ??
    typed
  );
}

function nameField(sheet: RqgSheet, kind: Kind): Field {
  function check(typed: string): string | undefined {
    const name = spelled(sheet, kind, typed);
    if (isCharacteristic(name)) return `${name} is a characteristic.`;
    const taken = sheet.abilities.has(name) || SUGGESTIONS.rune.includes(name) ? abilityOf(sheet, name).kind : kind;
    return taken === kind ? undefined : `${name} is already a ${KIND_NAMES[taken]}.`;
  }
  return { kind: 'text', key: 'name', label: 'Name', suggestions: SUGGESTIONS[kind], check };
}

function ratingFields(sheet: RqgSheet, kind: Kind, name: string): Fields {
  const own = sheet.abilities.get(name);
  const opposite = kind === 'rune' && oppositeOf(name);
  const category = own?.kind === 'skill' ? own.category : (standardSkill(name)?.category ?? 'other');
  return [
    {
      kind: 'number',
      key: 'rating',
      label: kind === 'skill' ? 'Total, in percent' : 'Rating, in percent',
      hint: opposite ? `${opposite} moves with it.` : undefined,
      min: 0,
      max: highestRating(name),
      initial: own && ratingOf(sheet, name),
    },
    kind === 'skill' && {
      kind: 'one',
      key: 'category',
      label: 'Category',
      options: CATEGORIES.map((id) => ({ id, label: capitalised(id) })),
      initial: category,
    },
    (own !== undefined || name === CHAOS) && {
      kind: 'toggle',
      key: 'checked',
      label: 'Experience check',
      initial: sheet.checks.has(name),
    },
  ];
}

function skillEvents(sheet: RqgSheet, ability: string, values: Values): RqgEvent[] {
  const own = sheet.abilities.get(ability);
  const [from, to, checked] = [own && ratingOf(sheet, ability), values.number('rating'), values.flag('checked')];
  const category = values.text('category') as Category;
  const events: RqgEvent[] = [];
  if (from !== to || (own?.kind === 'skill' && own.category !== category))
    events.push({ type: 'rqg.skill-set', ability, category, from, to });
  if (checked !== sheet.checks.has(ability)) events.push({ type: 'rqg.check-set', ability, checked });
  return events;
}

/** Adds an ability, or with a name changes or removes it. */
export function editAbility(seat: RqgSeat, kind: Kind, name?: string): void {
  const sheet = seat.sheet();
  const nameIn = (values: Values): string => name ?? spelled(sheet, kind, values.text('name'));

  function save(values: Values): Promise<void> {
    const ability = nameIn(values);
    if (kind === 'skill') return seat.edit(`Writing in ${ability}`, skillEvents(seat.sheet(), ability, values));
    return seat.playQuietly(rating, {
      ability,
      kind,
      rating: values.number('rating'),
      checked: values.flag('checked'),
    });
  }

  function remove(ability: string): Promise<void> {
    if (kind !== 'skill') return seat.playQuietly(rating, { ability, kind });
    return seat.edit(`Removing ${ability}`, [
      { type: 'rqg.ability-removed', ability, from: ratingOf(seat.sheet(), ability) },
    ]);
  }

  ask({
    title: name ?? `Add a ${KIND_NAMES[kind]}`,
    fields: [name === undefined && nameField(sheet, kind), (above) => ratingFields(sheet, kind, nameIn(above))],
    onSubmit: save,
    other: name && name !== CHAOS ? { label: 'Remove', act: () => remove(name) } : undefined,
  });
}
