import { sum } from '#dice/dice.ts';
import { plain } from '#engine/words.ts';
import { BODY_PLANS, type Body, type Location, PARTS, shareOf, usualPart } from '../../combat/bodies.ts';
import { oneLine, recased, splitName } from '../../core/names.ts';
import type { Adventurer } from '../common/adventurer.ts';
import { cut } from './lists.ts';

const COLUMN = '(?:hit )?locations?|1?d20(?: roll)?|roll|armou?r(?: points)?|hit points|points|pts|ap|hp';
const FACES = String.raw`\(?(\d{1,2})(?: ?[-—] ?(\d{1,2}))?\)?`;
const NAME = String.raw`(\p{L}[\p{L}.'’ -]{1,30}?(?: \d(?=\s\(?\d{1,2} ?[-—]|\s\d{1,2}\s\d{1,3} ?\/))?(?: \(\p{L}{1,12}\))?)`;
const POINTS = String.raw`(\d{1,3}|[-—])(?:(?: ?\/ ?|\s{1,2})(\d{1,3}|[-—]))?`;
const PART = String.raw`(?:(?:right|left|[rl]\.?) )?(?:hind ?|fore ?)?(?:leg|arm|wing|quarters?|head|chest|abdomen|tail|body)`;

export const LOCATIONS_HEAD = String.raw`(?:(?:hit )?locations?\b(?! ?: ?\p{L}{2,20}(?:[ ,]\p{L}|$))|1?d20(?=\s{1,2}(?:hit )?location))(?:[\s/(),:]{1,4}(?:${COLUMN})\b\)?){0,7}:?`;
/** A row that is known for one with no head above it. */
export const LOCATIONS_ROW = String.raw`(?:\d{1,2}(?:-\d{1,2})?\s)?${PART}:?\s(?:\(?\d{1,2}(?:-\d{1,2})?\)?\s)?\d{1,2} ?\/ ?\d`;

const END = String.raw`(?![\d/%]|-\d|[dD]\d)`;
const LAYOUTS = {
  facesFirst: new RegExp(String.raw`(?<![\d/-])${FACES}[.:]?\s{1,2}${NAME}:?\s{1,2}${POINTS}${END}`, 'gu'),
  nameFirst: new RegExp(String.raw`(?<!\p{L})${NAME}:?\s{1,2}${FACES}:?\s{1,2}${POINTS}${END}`, 'gu'),
  noFaces: new RegExp(String.raw`(?<!\p{L})${NAME}:?\s{1,2}${POINTS}${END}`, 'gu'),
};

const keyOf = (name: string): string =>
  plain(name)
    .replace(/^r\.? /, 'right ')
    .replace(/^l\.? /, 'left ')
    .replace(/s$| /g, '');

const planWith = (names: readonly string[]): Body | undefined =>
  [...BODY_PLANS.values()].find(
    (plan) =>
      plan.length === names.length && plan.every(({ name }) => names.some((each) => keyOf(each) === keyOf(name))),
  );

const inPlan = (plan: Body | undefined, name: string): Location | undefined =>
  plan?.find((each) => keyOf(each.name) === keyOf(name));

const isPart = (name: string): boolean => new RegExp(`^${PART}$`, 'i').test(name);

type Cells = readonly (string | undefined)[];

function locationOf([written = '', from = '0', to = from, first, second]: Cells, head: string): Location {
  const [armourAt, pointsAt] = [head.search(/armou?r|\bap\b/i), head.search(/hit points|\bhp\b/i)];
  const pointsFirst = second === undefined ? armourAt < 0 : pointsAt >= 0 && pointsAt < armourAt;
  const [armour = 0, hitPoints] = (pointsFirst ? [second, first] : [first, second]).map(
    (cell) => Number(cell) || undefined,
  );
  const whole = recased(oneLine(written));
  const [stem, aside] = splitName(whole);
  const part = PARTS.find((each) => each === aside);
  const name = part ? stem : whole;
  return { name, from: Number(from), to: Number(to), part: part ?? usualPart(name), armour, hitPoints };
}

