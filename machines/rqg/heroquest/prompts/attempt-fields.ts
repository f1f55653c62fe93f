import type { Term } from '#dice/working.ts';
import { type Field, type Fields, type OneField, type Option, optionsOf, type Values } from '#engine/field.ts';
import { pointsOf } from '#games/rqg/core/points.ts';
import {
  type Attempt,
  DEFIANCES,
  isWithinTime,
  MAGNITUDES,
  type Magnitude,
  PERMANENCES,
  PERMANENT_COSTS,
  REENACTMENTS,
  SCOPES,
  type Scope,
  SPIRIT_TARGETS,
} from '#games/rqg/heroquest/attempt.ts';
import { formulasOf, isDisembodied } from '#games/rqg/heroquest/body.ts';
import { countField, runeOptions } from '#games/rqg/heroquest/fields.ts';
import { masteryOf, runesOf } from '#games/rqg/heroquest/mastery.ts';
import { times } from '#games/rqg/heroquest/multiple.ts';
import { associationOf, oppositeRune, tierOf } from '#games/rqg/heroquest/runes.ts';
import type { Present } from '#games/rqg/heroquest/state.ts';
import { compulsionsOf } from '#games/rqg/heroquest/traits.ts';

/** What a procedure already knows of an attempt. The player can still change any of it. */
export interface Preset extends Partial<Attempt> {
  /** The only Runes that will serve. */
  readonly runes?: readonly string[];
  readonly purpose?: string;
  readonly defending?: boolean;
  /** Its foes need room on the card too, so more waits under Adjust. */
  readonly isContest?: boolean;
  /** It is over once it is done, and needs no concentration. */
  readonly isInstant?: boolean;
  /** Its procedure records what it does. */
  readonly leavesOwnMark?: boolean;
  /** The Rune that a defender is up against. */
  readonly resisting?: string;
}

export const UNKNOWN_FORMULA = '?';

function tableOptions(table: Record<string, { label: string; by: string; like?: string }>): Option[] {
  return Object.entries(table).map(([id, { label, by, like }]) => ({
    id,
    label,
    detail: like ? `${times(by)}, as ${like}` : times(by),
  }));
}

export const SCOPE_OPTIONS = tableOptions(SCOPES);
export const MAGNITUDE_OPTIONS = tableOptions(MAGNITUDES);

function multiplierField(key: string, label: string, range: readonly string[], initial?: string): OneField {
  return { kind: 'one', key, label, options: range.map((id) => ({ id, label: times(id) })), initial, advanced: true };
}

/** Of the traits that have taken hold, those that an act through this Rune goes against. The undefied come first. */
function traitsAgainst(present: Present, { resisting }: Preset, rune: string): string[] {
  const compulsions = compulsionsOf(present);
  const against = [oppositeRune(rune), resisting].flatMap((each) => (each && compulsions.has(each) ? each : []));
  return against.sort((a, b) => Number(mustFirstDefy(present, b)) - Number(mustFirstDefy(present, a)));
}

/** The trait that the player says an attempt goes against, or else the only one that it can. */
export function traitDefied(present: Present, values: Values): string | undefined {
  return values.text('which trait') || [...compulsionsOf(present).keys()][0];
}

export function mustFirstDefy(present: Present, trait = ''): boolean {
  return compulsionsOf(present).get(trait) === 'compelled';
}

/** A defender who has not defied a trait does not resist at all. */
function defianceOf(present: Present, { defending }: Preset, trait: string | undefined, by: string): string {
  return defending && mustFirstDefy(present, trait) ? '0' : by;
}

/** The attempt as it stands if the player changes nothing. */
export function usualAttempt(present: Present, preset: Preset): Attempt {
  const { hero } = present.sheet;
  const rune = preset.rune ?? runesOf(hero).find((each) => preset.runes?.includes(each) ?? true) ?? '';
  const [trait] = traitsAgainst(present, preset, rune);
  return {
    scope: 'target',
    magnitude: 'minor',
    withinTime: isWithinTime(hero),
    asSpirit: isDisembodied(present) ? 'living' : undefined,
    defiance: trait && defianceOf(present, preset, trait, '1/2'),
    ...preset,
    rune,
  };
}

