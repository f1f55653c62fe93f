import { type Working, work } from '#dice/working.ts';
import { Values } from '#engine/field.ts';
import type { Reply, Roll, RollPrompt } from '#engine/prompt.ts';
import { askId } from '#engine/remote.ts';
import type { Remember } from '#engine/statechart.ts';
import { attemptWorking, bareWorking } from '#games/rqg/heroquest/attempt.ts';
import type { HeroContext, HeroEvent, HeroWorld } from '#games/rqg/heroquest/define.ts';
import { formatMultiple, multipleOf, writeMultiple } from '#games/rqg/heroquest/multiple.ts';
import { HERO } from '#games/rqg/heroquest/phrases.ts';
import { oppositeRune } from '#games/rqg/heroquest/runes.ts';
import type { Present } from '#games/rqg/heroquest/state.ts';
import { type Hold, traitsOf, traitWorking } from '#games/rqg/heroquest/traits.ts';
import { attemptTrial } from './attempt.ts';
import { type Preset, usualAttempt } from './attempt-fields.ts';
import { type Foe, nameOf, presentOf, threadOf } from './foes.ts';
import { defianceTrial, traitRoll, traitStands } from './trait-rolls.ts';
import { counts, type Effort, pay, priceNote, type Trial, voluntaryRoll } from './trial.ts';

/** The defender's chance if they change nothing. */
export function usualDefence(present: Present, defence?: Preset): Working {
  const { hero } = present.sheet;
  const defending = { defending: true };
  return defence ? attemptWorking(hero, usualAttempt(present, defence), defending) : bareWorking(hero, [], defending);
}

function defenceTrial(present: Present, title: string, defence?: Preset): Trial {
  return defence
    ? attemptTrial(present, title, defence)
    : { title, effort: () => ({ working: usualDefence(present) }) };
}

/** A tie goes to the defender. */
function defenceGrading(attack: number): Roll {
  return {
    dice: [100],
    grading: {
      outcomes: [
        { id: 'held', label: 'Holds out', tone: 'good' },
        { id: 'overcome', label: 'Falls short', tone: 'bad' },
      ],
      grade: ([roll = 0], chance) => (attack < multipleOf(roll, chance) ? 'overcome' : 'held'),
    },
  };
}

function defenceRoll(present: Present, effort: Effort, attack: number): Roll {
  return {
    ...defenceGrading(attack),
    of: ['WILL'],
    working: effort.working,
    notes: [
      attack === Infinity
        ? 'The attack had no chance, so any roll holds out.'
        : `The defence holds out if it scores ${formatMultiple(attack)} or lower.`,
      ...(effort.notes ?? []),
      priceNote(present, effort, true),
    ],
  };
}

function defended(present: Present, effort: Effort, { total, chance }: Reply): HeroEvent[] {
  return [counts(HERO.theDefence, multipleOf(total, chance)), ...pay(present, effort, chance, true)];
}

/** One roll that a foe can make next. Each is a prompt of its own, and touches that foe alone. */
export interface Move {
  readonly prompt: RollPrompt;
  made(reply: Reply): { readonly foe: Foe; readonly events: readonly HeroEvent[] };
}

/** The chance that the attacker's own Rune takes hold of a defender who has yet to roll for it. */
export function traitRisk(present: Present, { defence }: Foe): number {
  const rune = defence?.resisting;
  return rune && !traitsOf(present).has(rune) ? traitWorking(present.sheet.hero, rune).result : 0;
}

function traitMoves(present: Present, foe: Foe, name: string): Move[] {
  const rune = foe.defence?.resisting ?? '';
  const prompt = (kind: string, title: string, roll: Roll): RollPrompt => ({
    kind: 'roll',
    id: `${kind} ${foe.id}`,
    title: `${name}: ${title}`,
    roll: () => ({ ...roll, by: foe.id }),
  });
  if (traitRisk(present, foe) > 0) {
    const made = ({ outcome }: Reply) => ({ foe, events: [traitStands(present, rune, outcome as Hold)] });
    return [{ prompt: prompt('trait', `${rune} trait`, traitRoll(present, rune)), made }];
  }
  if (foe.triedToDefy || traitsOf(present).get(rune) !== 'compelled') return [];
  // Nobody counts the magic points of a foe with no sheet.
  const effort = { ...defianceTrial(present, rune).effort(new Values(), 0), ...(foe.standIn && { magicPoints: 0 }) };
  const made = ({ outcome, chance }: Reply) => ({
    foe: { ...foe, triedToDefy: true },
    events: [...pay(present, effort, chance, false), ...((outcome === 'success' && effort.won) || [])],
  });
  return [{ prompt: prompt('defy', 'defy the trait', voluntaryRoll(present, effort)), made }];
}

