import { withoutEntry } from '#engine/collections.ts';
import type { Field, Fields, Values } from '#engine/field.ts';
import { capitalised, listed } from '#engine/words.ts';
import { abilityOf, ratingOf, spelled } from '#games/rqg/core/abilities.ts';
import { highestRating, renaming } from '#games/rqg/core/changes.ts';
import { CATEGORIES, type Category, isCharacteristic } from '#games/rqg/core/characteristics.ts';
import { usualCategory } from '#games/rqg/core/names.ts';
import { CHAOS, oppositeOf, RUNES } from '#games/rqg/core/runes.ts';
import { STANDARD_SKILLS } from '#games/rqg/core/skills.ts';
import type { Ability } from '#games/rqg/core/state.ts';
import type { RqgEvent, RqgSheet } from '#games/rqg/rules.ts';
import { rating } from '#machines/rqg/core/rating.ts';
import { ask } from '#ui/kit/FormDialog.tsx';
import type { ActiveRqg } from './seat.ts';

type Kind = Ability['kind'];

export const KIND_NAMES: Record<Kind, string> = { rune: 'Rune', passion: 'Passion', skill: 'Skill' };

const SUGGESTIONS: Record<Kind, readonly string[]> = {
  rune: [...RUNES, CHAOS],
  passion: ['Devotion', 'Fear', 'Hate', 'Honor', 'Love (Family)', 'Loyalty (Clan)', 'Loyalty (Temple)'],
  skill: STANDARD_SKILLS.map(({ name }) => name),
};

/** What a typed name stands for. Retyping an ability's own name in another way renames it. */
function meant(sheet: RqgSheet, kind: Kind, typed: string, was?: string): string {
  if (was === undefined) return spelled(sheet, kind, typed);
  return typed === was ? was : spelled({ ...sheet, abilities: withoutEntry(sheet.abilities, was) }, kind, typed);
}

function nameField(sheet: RqgSheet, kind: Kind, was?: string): Field {
  function check(typed: string): string | undefined {
    const name = meant(sheet, kind, typed, was);
    if (name === was) return undefined;
    if (isCharacteristic(name)) return `${name} is a characteristic.`;
    if (was && (sheet.abilities.has(name) || name === CHAOS)) return `${name} is on the sheet already.`;
    const taken = sheet.abilities.has(name) || SUGGESTIONS.rune.includes(name) ? abilityOf(sheet, name).kind : kind;
    return taken === kind ? undefined : `${name} is already a ${KIND_NAMES[taken]}.`;
  }
  return { kind: 'text', key: 'name', label: 'Name', initial: was, suggestions: SUGGESTIONS[kind], check };
}

function ratingFields(sheet: RqgSheet, kind: Kind, name: string, was = name): Fields {
  const own = sheet.abilities.get(was);
  const opposite = kind === 'rune' && oppositeOf(name);
  const isFiled = own?.kind === 'skill' && (own.category !== 'other' || name === was);
  const category = isFiled ? own.category : usualCategory(name);
  return [
    {
      kind: 'number',
      key: 'rating',
      label: kind === 'skill' ? 'Total, in percent' : 'Rating, in percent',
      hint: opposite ? `${opposite} moves with it.` : undefined,
      min: 0,
      max: highestRating(name),
      initial: own && ratingOf(sheet, was),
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
      initial: sheet.checks.has(was),
    },
  ];
}

function skillEvents(sheet: RqgSheet, ability: string, values: Values, was = ability): RqgEvent[] {
  const own = sheet.abilities.get(was);
  const [from, to, checked] = [own && ratingOf(sheet, was), values.number('rating'), values.flag('checked')];
  const category = values.text('category') as Category;
  const events: RqgEvent[] = renaming(was, ability);
  if (from !== to || (own?.kind === 'skill' && own.category !== category))
    events.push({ type: 'rqg.skill-set', ability, category, from, to });
  if (checked !== sheet.checks.has(was)) events.push({ type: 'rqg.check-set', ability, checked });
  return events;
}

/** A skill that weapons are used with goes only once the player has said what becomes of them. */
function removeSkill(active: ActiveRqg, ability: string): unknown {
  const sheet = active.sheet();
  const removed: RqgEvent = { type: 'rqg.ability-removed', ability, from: ratingOf(sheet, ability) };
  const remove = (...weapons: string[]): Promise<void> =>
    active.edit(`Removing ${ability}`, [
      removed,
      ...weapons.map((name): RqgEvent => ({ type: 'rqg.weapon-removed', name })),
    ]);
  const weapons = [...sheet.weapons.values()].filter(({ skill }) => skill === ability).map(({ name }) => name);
  if (weapons.length === 0) return remove();
  const untrained = ratingOf({ ...sheet, abilities: withoutEntry(sheet.abilities, ability) }, ability);
  return ask({
    title: `Remove ${ability}?`,
    help: `Your ${listed(weapons)} would be left at ${untrained}% without this skill.`,
    fields: [
      {
        kind: 'toggle',
        key: 'weapons',
        label: `Remove the ${weapons.length > 1 ? 'weapons' : 'weapon'} too`,
        initial: true,
      },
    ],
    submit: 'Remove',
    onSubmit: (values) => remove(...(values.flag('weapons') ? weapons : [])),
  });
}

/** Adds an ability, or with a name changes or removes it. */
export function editAbility(active: ActiveRqg, kind: Kind, name?: string): void {
  const sheet = active.sheet();
  const isNameFixed = name !== undefined && kind === 'rune' && SUGGESTIONS.rune.includes(name);
  const nameIn = (values: Values): string => (isNameFixed ? name : meant(sheet, kind, values.text('name'), name));

  function save(values: Values): Promise<void> {
    const ability = nameIn(values);
    if (kind === 'skill')
      return active.edit(`Writing in ${ability}`, skillEvents(active.sheet(), ability, values, name));
    return active.playQuietly(rating, {
      ability,
      kind,
      rating: values.number('rating'),
      checked: values.flag('checked'),
      was: name,
    });
  }

  const remove = (ability: string): unknown =>
    kind === 'skill' ? removeSkill(active, ability) : active.playQuietly(rating, { ability, kind });

  ask({
    title: name ?? `Add a ${KIND_NAMES[kind]}`,
    fields: [!isNameFixed && nameField(sheet, kind, name), (above) => ratingFields(sheet, kind, nameIn(above), name)],
    corrects: name !== undefined,
    focus: name && 'rating',
    onSubmit: save,
    other: name && name !== CHAOS ? { label: 'Remove', act: () => remove(name) } : undefined,
  });
}