function runeFields(present: Present, preset: Preset, rune: string): Fields {
  const { rating } = masteryOf(present.sheet.hero, rune);
  const { name, multipliers } = tierOf(rating);
  const compulsions = compulsionsOf(present);
  const accord = compulsions.has(rune) ? 'with' : '';
  return [
    multipliers.length > 1 &&
      multiplierField(
        `association ${rune}`,
        `Multiplier for ${rune}, which is ${name}`,
        multipliers,
        associationOf(rating),
      ),
    {
      kind: 'one',
      key: 'trait',
      label: 'Runic trait',
      options: [
        { id: '', label: 'Not involved' },
        ...(compulsions.size > 0 ? [{ id: 'with', label: 'With it' }] : []),
        { id: 'against', label: 'Against it' },
      ],
      initial: usualAttempt(present, { ...preset, rune }).defiance ? 'against' : accord,
      advanced: compulsions.size === 0 || (preset.isContest && !traitsAgainst(present, preset, rune).length),
    },
    (above) => {
      if (above.text('trait') !== 'against') return [];
      const [options, [initial]] = [optionsOf([...compulsions.keys()]), traitsAgainst(present, preset, rune)];
      return [
        options.length > 1 && { kind: 'one', key: 'which trait', label: 'Which trait', options, initial },
        multiplierField('defiance', 'Against the trait', DEFIANCES),
      ];
    },
  ];
}

function permanenceFields(magnitude: string, { defending }: Preset): Fields {
  const costs = defending ? undefined : PERMANENT_COSTS[magnitude as Magnitude];
  function cost(name: string, range?: readonly [number, number] | 'typed'): Field | false {
    const key = `${name} ${magnitude}`;
    if (range === 'typed')
      return {
        kind: 'number',
        key,
        label: `${name} it costs`,
        hint: 'The rules give no figure: it is the gamemaster’s call.',
        min: 0,
        max: 999,
      };
    return (
      range !== undefined &&
      countField(key, `${name} it costs, ${range.join(' to ')}`, range[0], { min: range[0], max: range[1] })
    );
  }
  return [
    multiplierField('permanence', 'Permanence', PERMANENCES),
    costs !== undefined && {
      kind: 'toggle',
      key: 'waived',
      label: 'Gamemaster waives the lasting cost',
      advanced: true,
    },
    (above) => (above.flag('waived') ? [] : [cost('POW', costs?.pow), cost('WILL', costs?.will)]),
  ];
}

/** Ways to bring more WILL to this one task. */
function boostFields(present: Present, foes: readonly string[]): Fields {
  const { cults, characteristics, hero } = present.sheet;
  const allies = [...hero.pacts.values()].flatMap(({ id, partner, character = '', share }) =>
    share && !foes.includes(character) ? { id, label: partner, detail: `+${share.lends}` } : [],
  );
  return [
    allies.length > 0 && { kind: 'many', key: 'allies', label: 'Soul Pacts that agree to this', options: allies },
    countField('thrown', 'POW sacrificed, permanently', 0, { max: characteristics.POW ?? 0, advanced: true }),
    ...[...cults.keys()].map((cult) => {
      const max = pointsOf(present, { cult });
      return max > 0 && countField(`thrown ${cult}`, `${cult} Rune points thrown in`, 0, { max, advanced: true });
    }),
  ];
}