export const ANSWERING = 'hero.answering';

/** A foe on another phone pays there, and sends back only whether it held out. */
export function remoteMove({ run, owner }: HeroContext, foe: Foe, attack: number): Move {
  const id = `defence ${threadOf(foe)}`;
  const { resisting, scope, magnitude, withinTime } = foe.defence ?? {};
  const input = {
    ask: askId(run, id),
    attacker: owner,
    attack: writeMultiple(attack),
    resisting,
    scope,
    magnitude,
    withinTime,
  };
  return {
    prompt: {
      kind: 'roll',
      id,
      title: `${foe.remote}: ${foe.standIn ? 'their own roll' : 'defence'}`,
      fields: [{ kind: 'number', key: 'chance', label: 'Their chance', min: 0, max: 99_999 }],
      roll: (values) => ({
        ...defenceGrading(attack),
        working: work([{ label: 'Their chance', value: values.number('chance') }]),
      }),
      remote: { character: threadOf(foe), title: 'Defend against a WILL', procedure: ANSWERING, input },
    },
    made: ({ outcome, total, chance, isHeard }) => ({
      foe: { ...foe, byWill: outcome as Foe['byWill'] },
      events: isHeard ? [] : [counts(HERO.theDefence, multipleOf(total, chance))],
    }),
  };
}

export function movesOf(world: HeroWorld, foe: Foe, attack: number): Move[] {
  const present = presentOf(world, foe);
  const { effort, ...asking } = defenceTrial(present, `${nameOf(world, foe)}: defence`, foe.defence);
  const roll = (values: Values): Roll => ({ ...defenceRoll(present, effort(values, 0), attack), by: foe.id });
  const defend: Move = {
    prompt: { ...asking, kind: 'roll', id: `defence ${foe.id}`, roll },
    made: (reply) => ({
      foe: { ...foe, byWill: reply.outcome as Foe['byWill'], score: multipleOf(reply.total, reply.chance) },
      events: [
        ...defended(present, effort(reply.values, 0), reply),
        { type: 'hero.defended', against: world.owner, scene: world.table.scene },
      ],
    }),
  };
  return [...traitMoves(present, foe, nameOf(world, foe)), defend];
}

export const isDefence = ({ prompt }: Reply): boolean => prompt.startsWith('defence');

/** An attack whose roll was made somewhere else. */
interface Attack {
  readonly attacker: string;
  readonly multiple: number;
  /** Left out, it is met with bare WILL. */
  readonly defence?: Preset;
  readonly triedToDefy?: boolean;
}

/** The same rolls that the attacker's card would offer if it held this sheet. */
export function ownMoves(
  { owner, sheet, ...world }: HeroWorld,
  { attacker, multiple, defence, triedToDefy }: Attack,
): Move[] {
  const resisting = defence?.resisting ?? '';
  const isRepeat = defence?.scope === 'defence' && sheet.hero.defences.get(attacker) === world.table.scene;
  const preset: Preset | undefined = defence && {
    ...defence,
    defending: true,
    rune: oppositeRune(resisting) ?? (resisting || undefined),
    scope: isRepeat ? 'repeat-defence' : defence.scope,
  };
  const attackers = { ...world, owner: attacker, sheet, others: new Map([[owner, sheet]]) };
  return movesOf(attackers, { id: owner, name: sheet.name, defence: preset, triedToDefy }, multiple);
}

/** What the roll that was made among one's own moves does. */
export function makeMove(moves: readonly Move[], reply: Reply): (HeroEvent | Remember<{ triedToDefy?: boolean }>)[] {
  const made = moves.find(({ prompt }) => prompt.id === reply.prompt)?.made(reply);
  return made ? [...made.events, { remember: { triedToDefy: made.foe.triedToDefy } }] : [];
}
