import * as v from 'valibot';
import { withoutEntry } from '#engine/collections.ts';
import { integer } from '#engine/events.ts';
import type { Field, Fields, Values } from '#engine/field.ts';
import { firmly } from '#engine/procedure.ts';
import { linkTo } from '#engine/prompt.ts';
import { capitalised, listed } from '#engine/words.ts';
import { evolved } from '#engine/world.ts';
import { abilityOf, ratingOf, spelled } from './abilities.ts';
import { highestRating, renaming, setRating } from './changes.ts';
import { CATEGORIES, type Category, isCharacteristic } from './characteristics.ts';
import type { RqgEvent, RqgHappening, RqgWorld } from './define.ts';
import { command } from './define.ts';
import { usualCategory } from './names.ts';
import { CHAOS, oppositeOf, RUNES } from './runes.ts';
import { STANDARD_SKILLS } from './skills.ts';
import type { Ability, RqgSheet } from './state.ts';
import { ratingRose, ratingsChanged } from './triggers.ts';

type Kind = Ability['kind'];

const kind = v.picklist(['rune', 'passion', 'skill']);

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

export function nameField(sheet: RqgSheet, kind: Kind, was?: string): Field {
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

const ratingInput = v.object({
  ability: v.string(),
  kind: v.picklist(['rune', 'passion']),
  rating: integer,
  checked: v.optional(v.boolean()),
  /** What it was called until now. */
  was: v.optional(v.string()),
});

function ratingHappenings(world: RqgWorld, given: v.InferOutput<typeof ratingInput>): RqgHappening[] {
  const { ability, kind, was = ability, rating } = given;
  const renamed = renaming(was, ability);
  const sheet = evolved(world, world.sheet, renamed);
  const [from, { checked = sheet.checks.has(ability) }] = [ratingOf(sheet, ability), given];
  // A new name may make it one of a pair.
  const isSame = sheet.abilities.get(ability)?.rating === rating && (was === ability || !oppositeOf(ability));
  return [
    ...renamed,
    ...(isSame ? [] : setRating(sheet, ability, kind, rating)),
    rating > from && ratingRose.raise({ ability, from }),
    checked !== sheet.checks.has(ability) && { type: 'rqg.check-set', ability, checked },
    ratingsChanged.raise(),
  ];
}

/** A typed rating has the same consequences as a rolled one. */
export const setAffinity = command({
  id: 'rqg.rating',
  input: ratingInput,
  examples: () =>
    [20, 55].flatMap((rating) =>
      ['Air', 'Death', CHAOS].map((ability) => ({ ability, kind: 'rune' as const, rating })),
    ),
  title: ({ input }) => `Writing in ${input.ability}`,
  decide: (world) => ratingHappenings(world, world.input),
});

const weaponsOf = ({ weapons }: RqgSheet, ability: string): string[] =>
  [...weapons.values()].filter(({ skill }) => skill === ability).map(({ name }) => name);

/** A skill that weapons are used with goes only once the player has said what becomes of them. */
export const removeAbility = command({
  id: 'rqg.remove-ability',
  formerId: 'rqg.rating',
  input: v.object({ ability: v.string(), rating: v.optional(v.never()) }),
  examples: ({ sheet }) =>
    [...sheet.abilities.keys()].filter((ability) => ability !== CHAOS).map((ability) => ({ ability })),
  title: ({ input }) => `Removing ${input.ability}`,
  refusal: ({ sheet, input }) => (sheet.abilities.has(input.ability) ? undefined : firmly('That is not on the sheet.')),
  form({ sheet, input: { ability } }) {
    const weapons = weaponsOf(sheet, ability);
    if (weapons.length === 0) return undefined;
    const untrained = ratingOf({ ...sheet, abilities: withoutEntry(sheet.abilities, ability) }, ability);
    return {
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
    };
  },
  decide: ({ sheet, input: { ability } }, values) => [
    { type: 'rqg.ability-removed', ability, from: ratingOf(sheet, ability) },
    ...(values.flag('weapons') ? weaponsOf(sheet, ability) : []).map(
      (name): RqgEvent => ({ type: 'rqg.weapon-removed', name }),
    ),
    ratingsChanged.raise(),
  ],
});

interface Writing {
  readonly sheet: RqgSheet;
  readonly input: { readonly kind: Kind; readonly name?: string };
}

const hasFixedName = ({ input: { kind, name } }: Writing): boolean =>
  kind === 'rune' && SUGGESTIONS.rune.includes(name ?? '');

function nameIn(writing: Writing, values: Values): string {
  const { kind, name = '' } = writing.input;
  return hasFixedName(writing) ? name : meant(writing.sheet, kind, values.text('name'), writing.input.name);
}

/** Adds an ability, or with a name changes it. */
export const writeAbility = command({
  id: 'rqg.write-ability',
  input: v.object({ kind, name: v.optional(v.string()) }),
  examples: ({ sheet }) => [
    ...kind.options.map((each) => ({ kind: each })),
    ...[...sheet.abilities].map(([name, ability]) => ({ kind: ability.kind, name })),
  ],
  title: (writing, values) => `Writing in ${nameIn(writing, values)}`,
  form(writing) {
    const {
      sheet,
      input: { kind, name },
    } = writing;
    return {
      title: name ?? `Add a ${KIND_NAMES[kind]}`,
      fields: [
        !hasFixedName(writing) && nameField(sheet, kind, name),
        (above) => ratingFields(sheet, kind, nameIn(writing, above), name),
      ],
      corrects: name !== undefined,
      focus: name && 'rating',
      other: name !== undefined && name !== CHAOS && linkTo('Remove', removeAbility, { ability: name }),
    };
  },
  decide(world, values) {
    const [ability, { kind, name: was }] = [nameIn(world, values), world.input];
    if (kind === 'skill') return skillEvents(world.sheet, ability, values, was);
    const checked = values.has('checked') ? values.flag('checked') : undefined;
    return ratingHappenings(world, { ability, kind, rating: values.number('rating'), checked, was });
  },
});