export function attemptFields(present: Present, preset: Preset): Fields {
  const { hero } = present.sheet;
  const usual = usualAttempt(present, preset);
  const { defending = false } = preset;
  const runes = preset.runes ?? [...new Set([...runesOf(hero), usual.rune])];
  const none = (label: string): Option => ({ id: '', label });
  const spells = [none('None'), ...optionsOf(formulasOf(present.sheet)), { id: UNKNOWN_FORMULA, label: 'Another' }];
  const myths = REENACTMENTS.map((id) => ({
    id,
    label: id.includes('/') ? 'Against the myth' : 'With the myth',
    detail: times(id),
  }));
  return [
    {
      kind: 'one',
      key: 'rune',
      label: defending ? 'Defending Rune' : 'Rune',
      options: runeOptions(hero, runes),
      initial: usual.rune,
      advanced: runes.length === 1,
    },
    {
      kind: 'one',
      key: 'magnitude',
      label: 'Magnitude',
      options: MAGNITUDE_OPTIONS,
      initial: usual.magnitude,
      advanced: defending,
    },
    {
      kind: 'one',
      key: 'scope',
      label: 'Scope',
      options: SCOPE_OPTIONS,
      initial: usual.scope,
      advanced: defending || preset.isContest || preset.purpose !== undefined,
    },
    {
      kind: 'many',
      key: 'is',
      label: 'The change is',
      options: [
        ...(preset.permanence ? [] : [{ id: 'permanent', label: 'Permanent' }]),
        { id: 'trivial', label: 'Trivial' },
        { id: 'withinTime', label: 'In the mortal world' },
      ],
      initial: usual.withinTime ? ['withinTime'] : [],
      advanced: defending,
    },
    (above) =>
      preset.permanence || above.list('is').includes('permanent')
        ? permanenceFields(above.text('magnitude'), preset)
        : [],
    (above) => runeFields(present, preset, above.text('rune')),
    {
      kind: 'one',
      key: 'reenactment',
      label: 'Re-enactment',
      options: [none('None'), ...myths],
      advanced: !hero.quest?.myth,
    },
    {
      kind: 'one',
      key: 'asSpirit',
      label: 'Acting as',
      options: [none('Embodied'), ...tableOptions(SPIRIT_TARGETS)],
      initial: usual.asSpirit,
      advanced: defending || !usual.asSpirit,
    },
    (above) => [
      !defending && {
        kind: 'text',
        key: 'purpose',
        label: 'What is willed',
        initial: preset.purpose,
        optional: true,
        advanced: preset.purpose !== undefined || !above.list('is').includes('permanent'),
      },
    ],
    !defending && { kind: 'one', key: 'spell', label: 'The effect of a spell', options: spells, advanced: true },
    (above) => boostFields(present, above.list('foes')),
    countField('magicPoints', 'Magic points it takes', 1, {
      min: 1,
      hint: 'A great change takes 5 to 30.',
      advanced: true,
    }),
  ];
}

function extraWill({ sheet }: Present, values: Values): Term[] {
  const allies = values.list('allies').flatMap((id) => sheet.hero.pacts.get(id) ?? []);
  return [
    ...allies.map(({ partner, share }) => ({ label: partner, value: share?.lends ?? 0 })),
    { label: 'POW thrown in', value: values.number('thrown') },
    ...[...sheet.cults.keys()].map((cult) => ({
      label: 'Rune magic thrown in',
      value: values.number(`thrown ${cult}`),
    })),
  ];
}

export function attemptOf(present: Present, preset: Preset, values: Values): Attempt {
  const [rune, is, trait] = [values.text('rune'), values.list('is'), values.text('trait')];
  return {
    rune,
    scope: values.text('scope') as Scope,
    magnitude: values.text('magnitude') as Magnitude,
    association: values.text(`association ${rune}`) || undefined,
    permanence: values.text('permanence') || undefined,
    defiance:
      trait === 'against'
        ? defianceOf(present, preset, traitDefied(present, values), values.text('defiance'))
        : undefined,
    reenactment: values.text('reenactment') || undefined,
    trivial: is.includes('trivial') && trait !== 'with',
    asSpirit: (values.text('asSpirit') || undefined) as Attempt['asSpirit'],
    withinTime: is.includes('withinTime'),
    extra: extraWill(present, values),
  };
}