/** Reads the rows of a table of hit locations, and returns the text that is left. */
export function readLocations(head: string, text: string, rows: Location[]): string {
  const hasFaces = /\d ?[-—] ?\d/.test(text) || /d20|roll/i.test(head);
  const layout = /^\s*\d/.test(text) ? 'facesFirst' : hasFaces ? 'nameFirst' : 'noFaces';
  return text.replace(LAYOUTS[layout], (row, a, b, c, d, e) => {
    const cells = { facesFirst: [c, a, b, d, e], nameFirst: [a, b, c, d, e], noFaces: [a, '0', '0', b, c] }[layout];
    const location = locationOf(cells, head);
    if (location.to > 20 || (layout === 'noFaces' && !isPart(location.name))) return row;
    rows.push(location);
    return '';
  });
}

/** Rows with no faces get those of the body that has just their names. Usual hit points go on following the total. */
export function bodyOf(rows: readonly Location[], total: number | undefined): Body {
  const plan = planWith(rows.map(({ name }) => name));
  const usualPoints = (name: string): number => Math.max(1, shareOf(total ?? 0) + (inPlan(plan, name)?.offset ?? 0));
  const follows = total !== undefined && plan && rows.every(({ name, hitPoints }) => hitPoints === usualPoints(name));
  return rows
    .map(({ hitPoints, ...row }): Location => {
      const { from = 0, to = 0, offset } = inPlan(plan, row.name) ?? {};
      const size = hitPoints && !follows ? { hitPoints } : offset && { offset };
      return { ...row, ...(row.to === 0 && { from, to }), ...size };
    })
    .sort((a, b) => a.from - b.from);
}

const COVERS: readonly (readonly [piece: RegExp, locations: RegExp])[] = [
  [/helm|hood|\bcap\b|\bhat\b|\bhead\b/, /head/],
  [/cuirass|hauberk|linothorax|torso|\bbody\b/, /chest|abdomen|body|quarter/],
  [/\bchest\b/, /chest/],
  [/abdomen|skirt|pants|trews/, /abdomen/],
  [/greaves|skirt|pants|trews|\blegs\b|limbs/, /leg/],
  [/vambrace|sleeves|\barms\b|limbs/, /arm/],
];

const ELSEWHERE =
  /\b(else(where)?|otherwise|rest|remainder|others|(other|remaining) (hit )?(locations?|areas?|parts?))\b/;
const EXCEPTION = /\b(except|but|not|apart from|other than)\b/;

/** `3-point hide`, or `Cuirass (5 pts.), greaves (6 pts.)`, for a block with no table. Says whether it was understood. */
export function readArmour(text: string, found: Adventurer): boolean {
  const pieces = cut(plain(text), /[,;]|\. /).map((piece) => {
    const numbers = piece.match(/\d+/g) ?? [];
    const isElsewhere = ELSEWHERE.test(piece);
    const covers = isElsewhere ? [] : COVERS.filter(([named]) => named.test(piece)).map(([, locations]) => locations);
    const isPlaced = isElsewhere || covers.length > 0 || !/\bon\b(?! all)/.test(piece);
    const isClear = numbers.length === 1 && isPlaced && !EXCEPTION.test(piece);
    return { points: isClear ? Number(numbers[0]) : Number.NaN, covers, isElsewhere };
  });
  if (pieces.length === 0 || pieces.some(({ points }) => !(points < 100))) return false;
  found.body = found.body.map((location) => {
    const { name } = location;
    const named = pieces.filter(({ covers }) => covers.some((each) => each.test(plain(name))));
    const general = pieces.filter(({ covers, isElsewhere }) => (isElsewhere ? named : covers).length === 0);
    const layers = [...named, ...general].map(({ points }) => points);
    const value = sum(layers);
    if (layers.length > 1)
      found.guesses.push({
        name,
        value,
        text: `${name} has ${value} armour, by adding layers of ${layers.join(' + ')}.`,
      });
    return { ...location, armour: value };
  });
  if (pieces.length > 1 || pieces[0]?.covers.length)
    found.assumed.push(`The armour on each location is worked out from “${text}”.`);
  return true;
}
