import type { Working } from '#dice/working.ts';
import type { Fields, Values } from '#engine/field.ts';
import type { Message } from '#engine/message.ts';
import type { Grading, Reply, Roll } from '#engine/prompt.ts';
import { linkTo } from '#engine/prompt.ts';
import { counted } from '#engine/words.ts';
import type { Happening } from '#engine/world.ts';
import { bareWorking, costsSpirit } from '#games/rqg/heroquest/attempt.ts';
import { drainMagicPoints, magicPointsOf } from '#games/rqg/heroquest/body.ts';
import type { HeroEvent } from '#games/rqg/heroquest/define.ts';
import { formatMultiple, multipleOf, writeMultiple } from '#games/rqg/heroquest/multiple.ts';
import { beginQuest } from '#games/rqg/heroquest/quest-commands.ts';
import { isBroken, spendSpirit } from '#games/rqg/heroquest/spirit.ts';
import type { Hero, Present } from '#games/rqg/heroquest/state.ts';

/** One WILL roll as its fields set it. */
export interface Effort {
  readonly working: Working;
  /** 1, if left out. */
  readonly magicPoints?: number;
  readonly refused?: string;
  readonly gist?: string;
  readonly isHopeless?: boolean;
  readonly headline?: Roll['headline'];
  readonly notes?: readonly string[];
  readonly remedy?: Roll['remedy'];
  readonly endsConcentration?: boolean;
  /** A miss can still beat a worse defence. */
  readonly winsByMultiple?: boolean;
  /** What rolling does whatever the result, and what succeeding does. */
  readonly paid?: readonly HeroEvent[];
  readonly won?: readonly HeroEvent[];
}

/** Anything that is settled by WILL. */
export interface Trial {
  readonly title: string;
  readonly help?: string;
  readonly ruling?: string;
  readonly fields?: Fields;
  /** What taking it on does, with the first roll. */
  readonly onceBegun?: readonly Happening[];
  /** `tries` is how many times it has been rolled already. */
  effort(values: Values, tries: number): Effort;
}

/** WILL × 1. */
export function bareTrial({ sheet }: Present, title: string, more: Omit<Effort, 'working'> = {}): Trial {
  return { title, effort: () => ({ working: bareWorking(sheet.hero, []), ...more }) };
}

function objection(present: Present, { magicPoints = 1, refused }: Effort): string | undefined {
  if (isBroken(present.sheet.hero)) return 'With a broken Spirit, nobody can choose to use their WILL.';
  const left = magicPointsOf(present);
  return left < magicPoints ? `This takes ${counted(magicPoints, 'magic point')}, with ${left} left.` : refused;
}

export function priceNote({ sheet }: Present, { working, magicPoints = 1 }: Effort, opposed: boolean): string {
  const spends = costsSpirit(working.result, opposed) && spendSpirit(sheet.hero).length > 0;
  const points = counted(magicPoints, 'magic point');
  return spends
    ? `Rolling costs 1 of ${sheet.hero.spirit} Spirit and ${points}.`
    : `Rolling costs ${points}, but no Spirit.`;
}

/** `cap` is the best that the roll can count as. */
function gradingUnder(cap: number, { winsByMultiple }: Effort): Grading {
  return {
    outcomes: [
      { id: 'success', label: winsByMultiple ? 'Within your chance' : 'Success', tone: 'good' },
      winsByMultiple
        ? { id: 'failure', label: 'Over your chance', tone: 'neutral' }
        : { id: 'failure', label: 'Failure', tone: 'bad' },
    ],
    grade: ([roll = 0], chance) => (Math.max(cap, multipleOf(roll, chance)) <= 1 ? 'success' : 'failure'),
  };
}

/** A WILL roll that someone chooses to make. */
export function voluntaryRoll(present: Present, effort: Effort, cap = 0, opposed = false): Roll {
  const upshot = effort.winsByMultiple && cap < Infinity ? 'wins only if every defence is worse' : 'cannot succeed';
  const best =
    cap < Infinity
      ? `However low you roll, this scores ${formatMultiple(cap)} at best`
      : 'The first roll had no chance';
  const capped = cap > 0 ? [`${best}${cap > 1 ? `, so ${cap < Infinity ? 'it' : 'a reroll'} ${upshot}` : ''}.`] : [];
  return {
    dice: [100],
    working: effort.working,
    of: ['WILL'],
    grading: gradingUnder(cap, effort),
    remedy: effort.remedy,
    gist: effort.gist ?? (cap > 1 && !effort.winsByMultiple ? 'A reroll cannot succeed.' : undefined),
    isHopeless: effort.isHopeless ?? (cap > 1 && !effort.winsByMultiple),
    headline: effort.headline,
    notes: [...capped, ...(effort.notes ?? []), priceNote(present, effort, opposed)],
    refused: objection(present, effort),
  };
}

/** What a voluntary roll counts as, following the gamemaster if they have set its result. */
export function multipleIn({ total, chance, outcome }: Reply, cap = 0): number {
  const multiple = Math.max(cap, multipleOf(total, chance));
  return outcome === 'success' ? Math.min(multiple, 1) : Math.max(multiple, 2);
}

export function counts(roll: Message, multiple: number): HeroEvent {
  return { type: 'hero.rolled', roll, multiple: writeMultiple(multiple) };
}

/** What every WILL roll costs. */
export function pay(present: Present, effort: Effort, chance: number, opposed: boolean): HeroEvent[] {
  return [
    ...(costsSpirit(chance, opposed) ? spendSpirit(present.sheet.hero) : []),
    ...drainMagicPoints(present, effort.magicPoints ?? 1),
    ...(effort.paid ?? []),
  ];
}

/** Says why a roll is at −100, with the way out if there is one. */
export function timeNotice({ quest }: Hero, withinTime = false): Pick<Roll, 'notes' | 'remedy'> {
  if (!withinTime) return {};
  if (quest)
    return { notes: quest.withinTime ? [`${quest.name} is in the mortal world, where WILL rolls are at −100.`] : [] };
  return {
    notes: ['You are on no quest, so you are in the mortal world, where WILL rolls are at −100.'],
    remedy: linkTo('Begin a quest', beginQuest, {}),
  };
}
