import { handfulOf } from '#dice/notation.ts';
import type { Sent } from '#engine/errand.ts';
import { sent } from '#engine/errand.ts';
import type { Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { AGREED, askId, awaiting, PASS } from '#engine/remote.ts';
import { opponents } from '#engine/tone.ts';
import { counted } from '#engine/words.ts';
import { ANY_POW } from '#games/rqg/heroquest/body.ts';
import type { HeroContext } from '#games/rqg/heroquest/define.ts';
import { DRAINED, takingBlow } from '#games/rqg/heroquest/errands.ts';
import { countField } from '#games/rqg/heroquest/fields.ts';
import { blindRoll, hitRoll } from './blows.ts';
import { damageOf, type Fighter, fighterOf, otherSide, SIDES, type Side } from './fighters.ts';

export interface Memo {
  readonly plan: Values;
  readonly round: number;
  /** Whose blows are still to fall in this round. */
  readonly blows: readonly Side[];
  readonly drained: number;
  /** The blow in hand, for a foe on another phone: the most POW that it hits, and its damage. */
  readonly most: number;
  readonly damage: number;
}

export type Fight = HeroContext<unknown, Memo>;

export const STRIKING_BACK = 'hero.striking-back';

export const fighter = (context: Fight, side: Side): Fighter =>
  fighterOf(context, context.memo.plan, side, context.memo.drained);
export const strikerOf = ({ memo }: Fight): Side => memo.blows[0] ?? 'own';
export const targetOf = (context: Fight): Fighter => fighter(context, otherSide(strikerOf(context)));

/** A spirit's chance rests on POW that is on another phone. */
export const isBlind = (context: Fight): boolean =>
  fighter(context, strikerOf(context)).isSpirit && targetOf(context).isAfar === true;

function typedDamage(initial: number): Prompt {
  const fields = [countField('damage', 'Magic points lost', initial, { hint: '0 for a miss.' })];
  return { kind: 'form', id: 'typed', title: 'Type the damage', submit: 'Strike', fields };
}

export function askHit(context: Fight): Prompt[] {
  const side = strikerOf(context);
  const { name, pow } = fighter(context, side);
  const chance = context.memo.plan.number(`chance ${side}`);
  const hit: Prompt = {
    kind: 'roll',
    id: 'hit',
    title: `${name} strikes`,
    fields: [
      !targetOf(context).isSpirit && {
        kind: 'toggle',
        key: 'parried',
        label: 'Parried with a magic shield',
        hint: 'Only a special gets through.',
      },
    ],
    roll(values) {
      const roll = isBlind(context) ? blindRoll(pow, values.flag('parried')) : hitRoll(chance, values.flag('parried'));
      return side === 'foe' ? { ...opponents(roll), by: context.memo.plan.text('foe') } : roll;
    },
  };
  return [hit, typedDamage(0)];
}

export function askDamage(context: Fight): Prompt[] {
  const damage = handfulOf(damageOf(context.memo.plan, strikerOf(context)));
  const rolled: Prompt = { kind: 'roll', id: 'damage', title: 'Damage', roll: () => damage };
  return [...(damage.dice.length > 0 ? [rolled] : []), typedDamage(Math.max(0, damage.plus ?? 0))];
}

export const blowOf = (damage: number, most = ANY_POW): Sent => sent(takingBlow, { damage, most });

export function askWound(context: Fight): Prompt {
  const { plan, damage, most } = context.memo;
  return awaiting(plan.text('foe'), blowOf(damage, most), {
    id: 'wound',
    title: `The blow at ${targetOf(context).name}`,
    help: most < ANY_POW ? `It hits if their POW is ${most} or less.` : undefined,
    fields: [countField('damage', 'Magic points lost', damage, { max: damage })],
    choices: [
      { id: AGREED, label: 'It wounds them' },
      { id: DRAINED, label: 'It takes their last magic point' },
      { id: PASS, label: 'It misses' },
    ],
  });
}

export function askTheirBlow(context: Fight): Prompt {
  const [{ plan }, { name, isSpirit }] = [context.memo, fighter(context, 'foe')];
  const input = { ask: askId(context.run, 'blow'), isSpirit, parried: plan.flag('parries') };
  return {
    kind: 'choice',
    id: 'blow',
    title: `${name} strikes`,
    fields: [
      countField('damage', 'Their damage', 0),
      countField('most', 'The most POW that it hits', ANY_POW, { advanced: true }),
    ],
    choices: [
      { id: AGREED, label: isSpirit ? 'It is weighed against your POW' : 'It hits' },
      { id: PASS, label: 'No blow falls' },
    ],
    remote: { character: plan.text('foe'), title: 'Strike in spirit combat', procedure: STRIKING_BACK, input },
  };
}

export function askRound(context: Fight): Prompt {
  const standing = SIDES.map((side) => fighter(context, side))
    .filter(({ isAfar }) => !isAfar)
    .map(({ name, magicPoints }) => `${name}: ${counted(magicPoints, 'magic point')}`);
  return {
    kind: 'choice',
    id: 'round',
    title: `Round ${context.memo.round} is over`,
    help: standing.join(' · '),
    choices: [
      { id: 'fight', label: 'Another round' },
      { id: 'part', label: 'Break off', detail: 'A spirit moves twice as fast as a body' },
    ],
  };
}
