import type { Field, Fields, Values } from '#engine/field.ts';
import { calledFor } from '#engine/remote.ts';
import { nameKey } from '#engine/words.ts';
import { suggestion } from '#packs/format/faults.ts';
import { expressionOf, hasDice, namesIn, nodesOf, parseFormula, written } from '#packs/format/formula.ts';
import { LIMITS } from '#packs/format/limits.ts';
import type { Track } from '#packs/format/parts.ts';
import { diceOf, type Scope } from '#packs/format/reckon.ts';
import type { PackOpening } from '#packs/play/host.ts';
import { againstTarget, type Throw } from '#packs/play/rolling.ts';
import { effectsOn } from '#packs/play/scope.ts';
import { standingOf } from '#packs/play/tracks.ts';
import { numbersOf, ROLL_DICE } from './numbers.ts';
import type { RecentDice } from './recent-dice.ts';

// Roll dice: any formula that a pack could roll, on the sheet's own numbers.

export const FREE_ROLL = 'own.free-roll';

export interface Called {
  /** What the gamemaster called for: dice, one of the sheet's numbers, or what the roll is for. */
  readonly called?: string;
  readonly target?: number;
  readonly isUnder?: boolean;
}

type Opening = PackOpening<Called>;

export const recentOn = ({ sheet }: Opening): RecentDice => sheet as Opening['sheet'] & RecentDice;

const numberNamed = (opening: Opening, name: string): Track | undefined =>
  numbersOf(opening).find((each) => nameKey(each.name) === nameKey(name));

const namesOf = (formula: string): string[] => namesIn(expressionOf(formula));

/** What the card opens on. A number that is called for goes with the character's usual dice, as their game uses it. */
function openingOf(opening: Opening): { dice: string; target: string; purpose: string } {
  const [{ called = '', target = '' }, { recentDice, rollsUnder }] = [opening.input, recentOn(opening)];
  const [last = ''] = recentDice;
  const plain = { dice: last, target: String(target), purpose: '' };
  if (!called || called === ROLL_DICE) return plain;
  if (hasDice(expressionOf(called))) return { ...plain, dice: called, purpose: calledFor(opening, FREE_ROLL) ?? '' };
  const pool = nodesOf(expressionOf(last)).find((node) => node.kind === 'dice' && namesIn(node).length === 0);
  const dice = pool ? written(pool) : '2D6';
  const name = numberNamed(opening, called)
    ?.name.replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  if (!name) return { ...plain, dice, purpose: called };
  return rollsUnder && target === ''
    ? { dice, target: name, purpose: called }
    : { ...plain, dice: `${dice} + ${name}`, purpose: called };
}

/** The numbers that the called dice name and the sheet lacks. They are asked for, where a typed one is a slip. */
function wanted(opening: Opening): string[] {
  const dice = expressionOf(opening.input.called ?? 0);
  return hasDice(dice) ? [...new Set(namesIn(dice))].filter((name) => !numberNamed(opening, name)) : [];
}

export const lackingIn = (opening: Opening, values: Values): string[] =>
  wanted(opening).filter((name) => namesOf(values.text('dice')).includes(name));

export const keyFor = (name: string): string => `${nameKey(name)}?`;

export function scopeFor(opening: Opening, values: Values): Scope {
  return (name) => {
    const track = numberNamed(opening, name);
    return track ? standingOf(opening, track) + effectsOn(opening, name) : values.number(keyFor(name));
  };
}

function check(opening: Opening, formula: string, isRolled: boolean): string | undefined {
  const parsed = parseFormula(formula);
  if ('error' in parsed) return parsed.error;
  const known = [...numbersOf(opening).map(({ name }) => name), ...(isRolled ? wanted(opening) : [])];
  const unknown = namesIn(parsed).find((name) => !known.map(nameKey).includes(nameKey(name)));
  if (unknown)
    return `“${unknown}” is not on the sheet.${suggestion(unknown, known) || ' Add it under Numbers, or write its value.'}`;
  if (hasDice(parsed) === isRolled) return undefined;
  return isRolled ? 'Write some dice, like 2D6 + 3.' : 'Write a number, or the name of one.';
}

export const sideField = (isUnder: boolean): Field => ({
  kind: 'one',
  key: 'side',
  label: 'It succeeds on',
  options: [
    { id: 'over', label: 'The target or more' },
    { id: 'under', label: 'The target or less' },
  ],
  initial: isUnder ? 'under' : 'over',
});

export function fieldsFor(opening: Opening): Fields {
  const [{ dice, target, purpose }, { recentDice, rollsUnder }] = [openingOf(opening), recentOn(opening)];
  const names = numbersOf(opening).map(({ name }) => name);
  const asked = (name: string): Field => ({
    kind: 'number',
    key: keyFor(name),
    label: name,
    hint: 'Asked once, then kept on the sheet.',
    min: -LIMITS.number,
    max: LIMITS.number,
  });
  return [
    {
      kind: 'text',
      key: 'dice',
      label: 'Dice',
      hint: `Such as D20 + ${names[0] ?? 3}, or best(2D20).`,
      initial: dice,
      suggestions: [...new Set([...recentDice, 'D6', '2D6', 'D20', 'D100'])],
      check: (typed) => check(opening, typed, true),
    },
    (above) => lackingIn(opening, above).map(asked),
    {
      kind: 'text',
      key: 'target',
      label: 'Target, if any',
      optional: true,
      initial: target,
      suggestions: names,
      check: (typed) => check(opening, typed, false),
    },
    (above) => [above.has('target') && sideField(opening.input.isUnder ?? rollsUnder)],
    { kind: 'text', key: 'purpose', label: 'What for, if you like', optional: true, initial: purpose },
    opening.table.players.has(opening.owner) && {
      kind: 'toggle',
      key: 'quiet',
      label: 'Keep it from the other players',
      hint: 'Otherwise they are told what it is for and its total.',
      advanced: true,
    },
  ];
}

export function throwOf(values: Values): Throw {
  const [dice, target, purpose] = [values.text('dice'), values.text('target'), values.text('purpose')];
  return {
    id: 'roll',
    title: ROLL_DICE,
    dice: expressionOf(dice),
    of: [ROLL_DICE, purpose, ...namesOf(dice), ...namesOf(target)].filter(Boolean),
    ...(target && againstTarget(expressionOf(dice), expressionOf(target), values.text('side') === 'under')),
  };
}

export const hasNoDice = (opening: Opening, values: Values): boolean =>
  diceOf(throwOf(values).dice, scopeFor(opening, values)).length === 0;

/** Whether the total, beside the faces, would give away one of the sheet's numbers. */
export const addsASecret = (opening: Opening, values: Values): boolean =>
  namesOf(values.text('dice')).some((name) => numberNamed(opening, name)?.isSecret ?? true);
