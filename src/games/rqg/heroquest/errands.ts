import * as v from 'valibot';
import { nameFor } from '#engine/companions.ts';
import { sent } from '#engine/errand.ts';
import { integer } from '#engine/events.ts';
import { AGREED, PASS } from '#engine/remote.ts';
import { toOther } from '#engine/world.ts';
import { namesOf } from '../core/abilities.ts';
import { drainMagicPoints, magicPointsOf, powOf } from './body.ts';
import { errand, type HeroHappening, type HeroWorld } from './define.ts';
import { EXTENTS, type Pact, pact, quest, type Share } from './events.ts';
import { bars } from './fates.ts';
import { notableRunes } from './mastery.ts';
import { pactMade, shareOf } from './pacts.ts';
import { PRIZES, type Prize, type Taking } from './prizes.ts';
import { endQuest } from './quest.ts';
import { willOf } from './will.ts';

// What one hero's rules need of another's sheet. Where a chance rests on both, the die is rolled first and kept, and
// the other sheet is asked only whether it is over `most`.

const most = v.object({ most: integer });
const within = (value: number, limit: number) => ({ outcome: value <= limit ? AGREED : PASS });

export const keepingTemper = errand({
  id: 'hero.keeping-temper',
  input: most,
  asking: { title: 'An argument', help: 'Your WILL decides whether it stops. They learn only that.', accept: 'Answer' },
  decide: () => [],
  report: ({ sheet, input }) => within(willOf(sheet.hero), input.most),
});

export const meetingPow = errand({
  id: 'hero.meeting-pow',
  input: most,
  asking: {
    title: 'A spell at range',
    help: 'Your POW decides whether it reaches you. They learn only that.',
    accept: 'Answer',
  },
  decide: () => [],
  report: (opening) => within(powOf(opening), opening.input.most),
});

export const DRAINED = 'drained';

export const takingBlow = errand({
  id: 'hero.taking-blow',
  input: v.object({ ...most.entries, damage: integer }),
  asking: { title: 'Spirit combat', help: 'A blow is struck at you.', accept: 'Face it' },
  decide: (opening) =>
    powOf(opening) <= opening.input.most ? drainMagicPoints(opening, Math.max(0, opening.input.damage)) : [],
  report(opening) {
    const [{ most, damage }, left] = [opening.input, magicPointsOf(opening)];
    if (powOf(opening) > most) return { outcome: PASS };
    return { outcome: damage < left ? AGREED : DRAINED, values: { damage: Math.max(0, Math.min(damage, left)) } };
  },
});

const loss = v.object({
  prize: v.picklist(PRIZES.map(({ id }) => id)),
  id: v.string(),
  victorName: v.string(),
  thing: v.string(),
  rune: v.string(),
  amount: v.pipe(integer, v.minValue(0)),
});
type Loss = v.InferOutput<typeof loss>;

export const prizeNamed = (name: string): Prize => PRIZES.find(({ id }) => id === name) as Prize;

/** Only the victim's half of the spoils is used, so the victim stands in for the victor. */
function takenFrom(victim: HeroWorld, lost: Loss): Taking {
  const amount = Math.min(lost.amount, prizeNamed(lost.prize).most?.(victim, lost.rune) ?? Infinity);
  return { ...lost, amount, victim, victor: victim, victimName: victim.sheet.name };
}

export const losingPrize = errand({
  id: 'hero.losing-prize',
  input: loss,
  asking: { title: 'A prize is taken from you', help: '', accept: 'Apply' },
  isSecret: ({ prize }) => prizeNamed(prize).isSecret === true,
  decide(opening) {
    const { seizes, rolls } = prizeNamed(opening.input.prize);
    return (seizes ?? rolls[0]?.gives)?.(takenFrom(opening, opening.input)).victim ?? [];
  },
  report: (opening) => ({ values: { amount: takenFrom(opening, opening.input).amount } }),
});

/** A Soul Pact shows each partner the other's ratings, and nobody else. */
export const sharingSoul = errand({
  id: 'hero.sharing-soul',
  input: v.object({ pact }),
  asking: {
    title: 'Their half of your Soul Pact',
    help: 'Their WILL, Runes, magic and skills join yours.',
    accept: 'Take it',
  },
  isSecret: () => true,
  decide: ({ sheet, input }) => [pactMade(sheet, input.pact)],
});

/** One side's sealing of a pact with another phone's character. `given` is what it puts into a Soul Pact. */
export function sealApart(world: HeroWorld, own: Pact, given?: Share): HeroHappening[] {
  const awaited = given && { extent: given.extent, will: 0, lends: 0, masteries: [], formulas: [] };
  const share = world.sheet.hero.pacts.get(own.id)?.share ?? awaited;
  const theirs = { ...own, partner: nameFor(world, own.character ?? ''), character: world.owner, share: given };
  return [
    { type: 'hero.pact-made', pact: { ...own, share } },
    ...toOther(own.character, given ? [sent(sharingSoul, { pact: theirs })] : []),
  ];
}

export const joiningPact = errand({
  id: 'hero.joining-pact',
  input: v.object({ pact, soul: v.optional(v.object({ extent: v.picklist(EXTENTS), percent: integer })) }),
  asking: {
    title: 'A pact is offered',
    help: 'In a Soul Pact, your partner learns your WILL, Runes, magic and skills.',
    accept: 'Seal it',
  },
  decide(opening) {
    const { sheet, input } = opening;
    const all = { runes: notableRunes(sheet.hero), skills: namesOf(sheet, 'skill') };
    return sealApart(opening, input.pact, input.soul && shareOf(sheet, input.soul.extent, input.soul.percent, all));
  },
});

export const joiningQuest = errand({
  id: 'hero.joining-quest',
  input: v.object({ quest, people: integer }),
  decide: ({ sheet, input }) => [
    !sheet.hero.quest && !bars(sheet, 'chosen') && { type: 'hero.quest-began', ...input, interest: 0 },
  ],
});

export const endingQuest = errand({
  id: 'hero.ending-quest',
  input: v.object({ id: v.string() }),
  decide: ({ sheet, input }) => (sheet.hero.quest?.id === input.id ? endQuest(sheet) : []),
});

export const heroErrands = [
  keepingTemper,
  meetingPow,
  takingBlow,
  losingPrize,
  sharingSoul,
  joiningPact,
  joiningQuest,
  endingQuest,
];
